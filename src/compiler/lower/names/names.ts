import type { Analysis } from "../../analyze/analyze-program.js";
import type { Diagnostic } from "../../diagnostic.js";
import type { Place } from "../../model/places.js";
import type { Module, Routine } from "../../model/program.js";
import type { Constant, DataGroup, Variable } from "../../model/symbols.js";
import type { Table, TableShape } from "../../model/tables.js";
import { isRecord, isText, type RecordField, type RecordType } from "../../model/types.js";
import type { Choice, Choices, Subject } from "../../naming/choices.js";
import type { Inventory } from "../inventory.js";
import { ChosenNames } from "./chosen-names.js";
import { namePlaces } from "./name-places.js";
import { Namesakes } from "./namesakes.js";
import { Scope } from "./scope.js";
import { baseName, camelCase, capitalised, constantCase, pascalCase, RESERVED_WORDS } from "./spelling.js";

type Named = Variable | Constant | Routine | Place | RecordType | RecordField | DataGroup | Table;

export type RecordHelper = "new" | "copy" | "swap" | "layout";

const TYPE_WORDS = {
  integer: "Int",
  long: "Long",
  single: "Value",
  double: "Double",
  string: "Text",
} as const;

const LANGUAGE = new Scope();
for (const word of RESERVED_WORDS) LANGUAGE.reserve(word);

/** What tells `a$` and `a()` from `a`. */
function distinctionOf({ type, array }: Variable): string {
  const word = isRecord(type) ? "Record" : TYPE_WORDS[isText(type) ? "string" : type];
  return array ? (isText(type) ? "Texts" : "Array") : word;
}

/** Of variables that share a name, the plain number keeps it. */
const rankOf = ({ type, array, temporary }: Variable): number =>
  temporary ? 3 : array ? 2 : isText(type) ? 1 : 0;

/** Gives everything its TypeScript name: the author's in camel case, unless that is taken or the user chose one. */
export class Names {
  /** Every name that was given out, so that a clash with a later import can be found. */
  readonly all = new Set<string>();
  readonly common: string;
  readonly resetCommon: string;
  private readonly given = new Map<object, string>();
  private readonly helpers = new Map<RecordType, Record<RecordHelper, string>>();
  private readonly scopes = new Map<Routine, Scope>();
  private readonly resets = new Map<Module, string>();
  private readonly program = new Scope(LANGUAGE);
  private readonly chosen: ChosenNames;

  constructor(
    private readonly analysis: Analysis,
    private readonly inventory: Inventory,
    imported: Iterable<string>,
    private readonly choices: Choices,
  ) {
    this.chosen = new ChosenNames(choices);
    const { modules, missing } = analysis.program;
    for (const name of ["main", "reset", "data", ...imported]) this.program.reserve(name);
    for (const routine of [...modules.flatMap(({ procedures }) => procedures), ...missing]) {
      const name =
        this.chosen.offer(routine, choices.ofRoutine(routine)) ??
        camelCase(routine.kind === "def" ? routine.name.replace(/^fn/i, "fn ") : routine.name);
      this.name(routine, this.program, name, name + (routine.kind === "sub" ? "Sub" : "Function"));
    }
    for (const { recordTypes } of modules) for (const type of recordTypes) this.nameRecord(type);
    this.common = modules.length > 1 ? this.program.claim("common") : "";
    this.resetCommon = modules.length > 1 ? this.program.claim("resetCommon") : "";
    this.nameVariables(inventory.common, new Scope());
    for (const module of modules) {
      const reset = module === modules[0] ? "reset" : this.program.claim(`reset${this.stemOf(module)}`);
      this.resets.set(module, reset);
    }
    for (const module of modules) this.nameModule(module);
    for (const routine of missing) this.nameVariables(routine.parameters, new Scope(this.program), routine);
  }

  of(named: Named): string {
    return this.given.get(named)!;
  }

  /** The user's names that nothing got. */
  findUnusedChoices(): Map<Choice, Diagnostic> {
    const [{ file }] = this.analysis.program.modules;
    return new Map(
      this.chosen.findUnused(this.given).map((choice) => [choice, this.chosen.warnOf(choice, file)]),
    );
  }

  /** For a loop or a block that stands for a BASIC label, which for a line number is "line 40". */
  labelOf(name: string, routine: Routine | undefined): string {
    const label = { name: name.replace(/^line /, "") };
    const wanted = this.choice(label, label, routine) ?? camelCase(name);
    if (!LANGUAGE.has(wanted)) this.given.set(label, wanted);
    return wanted;
  }

  /** A table's fields are named as what was read from them. */
  keysOf(shape: Extract<TableShape, { kind: "record" }>): string[] {
    const scope = new Scope();
    return shape.fields.map((column) =>
      this.given.getOrInsertComputed(column, () => {
        const { target } = column;
        if (target.kind === "field") return scope.claim(this.of(target.field));
        const { variable } = target;
        return scope.claim(this.variableChoice(column, variable) ?? camelCase(variable.name));
      }),
    );
  }

  helperOf(type: RecordType, helper: RecordHelper): string {
    return this.helpers.get(type)![helper];
  }

  resetOf(module: Module): string {
    return this.resets.get(module)!;
  }

  /** A scope for the temporaries of one function of this routine. */
  scopeIn(routine: Routine | undefined): Scope {
    return new Scope((routine && this.scopes.get(routine)) ?? this.program);
  }

  private stemOf({ file }: Module): string {
    return pascalCase(baseName(file));
  }

  private choice(thing: object, subject: Subject, owner?: Routine): string | undefined {
    return this.chosen.offer(thing, this.choices.of(subject, owner));
  }

  /** `thing` is the variable, or what has taken its place. */
  private variableChoice(thing: object, variable: Variable, routine?: Routine): string | undefined {
    if (variable.temporary) return undefined;
    const owner = variable.storage === "module" ? this.analysis.program.modules[0].main : routine;
    return this.chosen.offerToUse(variable) ?? this.choice(thing, variable, owner);
  }

  private tableChoice(table: Table, main: Routine): string | undefined {
    return (
      this.chosen.offerOnce(table, this.choices.startingAt(table.span, main)) ??
      this.choice(table, table.array ?? table, main)
    );
  }

  private name(named: Named, scope: Scope, ...candidates: string[]): string {
    const name = scope.claim(...candidates);
    this.given.set(named, name);
    this.all.add(name);
    return name;
  }

  private nameRecord(type: RecordType): void {
    const wanted = this.choice(type, { name: type.name }) ?? pascalCase(type.name);
    const name = this.name(type, this.program, wanted, `${wanted}Type`);
    const claim = (helper: string): string => this.program.claim(helper, `${helper}Record`);
    const stem = capitalised(name);
    this.helpers.set(type, {
      new: claim(`new${stem}`),
      copy: claim(`copy${stem}`),
      swap: claim(`swap${stem}`),
      layout: claim(`${constantCase(name)}_LAYOUT`),
    });
    const fields = new Scope();
    for (const field of type.fields) {
      this.given.set(
        field,
        fields.claim(this.choice(field, { name: `${type.name}.${field.name}` }) ?? camelCase(field.name)),
      );
    }
  }

  private nameModule(module: Module): void {
    const { analysis, inventory } = this;
    // A procedure's own names may hide any of the module's that it has no use for.
    const inSight = new Scope(this.program);
    const whole = new Scope(inSight);
    this.scopes.set(module.main, whole);
    this.nameConstants(module.main, inSight);
    for (const table of module.tables ?? [])
      this.name(table, inSight, this.tableChoice(table, module.main) ?? constantCase(table.name));
    const variables = inventory.variablesOf(module.main);
    this.nameVariables(
      variables.filter(({ original }) => !original),
      whole,
    );
    this.nameSplitVariables(variables, whole);
    for (const routine of module.procedures) {
      const kept = inventory
        .variablesOf(routine)
        .filter((variable) => analysis.homeOf(variable) === "module");
      this.nameVariables(kept, whole, routine, this.of(routine));
    }
    this.name(module.main, whole, "moduleCode");
    this.namePlaces(module.main, whole);
    for (const place of [
      ...analysis.census.handlers,
      ...analysis.census.traps,
      ...analysis.census.jumpTargets,
    ]) {
      if (analysis.census.units.get(place)?.routine === module.main) inSight.reserve(this.of(place));
    }
    const groups = new Scope();
    for (const group of module.data) {
      const { label } = group;
      this.given.set(
        group,
        groups.claim(label ? (this.choice(group, label, module.main) ?? camelCase(label.name)) : "start"),
      );
    }
    for (const routine of module.procedures) this.nameProcedure(routine, new Scope(inSight));
  }

  private nameProcedure(routine: Routine, scope: Scope): void {
    this.scopes.set(routine, scope);
    for (const { variables } of this.inventory.unitsOf(routine)) {
      for (const variable of variables) {
        if (this.given.has(variable) && this.analysis.homeOf(variable) !== "common")
          scope.reserve(this.of(variable));
      }
    }
    this.nameConstants(routine, scope);
    const locals = this.inventory.variablesOf(routine).filter((variable) => !this.given.has(variable));
    this.nameVariables(routine.parameters, scope, routine);
    this.nameVariables(locals, scope, routine);
    if (routine.result) this.name(routine.result, scope, "result", "returned");
    this.namePlaces(routine, scope);
  }

  private nameConstants(routine: Routine, scope: Scope): void {
    for (const constant of routine.constants) {
      const name = this.choice(constant, constant, routine) ?? constantCase(constant.name);
      this.name(constant, scope, name, `${name}_VALUE`);
    }
  }

  /** A STATIC variable that moves out of its procedure takes that procedure's name before its own. */
  private nameVariables(
    variables: readonly Variable[],
    scope: Scope,
    routine?: Routine,
    prefix?: string,
  ): void {
    const clashing: [Variable, string][] = [];
    for (const variable of variables.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const { name } = variable;
      const wanted =
        this.variableChoice(variable, variable, routine) ??
        (prefix ? prefix + pascalCase(name) : camelCase(name));
      if (scope.has(wanted)) clashing.push([variable, wanted]);
      else this.name(variable, scope, wanted);
    }
    for (const [variable, wanted] of clashing) {
      this.name(variable, scope, variable.temporary ? wanted : wanted + distinctionOf(variable));
    }
  }

  private nameSplitVariables(variables: readonly Variable[], scope: Scope): void {
    const namesakes = new Namesakes(this.analysis);
    for (const variable of variables) {
      const { original } = variable;
      if (!original) continue;
      if (!this.given.has(original)) this.nameVariables([original], scope);
      if (namesakes.claim(variable, original)) this.given.set(variable, this.of(original));
      else this.name(variable, scope, this.of(original));
    }
  }

  private namePlaces(routine: Routine, scope: Scope): void {
    const places = this.inventory.unitsOf(routine).map(({ place }) => place);
    const { lifted } = this.analysis.placement;
    // A lifted place stands at the top of the file, so its name has to be free there too.
    const top = this.scopes.get(this.inventory.moduleOf.get(routine)!.main)!;
    const names = namePlaces(places, {
      scope: places.some((place) => lifted.has(place)) ? new Scope(scope, top) : scope,
      choice: (place) => this.chosen.offerOnce(place, this.choices.ofPlace(place, routine)),
      procedureName: (procedure) => this.of(procedure),
    });
    for (const [place, name] of names) {
      this.given.set(place, scope.reserve(name));
      if (lifted.has(place)) top.reserve(name);
      this.all.add(name);
    }
  }
}
