import {
  call,
  changed,
  condition,
  inFull,
  literal,
  member,
  number,
  plus,
  printed,
  record,
  small,
  target,
  text,
  variable,
} from "./expressions.js";
import { NUMBER_TYPES, type Scope } from "./scope.js";

function assignment(scope: Scope) {
  const { random } = scope;
  const update = (place?: string) =>
    place &&
    `${place} = ${place} ${random.pick(["+", "+", "-"])} ${random.chance(0.6) ? 1 : number(scope, 0)}`;
  const store = (place: string | undefined, value: () => string | undefined) => {
    const stored = place && value();
    return stored ? `${place} = ${stored}` : undefined;
  };
  return random.oneOf(
    [4, () => store(changed(scope), () => literal(scope))],
    [6, () => store(changed(scope), () => number(scope))],
    [4, () => update(changed(scope))],
    [4, () => store(member(scope), () => number(scope, 1))],
    [2, () => update(member(scope))],
    [scope.weight("strings", 3), () => store(target(scope, "$"), () => text(scope))],
    [1, () => store(record(scope), () => record(scope))],
    [0.4, () => ((owner) => owner && `${owner}.tag = ${text(scope, 0)}`)(record(scope))],
    [0.7, () => `unread${random.pick(NUMBER_TYPES)} = ${number(scope)}`],
  );
}

function flagAssignment(scope: Scope) {
  const { random, flags } = scope;
  const { name, on } = random.pick(flags);
  const value = random.oneOf(
    [8, () => random.pick([on, "0"])],
    [on === "-1" ? 4 : 0.3, () => `(${condition(scope)})`],
    [1, () => (on === "-1" ? `NOT ${name}` : `${on} - ${name}`)],
    [1, () => random.pick(flags).name],
  );
  return `${name} = ${value}`;
}

function swap(scope: Scope) {
  const type = scope.random.pick([...NUMBER_TYPES, "$"]);
  const [first, second] = [target(scope, type), target(scope, type)];
  return first && second && `SWAP ${first}, ${second}`;
}

export function print(scope: Scope) {
  const { random } = scope;
  const item = () =>
    random.oneOf(
      [6, () => inFull(variable(scope))],
      [3, () => ((place) => place && inFull(place))(member(scope))],
      [2, () => `(${number(scope)})`],
      [scope.weight("strings", 2), () => text(scope)],
    );
  return printed(scope, () => random.several(1, 3, item).join("; "));
}

/**
 * Shows a range that is too narrow without ending the program: where the sum is thought to stay within 2^24 it is
 * not rounded to a SINGLE, and an odd one past that gives it away.
 */
export function rangeProbe(
  scope: Scope,
  name = variable(scope),
  edge = small(scope),
  side = scope.random.pick([1, 1, -1]),
) {
  const sum =
    side > 0 ? `${name} + ${2 ** 24 - Math.max(edge, 0)}!` : `${name} - ${2 ** 24 + Math.min(edge, 0)}!`;
  return `probe! = ${sum}: ${printed(scope, () => "CDBL(probe!)")}`;
}

/** A statement that fits on a line after THEN. */
export function simpleStatement(scope: Scope): string {
  const { random } = scope;
  scope.cost += scope.trips;
  return random.oneOf(
    [12, () => assignment(scope)],
    [5, () => print(scope)],
    [3, () => rangeProbe(scope)],
    [2, () => rangeProbe(scope, `(${number(scope, 1)})`, random.pick([0, 0, small(scope)]))],
    [0.5, () => `${changed(scope)} = INT(RND * 19) - 9`],
    [
      scope.plan.risk * 6,
      () => `${changed(scope)} = ${plus(variable(scope), 32767 - Math.abs(small(scope)))}`,
    ],
    [scope.flags.length * 1.5, () => flagAssignment(scope)],
    [0.7, () => swap(scope)],
    [5, () => ((called) => called && `CALL ${called}`)(call(scope, ({ kind }) => kind === "SUB"))],
    [5, () => ((called) => called && `GOSUB ${called}`)(call(scope, ({ kind }) => kind === "GOSUB"))],
    [scope.weight("data", 1), () => `READ ${target(scope, random.pick(NUMBER_TYPES)) ?? changed(scope)}`],
    [scope.weight("data", 0.4), () => random.pick(["RESTORE", "RESTORE Table"])],
    [scope.weight("handlers", 0.4), () => `ERROR ${random.pick([5, 6, 9, 200])}`],
  );
}
