import type {
  AssignmentOperator,
  BinaryOperator,
  Declaration,
  Declarator,
  Expression,
  FunctionDeclaration,
  Statement,
} from "./nodes.js";

export const id = (name: string): Expression => ({ kind: "identifier", name });

export const TRUE = id("true");
export const FALSE = id("false");
export const UNDEFINED = id("undefined");

export const string = (value: string): Expression => ({ kind: "string", value });

export const unary = (operator: "-" | "!" | "~", operand: Expression): Expression => ({
  kind: "unary",
  operator,
  operand,
});

export function number(value: number, radix?: 8 | 16): Expression {
  if (value < 0) return unary("-", number(-value, radix));
  const text = radix ? `0${radix === 8 ? "o" : "x"}${value.toString(radix)}` : String(value);
  return { kind: "number", text: value < 1e21 ? text : text.replace("e+", "e") };
}

export const binary = (left: Expression, operator: BinaryOperator, right: Expression): Expression => ({
  kind: "binary",
  operator,
  left,
  right,
});

const OPPOSITE: Partial<Record<BinaryOperator, BinaryOperator>> = {
  "===": "!==",
  "!==": "===",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
};

export function not(test: Expression): Expression {
  if (test.kind === "unary" && test.operator === "!") return test.operand;
  const opposite = test.kind === "binary" && OPPOSITE[test.operator];
  return opposite ? binary(test.left, opposite, test.right) : unary("!", test);
}

export const call = (callee: Expression, args: readonly Expression[] = []): Expression => ({
  kind: "call",
  callee,
  args,
});

export const construct = (callee: Expression, args: readonly Expression[]): Expression => ({
  kind: "new",
  callee,
  args,
});

export const member = (object: Expression, property: string): Expression => ({
  kind: "member",
  object,
  property,
});

export const index = (object: Expression, position: Expression): Expression => ({
  kind: "index",
  object,
  index: position,
});

export const method = (object: Expression, name: string, args: readonly Expression[] = []): Expression =>
  call(member(object, name), args);

export const math = (name: string, ...args: Expression[]): Expression => method(id("Math"), name, args);

export const array = (elements: readonly Expression[]): Expression => ({ kind: "array", elements });

export const arrow = (body: Expression | Statement[], async = false): Expression => ({
  kind: "arrow",
  async,
  body,
});

export const assign = (
  target: Expression,
  value: Expression,
  operator: AssignmentOperator = "=",
): Expression => ({ kind: "assign", operator, target, value });

// The commonest statements have room for their span from the start, which keeps them to one shape.
export const statement = (expression: Expression): Statement => ({
  kind: "expression",
  expression,
  span: undefined,
});

export const returns = (value?: Expression): Statement => ({ kind: "return", value, span: undefined });

/** Every declaration has all its fields, since one made by spreading another gets a shape of its own in V8. */
export const declaration = (
  keyword: Declaration["keyword"],
  declarator: Declarator,
  { span, leading, trailing, movable, exported }: Partial<Declaration> = {},
): Declaration => ({
  kind: "declaration",
  keyword,
  declarators: [declarator],
  span,
  leading,
  trailing,
  movable,
  exported,
});

export const constant = (
  name: Declarator["name"],
  value: Expression,
  rest?: Partial<Declaration>,
): Declaration => declaration("const", { name, value }, rest);

export const when = (test: Expression, consequent: Statement[], alternate: Statement[] = []): Statement => ({
  kind: "if",
  test,
  consequent,
  alternate,
  span: undefined,
});

export const blank = (): Statement => ({ kind: "blank", span: undefined });

export const declareFunction = (
  name: string,
  body: Statement[],
  rest: Partial<FunctionDeclaration> = {},
): FunctionDeclaration => ({
  kind: "function",
  name,
  parameters: [],
  returnType: "void",
  async: false,
  exported: false,
  doc: [],
  body,
  ...rest,
});
