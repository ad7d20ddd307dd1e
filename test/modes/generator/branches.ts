import {
  call,
  condition,
  literal,
  number,
  RELATIONS,
  small,
  subscript,
  text,
  variable,
  word,
} from "./expressions.js";
import type { BodyWriter } from "./loops.js";
import type { Piece } from "./outline.js";
import { labelLine, type Scope } from "./scope.js";
import { rangeProbe, simpleStatement } from "./simple-statements.js";

const arm = (scope: Scope, writeBody: BodyWriter) =>
  scope.inside({}, () => (scope.random.chance(0.07) ? [] : writeBody(scope)));

export function lineIf(scope: Scope): Piece {
  const { random } = scope;
  const action = () => (random.chance(0.25) && random.pick(scope.exits)) || simpleStatement(scope);
  return [`IF ${condition(scope)} THEN ${action()}${random.chance(0.25) ? ` ELSE ${action()}` : ""}`];
}

export function blockIf(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  const heads = random.several(
    1,
    random.pick([1, 1, 3]),
    (index) => `${index ? "ELSEIF" : "IF"} ${condition(scope)} THEN`,
  );
  return [
    ...[...heads, ...random.some(["ELSE"], 0.5)].flatMap((head) => [head, arm(scope, writeBody)]),
    "END IF",
  ];
}

/** A test, and on each side of it a look at what it should have shown about its variable. */
export function probedIf(scope: Scope): Piece {
  const { random } = scope;
  const [name, edge] = [variable(scope), small(scope)];
  const bound = random.chance(scope.weight("fractions", 0.3)) ? edge + 0.5 : edge;
  const test = `${name} ${random.pick(RELATIONS)} ${bound}`;
  const whole = random.pick([
    test,
    test,
    `NOT (${test})`,
    `${test} ${random.pick(["AND", "OR"])} ${condition(scope, 0)}`,
  ]);
  const side = () => [
    ...random.several(0, 1, () => [simpleStatement(scope)]),
    [rangeProbe(scope, name, edge + random.between(-1, 1))],
  ];
  return [`IF ${whole} THEN`, side(), "ELSE", side(), "END IF"];
}

/** A fraction that passes a strict test, and is then rounded to the very number that the test ruled out. */
export function nearMiss(scope: Scope): Piece {
  const [edge, sign] = [small(scope), scope.random.pick([1, -1])];
  const probe = rangeProbe(scope, "CINT(near!)", edge - sign, sign);
  return [`near! = ${edge} + RND * 2 - 1`, `IF near! ${sign > 0 ? "<" : ">"} ${edge} THEN ${probe}`];
}

export function select(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  const isString = random.chance(scope.weight("strings", 0.25));
  const subject = isString ? text(scope) : random.chance(0.75) ? variable(scope) : number(scope);
  const value = () => (isString ? word(scope) : random.chance(0.9) ? literal(scope) : variable(scope));
  const test = () =>
    random.oneOf(
      [4, value],
      [1, () => `${value()} TO ${value()}`],
      [1, () => `IS ${random.pick(RELATIONS)} ${value()}`],
    );
  const heads = random.several(1, 4, () => `CASE ${random.several(1, 2, test).join(", ")}`);
  const probe = () =>
    scope.numbers.includes(subject) && random.chance(0.4) ? [[rangeProbe(scope, subject)]] : [];
  return [
    `SELECT CASE ${subject}`,
    ...[...heads, ...random.some(["CASE ELSE"], 0.6)].flatMap((head) => [
      head,
      [...probe(), ...arm(scope, writeBody)],
    ]),
    "END SELECT",
  ];
}

/** IF ... GOTO on one variable or ON ... GOTO, and arms that may run into each other. */
export function ladder(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  const [labels, end] = [random.several(1, 3, () => scope.newLabel()), scope.newLabel()];
  const anywhere = () => random.pick([...labels, end]);
  const isString = scope.strings.length > 0 && random.chance(0.2);
  const name = isString ? random.pick(scope.strings) : variable(scope);
  const rung = () =>
    random.oneOf(
      [10, () => `IF ${name} = ${isString ? word(scope) : literal(scope)} THEN GOTO ${anywhere()}`],
      [1, () => `IF ${condition(scope)} THEN GOTO ${anywhere()}`],
      [1, () => simpleStatement(scope)],
    );
  const rungs = random.chance(0.8)
    ? random.several(1, 6, rung)
    : [`ON ${subscript(scope, [-scope.slip(), 4])} GOTO ${random.several(1, 4, anywhere).join(", ")}`];
  const leave = () => random.some([[`GOTO ${end}`]], 0.7);
  return [
    rungs.map((line) => [line]),
    leave(),
    ...labels.flatMap((label) => [labelLine(label), [...arm(scope, writeBody), ...leave()]]),
    labelLine(end),
  ];
}

export function onGosub(scope: Scope): Piece | undefined {
  const labels = scope.random.several(1, 3, () => call(scope, ({ kind }) => kind === "GOSUB"));
  return labels.every(Boolean) ? [`ON ${subscript(scope, [0, 3])} GOSUB ${labels.join(", ")}`] : undefined;
}
