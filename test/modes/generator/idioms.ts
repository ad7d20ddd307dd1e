// What real programs write again and again, and so what rewrites look for; often with a twist that forbids the rewrite.
import {
  call,
  changed,
  element,
  inFull,
  literal,
  number,
  printed,
  small,
  subscript,
  target,
  variable,
  word,
} from "./expressions.js";
import type { Piece } from "./outline.js";
import type { Choice } from "./random.js";
import { type ArrayInfo, OUTPUT, RECORD, type Scope } from "./scope.js";
import { print, simpleStatement } from "./simple-statements.js";

const BANNERS = [
  "Draw the border",
  "Move the foes",
  "Keep the score",
  "Set up",
  "Show the result",
  "Main loop",
];

export const banner = ({ random }: Scope) => `' ---- ${random.pick(BANNERS)} ----`;
const twist = (scope: Scope) => (scope.random.chance(0.25) ? [[simpleStatement(scope)]] : []);
const separately = (lines: string[]) => lines.map((line) => [line]);

function scalarIn(scope: Scope, array: ArrayInfo, first?: string) {
  return element(scope, array, first) + (array.type === RECORD ? scope.random.pick([".hp", ".speed"]) : "");
}

function use(scope: Scope, array: ArrayInfo, first: string) {
  const place = scalarIn(scope, array, first);
  if (scope.random.chance(0.5)) return printed(scope, () => inFull(place));
  return `${place} = ${array.type === "$" ? word(scope) : number(scope, 1)}`;
}

function guardedUse(scope: Scope, array: ArrayInfo): Piece {
  const { random } = scope;
  const name = changed(scope);
  const [low, high] = [array.bounds[0][0] - scope.slip(), array.bounds[0][1] + scope.slip()];
  const uses = [...(scope.dares() ? [[simpleStatement(scope)]] : []), [use(scope, array, name)]];
  const guarded = random.pick<Piece>([
    [
      separately([
        `IF ${name} < ${low} THEN ${name} = ${low}`,
        `IF ${name} > ${high} THEN ${name} = ${high}`,
      ]),
      uses,
    ],
    [`IF ${name} > ${high} OR ${name} < ${low} THEN ${name} = ${random.pick([low, high])}`, uses],
    [`IF ${name} >= ${low} AND ${name} <= ${high} THEN`, uses, "END IF"],
    [`IF ${name} < ${low} OR ${name} > ${high} THEN`, "ELSE", uses, "END IF"],
    [`SELECT CASE ${name}`, `CASE ${low} TO ${high}`, uses, "END SELECT"],
  ]);
  const start = random.pick([`${name} + 1`, number(scope, 1), String(random.pick([low, high]))]);
  return [random.some([[`${name} = ${start}`]], 0.6), ...guarded];
}

/** A loop over the first subscript. */
function sweep(scope: Scope, array: ArrayInfo, lines: (counter: string) => string[]): Piece {
  const [low, high] = array.bounds[0];
  const last = scope.random.chance(0.3) ? `UBOUND(${array.name})` : high + scope.slip();
  const counter = `k${scope.plan.serial()}%`;
  return [`FOR ${counter} = ${low} TO ${last}`, separately(lines(counter)), "NEXT"];
}

export function printAll(scope: Scope, array: ArrayInfo): Piece {
  return sweep(scope, array, (counter) => [
    `${printed(scope, () => inFull(scalarIn(scope, array, counter)))};`,
  ]);
}

function constantStores(scope: Scope, array: ArrayInfo): Piece {
  const [low, high] = array.bounds[0];
  const store = (index: number) =>
    `${scalarIn(scope, array, String(low + index))} = ${array.type === "$" ? word(scope) : literal(scope)}`;
  return [
    scope.random
      .several(high - low, high - low + 1 + scope.slip(), store)
      .flatMap((line) => [[line], ...(scope.dares() ? twist(scope) : [])]),
  ];
}

function repeatedElement(scope: Scope, array: ArrayInfo): Piece {
  const name = changed(scope);
  const uses = (index: string) => scope.random.several(2, 4, () => use(scope, array, index));
  if (scope.random.chance(0.5))
    return sweep(scope, array, (counter) => uses(counter).flatMap((line) => [line, ...twist(scope).flat()]));
  const move = () => `${name} = ${subscript(scope, array.bounds[0])}`;
  return [
    move(),
    separately(uses(name).flatMap((line) => (scope.random.chance(0.2) ? [move(), line] : [line]))),
  ];
}

function readTable(scope: Scope, array: ArrayInfo): Piece {
  const restore = scope.random.some([[scope.random.pick(["RESTORE", "RESTORE Table"])]], 0.6);
  return [restore, ...sweep(scope, array, (counter) => [`READ ${scalarIn(scope, array, counter)}`])];
}

function erase(scope: Scope, { name, shape, type, isDynamic }: ArrayInfo): Piece | undefined {
  // A procedure may hold one of its elements by reference.
  if (!scope.ownsArrays) return undefined;
  const again = `REDIM ${name}(${shape})${type === RECORD ? RECORD : ""}`;
  return isDynamic
    ? [scope.random.some([[`ERASE ${name}`]], 0.3), ...(scope.dares() ? [] : [again])]
    : [`ERASE ${name}`];
}

/** Arguments and a result that pass through variables. */
function gosubWithValues(scope: Scope): Piece | undefined {
  const label = call(scope, ({ kind }) => kind === "GOSUB");
  if (!label) return undefined;
  const given = scope.random.some([[`${scope.write("given%")} = ${small(scope)}`]], 0.9);
  return [given, `GOSUB ${label}`, [[`${changed(scope)} = result!`]]];
}

function delayLoop(scope: Scope): Piece {
  const { random } = scope;
  const name = scope.write(`pause${random.pick(["%", "!", "&"])}`);
  const limit = random.pick(["0", "10", "300", "2.5", `${variable(scope)} MOD 50`]);
  const step = random.pick(["", "", " STEP 2", " STEP -1", name.endsWith("!") ? " STEP .3" : ""]);
  const loop = `FOR ${name} = 1 TO ${limit}${step}: NEXT`;
  // After a failed head, RESUME NEXT would run the loop with a step of 0.
  if (limit.includes("MOD") && scope.plan.uses.has("handlers")) return delayLoop(scope);
  return [loop, random.some([[printed(scope, () => inFull(name))]], 0.5)];
}

function paletteWrite(scope: Scope): Piece {
  const { random } = scope;
  const index = random.between(1, 5);
  const level = () => (random.chance(0.2) ? `(${number(scope, 1)}) AND 63` : subscript(scope, [0, 63]));
  const levels = random.several(3, random.pick([3, 3, 6]), () => `OUT &H3C9, ${level()}`);
  const readBack = printed(scope, () => "INP(&H3C9); INP(&H3C9); INP(&H3C9)");
  return [`OUT &H3C8, ${index}`, separately(levels), `OUT &H3C7, ${index}: ${readBack}`];
}

function consoleUse(scope: Scope): Piece {
  const { random } = scope;
  const either = (low: number, high: number) => subscript(scope, [low - scope.slip(), high]);
  const line = random.oneOf(
    [2, () => `INPUT "Your bet"; ${changed(scope)}`],
    [1, () => ((place) => place && `LINE INPUT ${place}`)(target(scope, "$"))],
    [
      1,
      () => `COLOR ${random.pick([either(0, 15), `, ${either(0, 7)}`, `${either(0, 31)}, ${either(0, 7)}`])}`,
    ],
    [
      1,
      () =>
        `LOCATE ${random.pick([either(1, 24), `, ${either(1, 80)}`, `${either(1, 24)}, ${either(1, 80)}`])}`,
    ],
    [1, () => `DEF SEG = 0: ${changed(scope)} = PEEK(&H417) AND 4${random.pick([": DEF SEG", ""])}`],
  );
  return [line, [[printed(scope, () => "CSRLIN; POS(0); SCREEN(CSRLIN, 1, 1); PEEK(&H449)")]]];
}

function fileUse(scope: Scope): Piece {
  scope.write(OUTPUT);
  const save = [
    'OPEN "SCORE.DAT" FOR OUTPUT AS #2',
    `WRITE #2, ${variable(scope)}, ${variable(scope)}`,
    "CLOSE #2",
  ];
  const load = [
    'OPEN "SCORE.DAT" FOR INPUT AS #2',
    `INPUT #2, ${changed(scope)}, ${changed(scope)}`,
    "CLOSE #2",
  ];
  return [...(scope.dares() ? [] : save), ...load, [[print(scope)]]];
}

export function idioms(scope: Scope): Choice<Piece>[] {
  const array = scope.random.pick(scope.arrays);
  const forArrays = array ? 1 : 0;
  return [
    [forArrays * 3, () => guardedUse(scope, array)],
    [forArrays * 0.7, () => constantStores(scope, array)],
    [forArrays, () => repeatedElement(scope, array)],
    [forArrays * 0.3, () => erase(scope, array)],
    [scope.weight("data", forArrays), () => readTable(scope, array)],
    [2, () => gosubWithValues(scope)],
    [0.4, () => delayLoop(scope)],
    [0.5, () => [banner(scope)]],
    [scope.weight("devices", 1.5), () => paletteWrite(scope)],
    [scope.weight("console", 2), () => consoleUse(scope)],
    [scope.weight("files", 1), () => fileUse(scope)],
  ];
}
