// A routine calls only those written before it, and itself with a depth that falls, so every call returns.
import { body } from "./bodies.js";
import { addVariables, newArray } from "./declarations.js";
import { condition, literal, number, printed, text, variable } from "./expressions.js";
import type { Body, Piece } from "./outline.js";
import { EVERYTHING, labelLine, NUMBER_TYPES, RECORD, type Routine, Scope, typeOf } from "./scope.js";

/** Writes a routine's code, and offers it to the scope's later statements. */
function addRoutine(scope: Scope, head: Pick<Routine, "kind" | "name" | "parameters">, write: () => Piece) {
  const { written, cost } = scope;
  Object.assign(scope, { written: new Set(), cost: 1 });
  const piece = write();
  scope.routines = [...scope.routines, { ...head, written: scope.written, cost: scope.cost }];
  Object.assign(scope, { written, cost });
  return piece;
}

export function subroutine(scope: Scope): Piece {
  const { random } = scope;
  const name = scope.newLabel();
  return addRoutine(scope, { kind: "GOSUB", name, parameters: [] }, () => {
    const result = `result! = ${random.pick(["INT(RND * given%) + 1", "given% * 2", "result! + given%", number(scope, 1)])}`;
    const statements = scope.inside({ exits: ["RETURN"] }, () => body(scope, 1, 4));
    return [labelLine(name), [...statements, ...random.some([[result]], 0.7)], "RETURN"];
  });
}

export function definedFunction(main: Scope): Piece {
  const { random, plan } = main;
  const name = `FNcalc${plan.serial()}${random.pick(NUMBER_TYPES)}`;
  // A parameter may hide a variable of the module.
  const parameters = [random.chance(0.3) ? random.pick(main.numbers) : `v${random.pick(NUMBER_TYPES)}`];
  const scope = Object.assign(new Scope(plan), {
    numbers: [...main.numbers, ...parameters, ...parameters],
    parameters,
    routines: main.routines,
    // Its FOR loops share their counters with the module's, which must not be open at a call.
    depth: 10,
  });
  const head = `DEF ${name} (${parameters[0]})`;
  const piece = addRoutine(scope, { kind: "DEF", name, parameters }, () =>
    random.chance(0.6)
      ? [`${head} = ${number(scope)}`]
      : [
          head,
          scope.inside({ exits: ["EXIT DEF"] }, () => body(scope, 1, 3)),
          [[`${name} = ${number(scope)}`]],
          "END DEF",
        ],
  );
  main.routines = scope.routines;
  return piece;
}

function addParameters(scope: Scope, shared: Scope) {
  const { random, plan } = scope;
  // The types of shared variables come up often, so that a parameter can be one of them.
  const type = () =>
    random.chance(0.5) && shared.numbers.length > 0
      ? typeOf(random.pick(shared.numbers))
      : random.pick(NUMBER_TYPES);
  const numbers = random.several(0, 3, (index) => `p${index}${type()}`);
  const strings = random.some(["words$"], scope.weight("strings", 0.3));
  const records = random.some(["it"], scope.weight("records", 0.4));
  const model = random.pick(
    shared.arrays.filter((array) => array.bounds.length === 1 && array.type !== RECORD),
  );
  const arrays = model && random.chance(0.4) ? [{ ...model, name: `items${model.type}` }] : [];
  scope.numbers.push(...numbers, ...numbers);
  scope.strings.push(...strings);
  scope.records.push(...records);
  scope.arrays.push(...arrays);
  scope.aliased = new Set([...numbers, ...shared.numbers]);
  scope.parameters = [
    ...numbers,
    ...strings,
    ...records.map((it) => it + RECORD),
    ...arrays.map(({ name }) => `${name}()`),
  ];
  if (random.chance(plan.uses.has("long") ? 0 : 0.25)) scope.parameters.push("depth%");
}

/** A call of the procedure from within itself, with its parameters in another order where their types allow. */
function recursion(
  scope: Scope,
  { kind, name, parameters }: Pick<Routine, "kind" | "name" | "parameters">,
): Body {
  const given = parameters.map((parameter) => {
    if (parameter === "depth%") return "depth% - 1";
    const others = scope.numbers.filter((other) => typeOf(other) === typeOf(parameter));
    return scope.random.pick(others) ?? parameter.replace(RECORD, "");
  });
  scope.write(EVERYTHING);
  const called = `${name}(${given.join(", ")})`;
  const use = name.endsWith("$")
    ? `unread$ = ${called}`
    : `${variable(scope)} = ${called} + ${variable(scope)}`;
  return [[`IF depth% > 0 THEN ${kind === "SUB" ? `CALL ${called}` : use}`]];
}

/** `shared` holds what DIM SHARED declares. Gives the procedure's DECLARE and its code. */
export function procedure(main: Scope, shared: Scope, size: number): [Piece, Piece] {
  const { random, plan } = main;
  const kind = random.pick(["SUB", "SUB", "FUNCTION"] as const);
  const type = random.chance(main.weight("strings", 0.2)) ? "$" : random.pick(NUMBER_TYPES);
  const name = kind === "SUB" ? `Act${plan.serial()}` : `Find${plan.serial()}${type}`;
  const scope = new Scope(plan);
  addVariables(scope, "my");
  const kept = random.some(scope.numbers, 0.15);
  addParameters(scope, shared);
  const borrowed = random.some(
    main.numbers.filter((it) => !shared.numbers.includes(it)),
    0.15,
  );
  for (const variableName of borrowed) scope.aliased.add(variableName);
  scope.numbers.push(...shared.numbers, ...borrowed);
  scope.strings.push(...shared.strings);
  scope.flags.push(...shared.flags);
  scope.arrays.push(...shared.arrays);
  scope.records.push(...shared.records);
  scope.routines = main.routines.filter((routine) => routine.kind !== "GOSUB");

  const isStatic = random.chance(0.2);
  // A call of itself may pass what it keeps for a parameter.
  for (const variableName of isStatic ? scope.numbers : kept) scope.aliased.add(variableName);
  const declarations = [...borrowed.map((it) => `SHARED ${it}`), ...kept.map((it) => `STATIC ${it}`)];
  if (!isStatic && random.chance(scope.weight("arrays", 0.25))) {
    const [array, lines] = newArray(plan, "DIM");
    scope.arrays.push(array);
    declarations.push(...(lines as string[]));
  }
  const head = { kind, name, parameters: scope.parameters };
  const signature = `${kind} ${name} (${scope.parameters.join(", ")})`;
  const setResult = (): Body => {
    if (kind === "SUB") return [];
    if (type === "$") return [[`${name} = ${text(scope)}`]];
    const either = `IF ${condition(scope)} THEN ${name} = ${random.pick(["1", "-1"])} ELSE ${name} = 0`;
    return [[random.chance(0.3) ? either : `${name} = ${number(scope)}`]];
  };
  const code = addRoutine(scope, head, () => {
    const subroutines = random.several(0, random.chance(scope.weight("gosubs", 0.4)) ? 2 : 0, () =>
      subroutine(scope),
    );
    scope.exits = [`EXIT ${kind}`];
    const statements = [...(random.chance(0.3) ? setResult() : []), ...body(scope, 1, size)];
    if (scope.parameters.includes("depth%")) {
      statements.push(...recursion(scope, head), ...body(scope, 1, 2));
      scope.cost *= 3;
    }
    statements.push(...setResult());
    const end = subroutines.length > 0 ? [`EXIT ${kind}`, subroutines] : [];
    return [signature + (isStatic ? " STATIC" : ""), ...declarations, statements, ...end, `END ${kind}`];
  });
  main.routines.push(scope.routines.at(-1)!);
  return [[`DECLARE ${signature}`], code];
}

const MOST_ERRORS = 40;

/** A handler that shows what it can see, may mend a variable, and resumes in one of the ways that there are. */
export function handler(main: Scope, label: string, recovery: string): Piece {
  const { random, plan } = main;
  const report = printed(main, () => `"Error"; ERR; ERL; ${random.some(main.numbers, 0.4).join("; ")}`);
  const mending = random
    .some(plan.mended, 0.7)
    .map((name) => [`${name} = ${random.chance(0.9) ? random.between(0, 3) : literal(main)}`]);
  const resumptions = [
    ["IF errors% MOD 3 = 1 THEN RESUME"],
    [`IF errors% MOD 4 = ${random.between(0, 3)} THEN RESUME ${recovery}`],
  ];
  return [
    labelLine(label),
    `errors% = errors% + 1: IF errors% > ${MOST_ERRORS} THEN END`,
    [...random.some([[report]], 0.85), ...mending, ...random.some(resumptions, 0.3)],
    random.chance(0.9) ? "RESUME NEXT" : `RESUME ${recovery}`,
  ];
}
