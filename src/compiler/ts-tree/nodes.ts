import type { Span } from "../diagnostic.js";

// The small part of TypeScript that qb2ts writes. There are no parentheses: the printer adds them.
// Types are text, since nothing looks inside them.

export type BinaryOperator =
  | "+"
  | "-"
  | "*"
  | "/"
  | "%"
  | "**"
  | "&"
  | "|"
  | "^"
  | "<<"
  | ">>"
  | "==="
  | "!=="
  | "<"
  | "<="
  | ">"
  | ">="
  | "&&"
  | "||"
  | "??";

export type AssignmentOperator = "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=";

/** Also `true`, `false` and `undefined`. */
export interface Identifier {
  readonly kind: "identifier";
  readonly name: string;
}

/** Never negative. The text is as prettier spells it: `0xa000`, `0.5`, `1e21`. */
export interface NumberLiteral {
  readonly kind: "number";
  readonly text: string;
}

/** Comments around a member of an array, object or interface. They put each member on its own line. */
export interface Remarks {
  readonly leading?: readonly string[];
  readonly trailing?: string;
}

export interface Property extends Remarks {
  readonly key: string;
  readonly value: Expression;
}

export interface ArrayLiteral {
  readonly kind: "array";
  readonly elements: readonly Expression[];
  /** By the index of the element. */
  readonly remarks?: readonly (Remarks | undefined)[];
}

export interface Call {
  readonly kind: "call" | "new";
  readonly callee: Expression;
  readonly args: readonly Expression[];
}

/** The target may be an array literal, which destructures. */
export interface Assignment {
  readonly kind: "assign";
  readonly operator: AssignmentOperator;
  readonly target: Expression;
  readonly value: Expression;
}

export interface Arrow {
  readonly kind: "arrow";
  readonly async: boolean;
  readonly body: Expression | Statement[];
}

export type Expression =
  | Identifier
  | NumberLiteral
  | { readonly kind: "string"; readonly value: string }
  | {
      readonly kind: "template";
      readonly parts: readonly (string | Expression)[];
    }
  | {
      readonly kind: "tagged";
      readonly tag: Expression;
      readonly parts: readonly (string | Expression)[];
    }
  | {
      readonly kind: "unary";
      readonly operator: "-" | "+" | "!" | "~";
      readonly operand: Expression;
    }
  | {
      readonly kind: "update";
      readonly operator: "++" | "--";
      readonly target: Expression;
    }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: "conditional";
      readonly test: Expression;
      readonly consequent: Expression;
      readonly alternate: Expression;
    }
  | Assignment
  | Call
  | {
      readonly kind: "member";
      readonly object: Expression;
      readonly property: string;
    }
  | {
      readonly kind: "index";
      readonly object: Expression;
      readonly index: Expression;
    }
  | ArrayLiteral
  | { readonly kind: "object"; readonly properties: readonly Property[] }
  | Arrow
  | { readonly kind: "await"; readonly operand: Expression }
  | {
      readonly kind: "as";
      readonly operand: Expression;
      readonly type: string;
    };

export interface StatementBase {
  /** The BASIC that it came from. */
  span?: Span;
  /** A comment for the end of its line; for a statement with a body, of its first line. */
  trailing?: string;
}

export interface Declarator {
  /** Several names destructure an array. */
  readonly name: string | readonly string[];
  readonly type?: string;
  readonly value?: Expression;
}

export interface Declaration extends StatementBase {
  readonly kind: "declaration";
  readonly keyword: "let" | "const" | "var";
  readonly declarators: readonly Declarator[];
  readonly exported?: boolean;
  /** Comment lines that go wherever the declaration goes. */
  readonly leading?: readonly string[];
  /** Its value is only BASIC's default and has no effects, so it may move into the narrowest scope or merge with a first assignment. */
  readonly movable?: boolean;
}

export interface Parameter {
  readonly name: string;
  readonly type: string;
}

export interface FunctionDeclaration extends StatementBase {
  readonly kind: "function";
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** Left to inference where it would list an object's fields again. */
  readonly returnType: string | undefined;
  readonly async: boolean;
  readonly exported: boolean;
  readonly doc: readonly string[];
  body: Statement[];
}

export interface InterfaceDeclaration extends StatementBase {
  readonly kind: "interface";
  readonly name: string;
  readonly members: readonly (Parameter & Remarks)[];
  readonly exported: boolean;
  readonly doc: readonly string[];
}

export interface Import extends StatementBase {
  readonly kind: "import";
  /** `export { … } from`, which brings nothing into scope. */
  readonly isReexport?: boolean;
  readonly from: string;
  readonly names: readonly {
    readonly name: string;
    readonly typeOnly: boolean;
  }[];
}

/** The printer writes `else if` for a lone If, and leaves out braces where a short lone statement fits on the line. */
export interface If extends StatementBase {
  readonly kind: "if";
  test: Expression;
  consequent: Statement[];
  alternate: Statement[];
}

export interface For extends StatementBase {
  readonly kind: "for";
  readonly label?: string;
  init?: Declaration | Expression;
  test?: Expression;
  update?: Expression;
  body: Statement[];
}

export interface While extends StatementBase {
  readonly kind: "while" | "doWhile";
  readonly label?: string;
  test: Expression;
  /** Where the test of a do-while came from. */
  readonly testSpan?: Span;
  body: Statement[];
}

/** No tests makes it the `default`. The body has its own `break`. */
export interface SwitchCase extends StatementBase {
  readonly tests: readonly Expression[];
  body: Statement[];
}

export interface Switch extends StatementBase {
  readonly kind: "switch";
  selector: Expression;
  readonly cases: readonly SwitchCase[];
}

export interface Block extends StatementBase {
  readonly kind: "block";
  readonly label?: string;
  body: Statement[];
}

export interface Comment extends StatementBase {
  readonly kind: "comment";
  readonly text: string;
  /** It goes beside the last line of the statement above it, if that has a body. */
  readonly closes?: boolean;
  /** Code that has been left out, to quote after the text. */
  readonly code?: Expression;
}

export type Statement =
  | (StatementBase & { readonly kind: "expression"; expression: Expression })
  | (StatementBase & { readonly kind: "return"; value?: Expression })
  | (StatementBase & {
      readonly kind: "break" | "continue";
      readonly label?: string;
    })
  | Comment
  | (StatementBase & { readonly kind: "blank" })
  | Declaration
  | FunctionDeclaration
  | InterfaceDeclaration
  | Import
  | If
  | For
  | While
  | Switch
  | Block;
