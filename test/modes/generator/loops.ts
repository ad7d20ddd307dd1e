import { changed, condition, inFull, number, plus, printed, small, variable } from "./expressions.js";
import type { Body, Piece } from "./outline.js";
import { labelLine, type Scope, typeOf } from "./scope.js";
import { rangeProbe } from "./simple-statements.js";

export type BodyWriter = (scope: Scope) => Body;

const MOST_PASSES = 9;
const LARGEST: Record<string, number> = { "%": 32767, "&": 2 ** 31 - 1, "!": 2 ** 24, "#": 2 ** 31 };

/** Ends a loop that might not end by itself. Others go without, so that only their own tests bound their variables. */
export function fuse(scope: Scope, exit: string) {
  const passes = `passes${scope.plan.serial()}!`;
  return `${passes} = ${passes} + 1: IF ${passes} > ${MOST_PASSES} THEN ${exit}`;
}

interface Course {
  from: string;
  to: string;
  step: string;
  /** Whether it ends in a few passes if nothing else changes its counter. */
  ends: boolean;
  counter?: Scope["counters"][number];
}

function courseOf(scope: Scope, name: string): Course {
  const { random } = scope;
  const across = (low: number, high: number, stride: number, ends = true): Course => {
    const [from, to, step] = (random.chance(0.7) ? [low, high, stride] : [high, low, -stride]).map(String);
    return { from, to, step, ends, counter: ends ? { name, low, high } : undefined };
  };
  const [low, isWhole] = [random.between(-1, 2), "%&".includes(typeOf(name))];
  const edge = LARGEST[typeOf(name)] - (isWhole && !scope.dares() ? 3 : 0);
  const any = () => number(scope, random.between(0, 1));
  return random.oneOf<Course>(
    [6, () => across(low, low + random.between(-1, 5), random.pick([1, 1, 1, 2, 3]))],
    [4, () => ((array) => array && across(...array.bounds[0], 1))(random.pick(scope.arrays))],
    [scope.weight("fractions", 1), () => across(low, low + 1.5, isWhole ? 1.5 : random.pick([0.5, 0.3]))],
    [0.6, () => across(edge - random.between(0, 4), edge, random.between(1, 3), false)],
    [2, () => ({ from: String(low), to: any(), step: "1", ends: false })],
    [
      1,
      () => ({ from: any(), to: any(), step: random.pick(["1", "-1", "0", variable(scope)]), ends: false }),
    ],
  );
}

function loopBody(scope: Scope, writeBody: BodyWriter, exits: string[], { counter, ends }: Partial<Course>) {
  const counters = counter ? [...scope.counters, counter] : scope.counters;
  const trips = scope.trips * (ends ? 5 : MOST_PASSES);
  return scope.watching(() =>
    scope.inside({ exits: [...scope.exits, ...exits], counters, trips }, () => writeBody(scope)),
  );
}

function freeCounter(scope: Scope) {
  const name = changed(scope);
  return scope.counters.some((counter) => counter.name === name) ? scope.write(`i${scope.depth}%`) : name;
}

export function forLoop(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  // QBasic takes no parameter as a counter, nor the counter of a FOR that is still open.
  const free = scope.numbers.filter((it) => !scope.parameters.includes(it) && !scope.openFors.includes(it));
  const name = scope.write(
    (random.chance(0.6) && random.pick(free)) || `i${scope.depth}${random.pick(["%", "!"])}`,
  );
  const course = courseOf(scope, name);
  const [next, after] = [scope.newLabel(), scope.newLabel()];
  const jumps = random.chance(scope.weight("jumps", 0.3));
  scope.openFors.push(name);
  const exits = jumps ? [`GOTO ${next}`, `GOTO ${after}`] : ["EXIT FOR"];
  const [body, changes] = loopBody(scope, writeBody, exits, course);
  scope.openFors.pop();
  return [
    `FOR ${name} = ${course.from} TO ${course.to}${course.step === "1" ? "" : ` STEP ${course.step}`}`,
    ...(course.ends && !changes(name) ? [] : [fuse(scope, "EXIT FOR")]),
    body,
    ...(jumps ? [labelLine(next), "NEXT", labelLine(after)] : [`NEXT ${name}`]),
    random.some(
      [[printed(scope, () => inFull(name))], [rangeProbe(scope, name, course.counter?.high)]],
      0.15,
    ),
  ];
}

/** One of the ways to write a loop that runs while a test holds. */
function repeated(scope: Scope, test: string, opposite: string, inner: (exit: string) => Piece): Piece {
  const [top, after] = [scope.newLabel(), scope.newLabel()];
  const leave = `GOTO ${after}`;
  return scope.random.oneOf<Piece>(
    [2, () => [`DO WHILE ${test}`, ...inner("EXIT DO"), "LOOP"]],
    [1, () => [`DO UNTIL ${opposite}`, ...inner("EXIT DO"), "LOOP"]],
    [2, () => ["DO", ...inner("EXIT DO"), `LOOP WHILE ${test}`]],
    [2, () => ["DO", ...inner("EXIT DO"), `LOOP UNTIL ${opposite}`]],
    [1, () => ["DO", `IF ${opposite} THEN EXIT DO`, ...inner("EXIT DO"), "LOOP"]],
    [1, () => [`WHILE ${test}`, ...inner(leave), "WEND", labelLine(after)]],
    [
      scope.weight("jumps", 3),
      () => [labelLine(top), ...inner(leave), `IF ${test} THEN GOTO ${top}`, labelLine(after)],
    ],
  );
}

/** A loop whose own statements count, so that only its test bounds the counter. */
export function countingLoop(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  const name = freeCounter(scope);
  const course = courseOf(scope, name);
  const [stays, leaves] = random.pick(
    course.step.startsWith("-")
      ? [
          [">", "<="],
          [">=", "<"],
        ]
      : [
          ["<", ">="],
          ["<=", ">"],
        ],
  );
  const isSometimes = random.chance(0.2);
  const isExact = random.chance(0.15);
  const [test, opposite] = (isExact ? ["<>", "="] : [stays, leaves]).map(
    (it) => `${name} ${it} (${course.to})`,
  );
  const loop = repeated(scope, test, opposite, (exit) => {
    const [body, changes] = loopBody(scope, writeBody, [exit], course);
    const count = `${isSometimes ? `IF ${condition(scope)} THEN ` : ""}${name} = ${name} + ${course.step}`;
    const ends = course.ends && !isSometimes && !isExact && !changes(name);
    return [...(ends ? [] : [fuse(scope, exit)]), body, count];
  });
  return [
    `${name} = ${course.from}`,
    ...loop,
    random.some([[rangeProbe(scope, name, course.counter?.high)]], 0.4),
  ];
}

export function testedLoop(scope: Scope, writeBody: BodyWriter): Piece {
  const test = condition(scope);
  return repeated(scope, test, test, (exit) => [
    fuse(scope, exit),
    loopBody(scope, writeBody, [exit], {})[0],
  ]);
}

/** A total that only the number of passes bounds, and that ends at the edge of its type or just past it. */
export function tally(scope: Scope, writeBody: BodyWriter): Piece {
  const { random } = scope;
  const name = changed(scope);
  const [passes, stride, sign] = [random.between(1, 5), random.between(1, 3), random.pick([1, 1, -1])];
  const excess = typeOf(name) === "!" || scope.dares() ? random.between(0, 2) : 0;
  const isAtEdge = random.chance(0.5);
  const start = isAtEdge ? sign * (LARGEST[typeOf(name)] - passes * stride + excess) : small(scope);
  const counter = scope.write(`t${scope.depth}%`);
  const add = `${name} = ${plus(name, sign * stride)}`;
  const [body, changes] = loopBody(scope, isAtEdge ? () => [] : writeBody, [], { ends: true });
  return [
    `${name} = ${start}`,
    `FOR ${counter} = 1 TO ${passes}`,
    ...(changes(counter) ? [fuse(scope, "EXIT FOR")] : []),
    [[random.chance(0.3) ? `IF ${condition(scope)} THEN ${add}` : add], ...body],
    "NEXT",
    [
      [
        isAtEdge
          ? printed(scope, () => inFull(name))
          : rangeProbe(scope, name, start + sign * (passes * stride - 1)),
      ],
    ],
    [[`${name} = ${isAtEdge ? small(scope) : name}`]],
  ];
}
