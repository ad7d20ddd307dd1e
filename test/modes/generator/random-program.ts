import { body } from "./bodies.js";
import { addVariables, dataLines, newArray, RECORD_TYPE } from "./declarations.js";
import { condition, inFull, literal, printed } from "./expressions.js";
import { banner, printAll } from "./idioms.js";
import { fuse } from "./loops.js";
import type { Body, Piece } from "./outline.js";
import { Random } from "./random.js";
import { definedFunction, handler, procedure, subroutine } from "./routines.js";
import { type Feature, FEATURES, labelLine, type Plan, RECORD, Scope } from "./scope.js";

function planFor(seed: number): Plan {
  const random = new Random(seed);
  const uses = new Set((Object.keys(FEATURES) as Feature[]).filter((it) => random.chance(FEATURES[it])));
  // Without a handler the first failure ends the run, and what follows it is not tested.
  const risk = random.pick(uses.has("handlers") ? [0.02, 0.08, 0.2] : [0.005, 0.02, 0.06]);
  const constants = new Map(
    random.several(0, 2, (index) => [`LIMIT${index}`, random.between(1, 6)] as const),
  );
  let serial = 0;
  return {
    random,
    uses,
    risk: uses.has("long") ? risk / 8 : risk,
    constants,
    mended: [],
    serial: () => ++serial,
  };
}

/** Declares the module's variables, and notes in `shared` those that procedures see too. */
function declare(main: Scope, shared: Scope): Body {
  const { random, plan } = main;
  const shares = () => random.chance(main.weight("procedures", 0.5));
  const pieces: Body = [...plan.constants].map(([name, value]) => [`CONST ${name} = ${value}`]);
  addVariables(main, "");
  shared.numbers = main.numbers.filter(shares);
  shared.strings = main.strings.filter(shares);
  shared.flags = main.flags.filter(shares);
  for (const name of [...shared.numbers, ...shared.strings, ...shared.flags.map((flag) => flag.name)])
    pieces.push([`DIM SHARED ${name}`]);
  if (plan.uses.has("records")) {
    main.records = shared.records = ["hero"];
    pieces.push([`DIM SHARED hero${RECORD}`]);
  }
  for (let left = main.weight("arrays", random.between(1, 3)); left > 0; left--) {
    const isShared = shares();
    const [array, lines] = newArray(plan, isShared ? "DIM SHARED" : "DIM");
    main.arrays.push(array);
    if (isShared) shared.arrays.push(array);
    pieces.push(lines);
  }
  return pieces;
}

/** Parts that jump to each other in any order, until one has been entered too often. */
function scenes(main: Scope): Piece {
  const { random } = main;
  const [labels, end] = [random.several(2, 4, () => main.newLabel()), main.newLabel()];
  const exits = [...labels, end].map((label) => `GOTO ${label}`);
  const scene = (label: string): Piece => [
    labelLine(label),
    fuse(main, `GOTO ${end}`),
    main.inside({ exits, trips: 9 }, () => [
      [printed(main, () => `"*** ROOM ${label} ***"`)],
      ...body(main, 1, 4),
      ...random.several(1, 3, () => [`IF ${condition(main)} THEN ${random.pick(exits)}`]),
      ...random.some([[random.pick(exits)]], 0.6),
    ]),
  ];
  return [...labels.flatMap(scene), labelLine(end)];
}

/** Well over 80 statements between banners, which may also be the body of a loop. */
function longStretch(main: Scope): Piece {
  const isLoop = main.random.chance(0.4);
  main.trips = isLoop ? 2 : 1;
  const sections = main.random.several(6, 9, () => [[banner(main)], ...body(main, 4, 8)]).flat();
  main.trips = 1;
  return isLoop ? ["FOR round% = 1 TO 2", sections, "NEXT"] : [sections];
}

function clear(main: Scope): Piece {
  const dynamic = main.arrays.filter(({ isDynamic }) => isDynamic);
  return [
    "CLEAR",
    ...dynamic.map(({ name, shape, type }) => `REDIM ${name}(${shape})${type === RECORD ? RECORD : ""}`),
  ];
}

/** A program that always ends, as an outline that can be shrunk. */
export function randomProgram(seed: number) {
  const plan = planFor(seed);
  const { random, uses } = plan;
  const [main, shared] = [new Scope(plan), new Scope(plan)];
  const declarations = declare(main, shared);
  const handlers = random.several(uses.has("handlers") ? 1 : 0, main.weight("handlers", 2), () =>
    main.newLabel(),
  );
  if (handlers.length > 0) plan.mended = random.some(main.numbers, 0.25);

  const several = <T>(feature: Feature, make: () => T) =>
    uses.has(feature) ? random.several(1, 3, make) : [];
  const functions = several("definedFunctions", () => definedFunction(main));
  const procedures = several("procedures", () =>
    procedure(main, shared, random.chance(main.weight("long", 0.3)) ? 60 : 4),
  );
  const subroutines = several("gosubs", () => subroutine(main));

  main.ownsArrays = true;
  const arming = (): Body => (handlers.length > 0 ? [[`ON ERROR GOTO ${random.pick(handlers)}`]] : []);
  const start = random.some(main.numbers, 0.6).map((name) => [`${name} = ${literal(main)}`]);
  const statements = [...start, ...body(main, 0, 1), ...arming(), ...body(main, 2, 6)];
  if (uses.has("clear")) statements.push(clear(main), ...arming());
  if (uses.has("long")) statements.push(longStretch(main));
  if (uses.has("scenes")) statements.push(scenes(main));
  // A RESUME leads to no place before the CLEAR, which would make the handler lose count.
  const recovery = main.newLabel();
  if (handlers.length > 0) {
    const change = random.pick([[], arming(), [["ON ERROR GOTO 0"]]]);
    statements.push(...change, ...body(main, 0, 2), [labelLine(recovery)]);
  }
  // What is left unprinted is dead at the end.
  const last = random.some([...main.numbers, ...main.strings], 0.7).map((name) => [`PRINT ${inFull(name)}`]);
  statements.push(
    ...body(main, 1, 3),
    ...last,
    ...random.some(main.arrays, 0.7).map((it) => printAll(main, it)),
  );

  const outline: Body = [
    ...(uses.has("records") ? [RECORD_TYPE] : []),
    ...procedures.map(([declaration]) => declaration),
    ...declarations,
    ...functions,
    [statements, "END"],
    ...subroutines,
    ...handlers.map((label) => handler(main, label, recovery)),
    ...(uses.has("data") ? [dataLines(main)] : []),
    ...procedures.map(([, code]) => code),
  ];
  return { outline, uses };
}
