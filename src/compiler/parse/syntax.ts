import type { Builtin } from "../dialects/builtin.js";
import type { Span } from "../diagnostic.js";
import type {
  BinaryOperator,
  ComparisonOperator,
  NumberLiteral,
  StringLiteral,
  Word,
} from "../model/expressions.js";
import type { DataItem } from "../model/symbols.js";
import type { NumericType } from "../model/types.js";
import type { Refusal } from "./refusal.js";

// The program as it is written: no name is resolved and no type is checked. Statements and names carry spans.

export type SimpleType = NumericType | "string";

export interface Name {
  /** As spelled, without its suffix. */
  readonly text: string;
  /** The text in capitals. */
  readonly key: string;
  /** What its suffix says, or else the DEFtype in force where it stands. */
  readonly type: SimpleType;
  readonly suffixed: boolean;
  readonly span: Span;
}

/** A variable, constant, element, field or function call: only the binder can tell which. */
export interface Reference extends Name {
  readonly kind: "reference";
  readonly args: readonly Expression[] | undefined;
  /** The `b.c` of `a(1).b.c`. Without subscripts, dots are part of the name. */
  readonly fields: Name | undefined;
}

export type Arguments = readonly (Expression | undefined)[];

export interface BuiltinCall {
  readonly kind: "builtin";
  readonly builtin: Builtin;
  readonly args: Arguments;
}

export interface Binary {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression =
  | NumberLiteral
  | StringLiteral
  | Word
  | Reference
  | BuiltinCall
  | Binary
  | { readonly kind: "unary"; readonly operator: "-" | "NOT"; readonly operand: Expression }
  | { readonly kind: "parentheses" | "byValue"; readonly operand: Expression };

/** What follows AS. */
export type TypeName =
  | SimpleType
  | "any"
  | { readonly kind: "fixedString"; readonly length: Expression }
  | { readonly kind: "record"; readonly name: Name };

export interface Bounds {
  readonly lower: Expression | undefined;
  readonly upper: Expression;
}

/** One name in DIM, COMMON, SHARED, STATIC, a TYPE or a parameter list. */
export interface Declarator {
  readonly name: Name;
  /** Empty for `a()`. */
  readonly bounds: readonly Bounds[] | undefined;
  readonly as: TypeName | undefined;
  readonly byValue: boolean;
}

export interface LabelName {
  readonly text: string;
  /** In capitals; a number has no leading zeros. */
  readonly key: string;
  readonly span: Span;
}

export interface Placed {
  readonly span: Span;
  /** The comment that ends its line. */
  trailing?: string;
}

type Node<Kind extends string, Parts = unknown> = Placed & { readonly kind: Kind } & Readonly<Parts>;

export interface Test {
  readonly condition: Expression;
  readonly until: boolean;
  readonly span: Span;
}

export type CaseTest =
  | { readonly operator: ComparisonOperator; readonly value: Expression }
  | { readonly operator: "TO"; readonly value: Expression; readonly high: Expression };

export type Arm = Node<"elseIf", { condition: Expression; body: Statement[] }>;
export type If = Node<"if", { arms: Arm[]; otherwise: Statement[]; oneLine: boolean; impliedGoto: boolean }>;
export type Case = Node<"case", { tests: readonly CaseTest[]; body: Statement[] }>;
export type Select = Node<"select", { selector: Expression; cases: Case[]; otherwise: Statement[] }>;
export type For = Node<
  "for",
  {
    counter: Reference;
    start: Expression;
    limit: Expression;
    step: Expression | undefined;
    body: Statement[];
  }
>;
export type Loop = Node<"do" | "while", { top: Test | undefined; body: Statement[] }> & { bottom?: Test };
export type Next = Node<"next", { counter: Reference | undefined }>;

export type ProcedureKind = "sub" | "function" | "def";

export interface Signature {
  readonly form: ProcedureKind;
  readonly name: Name;
  /** Absent where a DECLARE has no parentheses, and so says nothing about them. */
  readonly parameters: readonly Declarator[] | undefined;
}

/** A one-line DEF FN has a `value` in place of a body. */
export type Procedure = Node<
  "procedure",
  Signature & { isStatic: boolean; value: Expression | undefined; body: Statement[] }
>;
export type Declare = Node<"declare", Signature>;
export type TypeDeclaration = Node<"type", { name: Name; body: Statement[] }>;
export type Const = Node<"const", { items: readonly { readonly name: Name; readonly value: Expression }[] }>;
export type Dim = Node<
  "dim" | "redim",
  { shared: boolean; afterDynamic: boolean; items: readonly Declarator[] }
>;
export type Common = Node<"common", { shared: boolean; block: string; items: readonly Declarator[] }>;
export type Data = Node<"data", { items: readonly DataItem[] }>;
export type Label = Node<"label", { label: LabelName }>;
export type Call = Node<"call", { name: Name; args: readonly Expression[]; explicit: boolean }>;
export type BuiltinStatement = Node<"builtin", { builtin: Builtin; args: Arguments }>;
export type Input = Node<"input", { prompt: string; sameLine: boolean; targets: readonly Reference[] }>;
/** READ, or INPUT # when there is a file. */
export type Read = Node<"read", { file: Expression | undefined; targets: readonly Reference[] }>;
/** LSET, RSET and MID$: the built-in takes the target's text and then `args`. */
export type Overwrite = Node<"overwrite", { builtin: Builtin; target: Reference; args: Arguments }>;
/** GET # and PUT # with a variable. */
export type GetOrPut = Node<
  "get" | "put",
  { file: Expression; position: Expression | undefined; variable: Expression }
>;
export type LabelUse = Node<
  "goto" | "gosub" | "return" | "restore" | "run" | "resume" | "onError",
  { label: LabelName | undefined }
>;
export type ComputedJump = Node<
  "computedJump",
  { jump: "goto" | "gosub"; index: Expression; labels: readonly (LabelName | undefined)[] }
>;
export type OnEvent = Node<"onEvent", { builtin: Builtin; args: Arguments; label: LabelName }>;

/** The FOR, WHILE, NEXT or WEND of a loop that is no block, as GW-BASIC allows. A stray end has no loop. */
export type UnnestedStart = Node<"unnestedStart", { loop: For | Loop; hasEnd: boolean }>;
export type UnnestedEnd = Node<"unnestedEnd", { loop: For | Loop; isLast: boolean }>;

export type BlockName = "IF" | "SELECT" | "TYPE" | "SUB" | "FUNCTION" | "DEF";

/** Lines that divide or close a block. Nesting folds them into the statement that opened it. */
export type Marker =
  | Arm
  | Case
  | Next
  | Node<"else">
  | Node<"caseElse">
  | Node<"wend">
  | Node<"loop", { bottom: Test | undefined }>
  | Node<"end", { block: BlockName }>;

export type Statement =
  | Node<"comment", { text: string; closes?: boolean }>
  | Node<"blank">
  /** DEFtype, which the parser has already applied. */
  | Node<"directive">
  | Node<"optionBase", { base: number }>
  /** What could not be parsed, which only a listing may keep. */
  | Node<"unreadable", { refusal: Refusal; source: string }>
  | Node<"assign", { target: Reference; value: Expression }>
  | Node<"swap", { left: Reference; right: Reference }>
  | Node<"exit", { block: "FOR" | "DO" | "SUB" | "FUNCTION" | "DEF" }>
  | Node<"resumeNext">
  | Node<"shared" | "static", { items: readonly Declarator[] }>
  | Node<"field", { item: Declarator }>
  | If
  | Select
  | For
  | Loop
  | UnnestedStart
  | UnnestedEnd
  | Procedure
  | Declare
  | TypeDeclaration
  | Const
  | Dim
  | Common
  | Data
  | Label
  | Call
  | BuiltinStatement
  | Input
  | Read
  | Overwrite
  | GetOrPut
  | LabelUse
  | ComputedJump
  | OnEvent
  | Marker;

/** One .BAS file with its includes in place. */
export interface ModuleSyntax {
  readonly file: string;
  readonly body: readonly Statement[];
  /** It was read by GW-BASIC's rules, where a fault is an error only once it is reached. */
  readonly isListing: boolean;
  readonly lacksInclude: boolean;
  /** Why the first include that it lacks was not read. */
  readonly includeFault?: string;
  readonly readsErl: boolean;
  /** The keys of its labels, and of the line numbers that some statement names. */
  readonly namedLabels: ReadonlySet<string>;
}
