// One definition stands for all the elements of an array, and one for a field of all the records of a TYPE.
import { parameterAt } from "../../dialects/builtin.js";
import { type BuiltinUse, referencedVariable } from "../../model/accesses.js";
import { type Expression, isLocation, type Location } from "../../model/expressions.js";
import { isScalar, type Variable } from "../../model/symbols.js";
import { isNumeric, isRecord, type RecordField, type Type } from "../../model/types.js";
import type { Aliases } from "../aliases.js";
import type { Census } from "../census.js";
import type { Definition, Merge } from "./definition.js";

const NOWHERE = { file: "", line: 0, column: 0, length: 0 };

export class Contents {
  readonly merges = new Map<Variable | RecordField, Merge>();
  private readonly given = new Set<Variable>();
  private readonly exposedTypes = new Set<Type>();

  constructor(
    private readonly census: Census,
    private readonly aliases: Aliases,
  ) {}

  /** What an element or a field may hold, if it is a number. */
  of(location: Expression): Merge | undefined {
    if (!isNumeric(location.type)) return undefined;
    if (location.kind === "field") return this.ofField(location.field);
    const isArray = location.kind === "element" || location.kind === "wholeArray";
    return isArray ? this.mergeFor(location.variable, location.variable) : undefined;
  }

  /** With no value, it may get any. */
  store(target: Location, value: Expression | undefined): void {
    const merge = this.of(target);
    if (!merge) return;
    const { variable } = merge;
    merge.inputs.push(value ? { kind: "store", variable, value } : { kind: "unknown", variable });
  }

  receive(target: Location, result: Definition): void {
    this.of(target)?.inputs.push(result);
  }

  /** An array or record parameter is the one that it is given. */
  share(argument: Expression, parameter: Variable): void {
    this.given.add(parameter);
    const outer = parameter.array && this.of(argument);
    if (!outer) return;
    const inner = this.mergeFor(parameter, parameter);
    outer.inputs.push(inner);
    inner.inputs.push(outer);
  }

  /** Something other than the program's statements may store into this. */
  private expose(variable: Variable): void {
    if (variable.array && isNumeric(variable.type))
      this.mergeFor(variable, variable).inputs.push({ kind: "unknown", variable });
    this.exposeFields(variable.type);
  }

  /** Takes in what is filled by a built-in or a missing procedure, or reached by its address or by another program. */
  finish(): void {
    const { users, builtins, units, entries } = this.census;
    for (const variable of users.keys()) if (this.aliases.isOpenToOthers(variable)) this.expose(variable);
    for (const { use } of builtins) this.exposeFilled(use);
    for (const { calls } of units.values()) {
      for (const { routine, args } of calls) {
        if (entries.has(routine)) continue;
        for (const argument of args)
          if (argument.kind === "wholeArray" || (isLocation(argument) && isRecord(argument.type)))
            this.expose(referencedVariable(argument)!);
      }
    }
    // Nothing is known of what a procedure that is never called would be given.
    for (const { parameters } of entries.keys())
      for (const parameter of parameters)
        if (!isScalar(parameter) && !this.given.has(parameter)) this.expose(parameter);
  }

  private exposeFilled({ builtin, args }: BuiltinUse): void {
    if (builtin.traits.reshapes) return;
    args.forEach((argument, index) => {
      const variable = argument && parameterAt(builtin, index)?.isFilled && referencedVariable(argument);
      if (variable) this.expose(variable);
    });
  }

  private exposeFields(type: Type): void {
    if (!isRecord(type) || this.exposedTypes.has(type)) return;
    this.exposedTypes.add(type);
    for (const field of type.fields) {
      if (isNumeric(field.type)) {
        const { inputs, variable } = this.ofField(field);
        inputs.push({ kind: "unknown", variable });
      }
      this.exposeFields(field.type);
    }
  }

  private ofField(field: RecordField): Merge {
    return this.merges.get(field) ?? this.mergeFor(field, { ...field, storage: "module", span: NOWHERE });
  }

  private mergeFor(key: Variable | RecordField, variable: Variable): Merge {
    return this.merges.getOrInsertComputed(key, () => ({
      kind: "loop",
      variable,
      inputs: [{ kind: "blank", variable }],
    }));
  }
}
