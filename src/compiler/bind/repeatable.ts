import { type Expression, isLocation, type Location, rootOf } from "../model/expressions.js";
import type { Action } from "../model/statements.js";
import { isText } from "../model/types.js";
import { someExpression } from "../model/walk.js";
import type { Binder } from "./binder.js";

// Desugaring repeats some expressions, but BASIC evaluates each once: `MID$(a$(RND * 3), 1) = b$`.

/** Whether a second evaluation may do something again, or find that the machine has moved on. */
export function hasEffect(part: Expression): boolean {
  return part.kind === "builtin" ? !part.builtin.traits.pure : part.kind === "call";
}

/**
 * A small number or a string that can be read twice.
 * One that has effects, or reads what is `stored` meanwhile, is first kept in a variable by a step added to `steps`.
 */
export function repeatable(
  binder: Binder,
  value: Expression,
  name: string,
  steps: Action[],
  stored: readonly Location[] = [],
): Expression {
  const isStored = (part: Expression): boolean =>
    isLocation(part) && stored.some((location) => rootOf(location).variable === rootOf(part).variable);
  if (!someExpression(value, (part) => hasEffect(part) || isStored(part))) return value;
  const { span } = binder;
  const type = isText(value.type) ? "string" : "integer";
  const variable = binder.scope.home.declareTemporary(name, type, span);
  steps.push({ kind: "assign", span, target: { kind: "variable", type, variable }, value });
  return { kind: "variable", type, variable };
}

export function repeatableLocation(binder: Binder, location: Location, steps: Action[]): Location {
  if (location.kind === "variable") return location;
  if (location.kind === "field")
    return { ...location, record: repeatableLocation(binder, location.record, steps) };
  return {
    ...location,
    subscripts: location.subscripts.map((value) => repeatable(binder, value, "index", steps)),
  };
}

/** The same expression in nodes of its own, since analyses key their tables by node. */
export function copyOf<Node extends Expression>(node: Node): Node {
  const original: Expression = node;
  switch (original.kind) {
    case "binary":
      return { ...node, left: copyOf(original.left), right: copyOf(original.right) };
    case "unary":
      return { ...node, operand: copyOf(original.operand) };
    case "element":
      return { ...node, subscripts: original.subscripts.map(copyOf) };
    case "field":
      return { ...node, record: copyOf(original.record) };
    case "builtin":
      return { ...node, args: original.args.map((argument) => argument && copyOf(argument)) };
    default:
      return { ...node };
  }
}
