import type { Expression } from "../../src/compiler/model/expressions.js";
import type { CaseTest, Statement } from "../../src/compiler/model/statements.js";
import type { Bounds, Variable } from "../../src/compiler/model/symbols.js";
import type { Type } from "../../src/compiler/model/types.js";

// The model on one line. A variable shows its type's suffix, but for SINGLE; `_` is an argument left out.

const SUFFIXES = { integer: "%", long: "&", single: "", double: "#", string: "$" };

const suffix = (type: Type) =>
  typeof type === "string" ? SUFFIXES[type] : type.kind === "record" ? "" : "$";
const name = (variable: Variable) => variable.name + suffix(variable.type);
const list = (args: readonly (Expression | undefined)[]) => args.map(showExpression).join(", ");
const showBounds = (bounds: readonly Bounds[]) =>
  bounds
    .map(({ lower, upper }) => (lower ? `${showExpression(lower)} TO ` : "") + showExpression(upper))
    .join(", ");

export const showVariable = (variable: Variable) =>
  name(variable) + (variable.array ? `[${showBounds(variable.array.bounds ?? [])}]` : "");

export function showExpression(node: Expression | undefined): string {
  switch (node?.kind) {
    case undefined:
      return "_";
    case "number":
    case "string":
      return JSON.stringify(node.value);
    case "constant":
      return `const ${node.constant.name}`;
    case "variable":
      return name(node.variable);
    case "element":
      return `${name(node.variable)}[${list(node.subscripts)}]`;
    case "wholeArray":
      return `${name(node.variable)}[]`;
    case "field":
      return `${showExpression(node.record)}->${node.field.name}`;
    case "unary":
      return `(${node.operator} ${showExpression(node.operand)})`;
    case "binary":
      return `(${showExpression(node.left)} ${node.operator} ${showExpression(node.right)})`;
    case "call":
      return `${node.routine.name}(${list(node.args)})`;
    case "builtin":
      return `${node.builtin.key}(${list(node.args)})`;
    case "word":
      return `<${node.word}>`;
    case "layout":
      return `<${typeof node.type === "string" ? node.type : node.type.kind}>`;
    case "copy":
    case "not":
      return `${node.kind} ${showExpression(node.operand)}`;
    default:
      throw new Error("Only structuring makes this node");
  }
}

const block = (body: readonly Statement[]) => `{${showBody(body)}}`;
const otherwise = (body: readonly Statement[]) => (body.length > 0 ? ` else ${block(body)}` : "");
const showTest = (test: CaseTest) =>
  test.kind === "range"
    ? showBounds([{ lower: test.low, upper: test.high }])
    : test.operator + showExpression(test.value);

function showStatement(node: Statement): string {
  switch (node.kind) {
    case "assign":
      return `${showExpression(node.target)} ${node.inPlace ? ":=" : "="} ${showExpression(node.value)}`;
    case "call":
      return `${node.routine.name}(${list(node.args)})`;
    case "builtin":
      return `${node.builtin.key}(${list(node.args)})`;
    case "input":
      return `input${node.sameLine ? ";" : ""} "${node.prompt}" ${list(node.targets)}`;
    case "swap":
      return `swap ${list([node.left, node.right])}`;
    case "dim":
      return `${node.method} ${name(node.variable)}[${showBounds(node.bounds)}]`;
    case "restore":
      return `restore ${node.group?.label?.name ?? "_"}`;
    case "sequence":
      return block(node.steps);
    case "comment":
      return `'${node.text}`;
    case "if":
      return `if ${showExpression(node.condition)} ${block(node.consequent)}${otherwise(node.otherwise)}`;
    case "for":
      return `for ${list([node.counter, node.start, node.limit, node.step])} ${block(node.body)}`;
    case "loop":
      return `loop ${node.test ? `${node.test.at} ${showExpression(node.test.condition)} ` : ""}${block(node.body)}`;
    case "select": {
      const cases = node.cases.map(
        ({ tests, body }) => ` case ${tests.map(showTest).join(", ")} ${block(body)}`,
      );
      return `select ${showExpression(node.selector)}${cases.join("")}${otherwise(node.otherwise)}`;
    }
    case "label":
    case "goto":
    case "gosub":
    case "return":
      return `${node.kind} ${node.label?.name ?? "_"}`;
    case "computedJump":
      return `on ${showExpression(node.index)} ${node.jump} ${node.labels.map((label) => label.name).join(", ")}`;
    case "onError":
      return `onError ${node.handler?.name ?? "_"}`;
    case "onEvent":
      return `${node.builtin.key}(${list(node.args)}) ${node.handler?.name ?? "_"}`;
    case "resume":
      return `resume ${typeof node.to === "string" ? node.to : node.to.name}`;
    default:
      return node.kind;
  }
}

export function showBody(body: readonly Statement[]): string {
  return body
    .map((node) => showStatement(node) + (node.trailing === undefined ? "" : ` '${node.trailing}`))
    .join("; ");
}
