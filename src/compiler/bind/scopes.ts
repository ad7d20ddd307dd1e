import type { Diagnostic, DiagnosticCode, Span } from "../diagnostic.js";
import type { Dialect } from "../dialects/dialect.js";
import type { Routine } from "../model/program.js";
import type { Constant, Label, Storage, Variable } from "../model/symbols.js";
import type { RecordType, Type } from "../model/types.js";
import { diagnosticAt, startOf } from "../parse/refusal.js";
import type { Declare, ModuleSyntax, Name, Procedure } from "../parse/syntax.js";
import { ArraySurvey } from "./array-survey.js";
import { DataList } from "./data-list.js";
import { DeviceReads } from "./device-reads.js";
import { type Draft, draftRoutine, type RoutineDraft } from "./draft.js";
import { type Entry, entryFor, NameTable } from "./name-table.js";

/** What all modules have in common. Maps are by a name's key. */
export class ProgramScope {
  /** SUBs and FUNCTIONs. */
  readonly procedures = new Map<string, RoutineScope>();
  readonly missing = new Map<string, RoutineDraft>();
  readonly recordTypes = new Map<string, RecordType[]>();
  /** The variables of each COMMON block by position. The blank block's name is "". */
  readonly commonBlocks = new Map<string, Variable[]>();

  readonly arraySurvey = new ArraySurvey();
  readonly deviceReads = new DeviceReads();

  constructor(
    readonly dialect: Dialect,
    readonly diagnostics: Diagnostic[],
    readonly readsErl: boolean,
    /** The compiler's rules apply, not the interpreter's. */
    readonly isCompiled: boolean,
  ) {}

  warn(span: Span, code: DiagnosticCode, message: string, hint?: string): void {
    this.diagnostics.push(diagnosticAt(span, "warning", { code, message, hint }));
  }

  missingRoutines(): Routine[] {
    return [...this.missing.values()];
  }
}

export interface PlacedLabel {
  readonly label: Label;
  /** Absent for module-level code. */
  readonly owner: Procedure | undefined;
}

export class ModuleScope {
  readonly main: RoutineScope;
  readonly procedures = new Map<Procedure, RoutineScope>();
  readonly prototypes = new Map<string, Declare>();
  /** DEF FNs, of which `FNA%` and `FNA$` are two. */
  readonly definitions = new Map<string, RoutineScope[]>();
  readonly recordTypes = new Map<string, Draft<RecordType>>();
  /** Those that no earlier module has. */
  readonly ownRecordTypes: RecordType[] = [];
  readonly labels = new Map<string, PlacedLabel>();
  readonly data = new DataList();

  /** Where the jumps of a listing's ON GOTO go when their lines do not exist. */
  missingLine: Label | undefined = undefined;
  optionBase = 0;
  /** The last line number above the statement being bound. */
  lineNumber = 0;
  private readonly commonBlocks = new Map<string, Variable[]>();

  constructor(
    readonly program: ProgramScope,
    readonly syntax: ModuleSyntax,
  ) {
    this.main = new RoutineScope(this, draftRoutine("main", "main", startOf(syntax.file)), undefined);
    program.deviceReads.survey(syntax);
  }

  commonBlock(name: string): Variable[] {
    const block = this.commonBlocks.get(name) ?? [];
    this.commonBlocks.set(name, block);
    return block;
  }
}

/** The names of module-level code, or of one procedure. */
export class RoutineScope {
  readonly scalars = new NameTable();
  readonly arrays = new NameTable();
  readonly constants = new Map<string, Draft<Constant>>();
  /** Of the variables that it makes. */
  readonly storage: Storage;

  constructor(
    readonly module: ModuleScope,
    readonly routine: RoutineDraft,
    readonly syntax: Procedure | undefined,
  ) {
    this.storage = !syntax ? "module" : syntax.isStatic ? "static" : "local";
  }

  /** Where a name that is not declared belongs: a DEF FN uses the module's. */
  get home(): RoutineScope {
    return this.routine.kind === "def" ? this.module.main : this;
  }

  table(isArray: boolean): NameTable {
    return isArray ? this.arrays : this.scalars;
  }

  /** A variable of the module that can be seen from this procedure. */
  findOuter(name: Name, isArray: boolean): Entry | undefined {
    if (!this.syntax) return undefined;
    const entry = this.module.main.table(isArray).find(name);
    return entry && (entry.isShared || this.routine.kind === "def") ? entry : undefined;
  }

  find(name: Name, isArray: boolean): Entry | undefined {
    return this.table(isArray).find(name) ?? this.findOuter(name, isArray);
  }

  findConstant(key: string): Constant | undefined {
    return this.constants.get(key) ?? (this.syntax && this.module.main.constants.get(key));
  }

  declareTemporary(name: string, type: Type, span: Span): Variable {
    const variable = { name, type, storage: this.storage, temporary: true, span };
    this.routine.variables.push(variable);
    return variable;
  }

  /** Makes a variable, of the name's own type unless it is declared `as` another. */
  declare(name: Name, isArray: boolean, as?: Type, storage = this.storage): Entry {
    const array = isArray ? {} : undefined;
    const variable = { name: name.text, type: as ?? name.type, storage, array, span: name.span };
    (storage === "parameter" ? this.routine.parameters : this.routine.variables).push(variable);
    return this.table(isArray).add(name.key, entryFor(variable, as !== undefined));
  }
}
