import { small } from "./expressions.js";
import type { Piece } from "./outline.js";
import { type ArrayInfo, NUMBER_TYPES, type Plan, RECORD, type Scope } from "./scope.js";

export const RECORD_TYPE: Piece = [
  "TYPE Thing",
  " hp AS INTEGER",
  " gold AS LONG",
  " speed AS SINGLE",
  " mass AS DOUBLE",
  " tag AS STRING * 3",
  "END TYPE",
];

/** Gives a scope a few variables, so that each is used for many things. `prefix` keeps their names apart. */
export function addVariables(scope: Scope, prefix: string) {
  const { random, plan } = scope;
  scope.numbers.push(...random.several(2, 5, (index) => prefix + "abcxy"[index] + random.pick(NUMBER_TYPES)));
  if (plan.uses.has("strings")) scope.strings.push(...random.several(1, 2, (index) => `${prefix}s${index}$`));
  if (!plan.uses.has("flags")) return;
  const flag = (index: number) => ({
    name: `${prefix}flag${index}${random.pick(["%", "!"])}`,
    on: random.pick(["-1", "-1", "1", "1", "2"]),
  });
  scope.flags.push(...random.several(1, 2, flag));
}

/** An array, and the statements that make it. Its upper bound may be a variable that is set once, or twice. */
export function newArray({ random, uses, serial, constants }: Plan, dim: string): [ArrayInfo, Piece] {
  const type = random.oneOf(
    [5, () => random.pick(NUMBER_TYPES)],
    [uses.has("strings") ? 2 : 0, () => "$"],
    [uses.has("records") ? 3 : 0, () => RECORD],
  );
  const name = `table${serial()}${type === RECORD ? "" : type}`;
  const bounds = random.several(1, random.pick([1, 1, 2]), (): [number, number] => {
    const low = random.pick([0, 0, 0, 1, 1, -2, 3]);
    return [low, low + random.between(1, 5)];
  });
  const isDynamic = uses.has("dynamicArrays") && random.chance(0.6);
  const shapeWith = (first: number | string) =>
    bounds
      .map(([low, high], index) => `${low === 0 ? "" : `${low} TO `}${index === 0 ? first : high}`)
      .join(", ");
  const high = bounds[0][1];
  const size = `size${serial()}%`;
  const constant = constants.keys().find((key) => constants.get(key) === high);
  const declaration = `${dim} ${name}(${shapeWith(isDynamic ? size : (constant ?? high))})${type === RECORD ? RECORD : ""}`;
  const lines = isDynamic
    ? [`${size} = ${high}`, declaration, ...random.some([`${size} = ${size} + 1`], 0.2)]
    : [declaration];
  return [{ name, type, bounds, shape: shapeWith(high), isDynamic }, lines];
}

export function dataLines(scope: Scope): Piece {
  const { random } = scope;
  const item = () => (scope.dares() ? random.pick(["32768", "rat", "2.5", "", "16777217"]) : small(scope));
  const lines = () =>
    random.several(2, scope.dares() ? 2 : 6, () => [`DATA ${random.several(4, 9, item).join(", ")}`]);
  return [lines(), "Table:", "DATA 3, 1, 4, 1, 5, 9, 2, 6", lines()];
}
