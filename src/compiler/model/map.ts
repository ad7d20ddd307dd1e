// Changed copies of expressions, steps and places. Each function gives back the very thing it was given if nothing changes.
import type { Expression } from "./expressions.js";
import type { Place, Step, StructuredProgram } from "./places.js";
import type { Action } from "./statements.js";
import { mapBodies, mapSteps, type Steps } from "./steps.js";

type Change = (expression: Expression) => Expression;

export function mapList<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  let result: Item[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const changed = change(items[index]);
    if (changed !== items[index]) (result ??= [...items])[index] = changed;
  }
  return result ?? items;
}

export function withField<Node, Key extends keyof Node>(node: Node, key: Key, value: Node[Key]): Node {
  return node[key] === value ? node : { ...node, [key]: value };
}

type Fields<Key extends string> = Partial<Record<Key, Expression | readonly (Expression | undefined)[]>>;

/** Changes the expressions in these fields. Where a location stood, `change` has to give one. */
function mapFields<Key extends string, Node extends Fields<Key>>(
  node: Node,
  change: Change,
  ...keys: Key[]
): Node {
  for (const key of keys) {
    const held: Fields<Key>[Key] = node[key];
    const changed = held && ("kind" in held ? change(held) : mapList(held, (item) => item && change(item)));
    node = withField(node, key, changed as Node[Key]);
  }
  return node;
}

export function mapOperands(expression: Expression, change: Change): Expression {
  switch (expression.kind) {
    case "binary":
    case "shortCircuit":
      return mapFields(expression, change, "left", "right");
    case "element":
      return mapFields(expression, change, "subscripts");
    case "call":
    case "builtin":
      return mapFields(expression, change, "args");
    case "field":
      return mapFields(expression, change, "record");
    case "unary":
    case "copy":
    case "not":
    case "guarded":
      return mapFields(expression, change, "operand");
    default:
      return expression;
  }
}

/** Analyses key their tables by node, so an expression that is to stand in a second place is copied. */
export function copyOf<Node extends Expression>(node: Node): Node {
  return { ...(mapOperands(node, copyOf) as Node) };
}

/** Changes the expressions of a step itself, leaving out those of the steps inside it. */
export function mapExpressions(step: Step, change: Change): Step {
  switch (step.kind) {
    case "assign":
      return mapFields(step, change, "value", "target");
    case "call":
    case "builtin":
    case "onEvent":
      return mapFields(step, change, "args");
    case "if":
      return mapFields(step, change, "condition");
    case "for":
      return mapFields(step, change, "start", "limit", "step", "counter");
    case "loop":
      return withField(step, "test", step.test && mapFields(step.test, change, "condition"));
    case "select": {
      const cases = mapList(step.cases, (arm) =>
        withField(
          arm,
          "tests",
          mapList(arm.tests, (test) => mapFields(test, change, "value", "low", "high")),
        ),
      );
      return mapFields(withField(step, "cases", cases), change, "selector");
    }
    case "alias":
      return mapFields(step, change, "element");
    case "input":
      return mapFields(step, change, "targets");
    case "swap":
      return mapFields(step, change, "left", "right");
    case "dim":
      return withField(
        step,
        "bounds",
        mapList(step.bounds, (bounds) => mapFields(bounds, change, "lower", "upper")),
      );
    default:
      return step;
  }
}

/** Changes a step or, where it is an `attempt` or a `sequence`, the actions in it. Those have to stay actions. */
export function mapActions(step: Step, change: (step: Step) => Step): Step {
  if (step.kind === "attempt") return withField(step, "action", mapActions(step.action, change) as Action);
  if (step.kind !== "sequence") return change(step);
  return withField(
    step,
    "steps",
    mapList(step.steps, (action) => mapActions(action, change) as Action),
  );
}

function relinked(step: Step, renewed: (place: Place) => Place): Step {
  switch (step.kind) {
    case "enter":
    case "transfer":
    case "unwind":
      return { ...step, place: renewed(step.place) };
    case "onError":
    case "onEvent":
      return step.handler ? { ...step, handler: renewed(step.handler) } : step;
    case "resume":
      return typeof step.to === "object" ? { ...step, to: renewed(step.to) } : step;
    default:
      return mapBodies(step, (body) => mapSteps(body, (inner) => relinked(inner, renewed)));
  }
}

/** Gives places new bodies. Steps refer to places in cycles, so all places are renewed if one changes. */
export function mapPlaces(structured: StructuredProgram, change: (place: Place) => Steps): StructuredProgram {
  const all = [...structured.values()].flatMap(({ places }) => places);
  const copies = new Map(all.map((place) => [place, { ...place, body: change(place) }]));
  if (all.every((place) => copies.get(place)!.body === place.body)) return structured;
  const renewed = (place: Place): Place => copies.get(place)!;
  for (const copy of copies.values()) copy.body = mapSteps(copy.body, (step) => relinked(step, renewed));
  return new Map(
    structured.values().map(({ routine, places }) => [routine, { routine, places: places.map(renewed) }]),
  );
}
