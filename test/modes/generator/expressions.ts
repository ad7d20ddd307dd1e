import {
  type ArrayInfo,
  FIELDS,
  NUMBER_TYPES,
  OUTPUT,
  RECORD,
  type Routine,
  type Scope,
  typeOf,
} from "./scope.js";

const EDGES = ["32767", "32766", "-32767", "-32768", "32768", "16384", "181", "182", "255", "256", "65535"];
const WIDE_EDGES = ["16777215", "16777216!", "16777217", "-16777216!", "2147483647", "46341", "1E+38"];
const FRACTIONS = [".5", "1.5", "2.5", "-.5", "-1.5", ".25", ".1", ".3", "3.49", ".1#", "4.5#"];
const WORDS = ['""', '"a"', '"b"', '"p"', '"z"', '"rat"', '"Orc"', '"12"'];
export const RELATIONS = ["=", "<>", "<", "<=", ">", ">="];
/** How many statements the calls from one place may run. */
const CALL_BUDGET = 1500;

export const small = ({ random }: Scope) =>
  random.chance(0.8) ? random.between(0, 6) : random.between(-4, 12);
export const word = ({ random }: Scope) => random.pick(WORDS);
export const plus = (term: string, offset: number) =>
  offset === 0 ? term : `${term} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`;

export function literal(scope: Scope): string {
  const { random, plan } = scope;
  if (scope.dares()) return random.pick(random.chance(0.7) ? EDGES : [...WIDE_EDGES, "32767.5", "-32768.5"]);
  return random.oneOf(
    [10, () => String(small(scope))],
    [1, () => random.pick([...plan.constants.keys()])],
    [scope.weight("fractions", 3), () => random.pick(FRACTIONS)],
  );
}

/** A numeric variable to read. */
export function variable(scope: Scope) {
  const { random, counters } = scope;
  return counters.length > 0 && random.chance(0.3) ? random.pick(counters).name : random.pick(scope.numbers);
}

/** A numeric variable to change, which is seldom a loop's counter. */
export function changed(scope: Scope) {
  const free = scope.numbers.filter((name) => !scope.counters.some((counter) => counter.name === name));
  return scope.write(scope.random.pick(free.length > 0 && scope.random.chance(0.93) ? free : scope.numbers));
}

export function subscript(scope: Scope, [low, high]: [number, number]): string {
  const { random } = scope;
  const size = high - low + 1 + scope.slip();
  const fitting = scope.counters.filter((counter) => counter.high - counter.low < size);
  return random.oneOf(
    [4, () => String(random.between(low, low + size - 1))],
    [fitting.length * 8, () => ((counter) => plus(counter.name, low - counter.low))(random.pick(fitting))],
    [2, () => plus(`ABS(${variable(scope)}) MOD ${size}`, low)],
    [1, () => plus(`(${variable(scope)} AND ${size - 1})`, low)],
    [1, () => plus(`INT(RND * ${size})`, low)],
    [0.5, () => plus(`RND * ${size - 1}`, low)],
    [0.5, () => plus(`-(${comparison(scope, 0)})`, low)],
    [scope.plan.risk * 8, () => random.pick([variable(scope), plus(`${variable(scope)} MOD ${size}`, low)])],
  );
}

/** `first` is the first subscript, if the caller has one. */
export function element(scope: Scope, array: ArrayInfo, first?: string) {
  const subscripts = array.bounds.map((bounds, index) => (index === 0 && first) || subscript(scope, bounds));
  return `${array.name}(${subscripts.join(", ")})`;
}

export function elementOfType(scope: Scope, type: string) {
  const array = scope.random.pick(scope.arrays.filter((candidate) => candidate.type === type));
  return array && element(scope, array);
}

export function record(scope: Scope): string | undefined {
  return (scope.random.chance(0.6) && elementOfType(scope, RECORD)) || scope.random.pick(scope.records);
}

/** An element or a field of the given type, if there is one. */
export function member(scope: Scope, type = scope.random.pick(NUMBER_TYPES)) {
  const owner = scope.random.chance(0.35) && record(scope);
  const field = Object.keys(FIELDS).find((name) => FIELDS[name] === type);
  // A fixed-length string is no place for a string of any length.
  return owner && type !== "$" ? `${owner}.${field}` : elementOfType(scope, type);
}

/** Something of the given type to store in, if there is one. */
export function target(scope: Scope, type: string) {
  const name = scope.random.pick([...scope.numbers, ...scope.strings].filter((it) => typeOf(it) === type));
  return (scope.random.chance(0.3) && member(scope, type)) || (name && scope.write(name));
}

function argumentFor(scope: Scope, routine: Routine, parameter: string, earlier: string[]) {
  const { random } = scope;
  if (parameter === "depth%") return String(random.between(0, 2));
  if (parameter.endsWith(RECORD)) return record(scope);
  if (parameter.endsWith("()")) {
    const fits = ({ type, bounds }: ArrayInfo) => type === parameter.at(-3) && bounds.length === 1;
    const array = random.pick(scope.arrays.filter(fits));
    return array && `${array.name}()`;
  }
  const type = typeOf(parameter);
  const twin = earlier.find((_, index) => typeOf(routine.parameters[index]) === type);
  if (twin && random.chance(0.3)) return twin;
  const place = random.chance(0.6) && target(scope, type);
  return place || `(${type === "$" ? text(scope, 0) : number(scope, random.between(0, 1))})`;
}

/** Picks a routine that is cheap enough to call here, and its arguments. */
export function call(scope: Scope, isWanted: (routine: Routine) => boolean) {
  const routine = scope.random.pick(
    scope.routines.filter((candidate) => isWanted(candidate) && candidate.cost * scope.trips < CALL_BUDGET),
  );
  if (!routine || scope.depth > 6) return undefined;
  const given: string[] = [];
  for (const parameter of routine.parameters) {
    const argument = scope.inside({}, () => argumentFor(scope, routine, parameter, given));
    if (!argument) return undefined;
    given.push(argument);
  }
  for (const name of routine.written) scope.write(name);
  scope.cost += routine.cost * scope.trips;
  return given.length > 0 ? `${routine.name}(${given.join(", ")})` : routine.name;
}

const functionCall = (scope: Scope, isString: boolean) =>
  call(scope, ({ kind, name }) => ["FUNCTION", "DEF"].includes(kind) && name.endsWith("$") === isString);

function divisor(scope: Scope) {
  if (scope.dares()) return variable(scope);
  return scope.random.pick(["2", "2", "3", "4", "-2", "7", "10", `(ABS(${variable(scope)}) + 1)`]);
}

export function number(scope: Scope, depth = 2): string {
  const { random } = scope;
  const inner = () => number(scope, depth - 1);
  const operand = () => ((made) => (/^-| /.test(made) ? `(${made})` : made))(inner());
  if (depth <= 0)
    return random.oneOf([6, () => variable(scope)], [3, () => literal(scope)], [2, () => member(scope)]);
  return random.oneOf(
    [6, () => number(scope, 0)],
    [7, () => `${operand()} ${random.pick(["+", "-"])} ${operand()}`],
    [2, () => `${operand()} * ${random.chance(0.3) ? operand() : literal(scope)}`],
    [3, () => `${operand()} ${random.pick(["\\", "MOD"])} ${divisor(scope)}`],
    [scope.weight("fractions", 2), () => `${operand()} / ${divisor(scope)}`],
    [1, () => `INT(${operand()} / ${divisor(scope)})`],
    [1.5, () => `${operand()} ${random.pick(["AND", "AND", "OR", "XOR"])} ${operand()}`],
    [1, () => `${random.pick(["-", "NOT "])}${operand()}`],
    [3, () => `${random.pick(["ABS", "SGN", "INT", "FIX", "CINT", "CLNG", "CSNG", "CDBL"])}(${inner()})`],
    [2, () => plus(`INT(RND * ${random.chance(0.7) ? small(scope) : operand()})`, small(scope))],
    [scope.weight("fractions", 0.5), () => `RND * ${operand()}`],
    [scope.weight("fractions", 0.3), () => `SQR(${scope.dares() ? inner() : `ABS(${inner()})`})`],
    [1, () => `(${comparison(scope, depth - 1)})`],
    [0.1, () => random.pick(scope.flags)?.name],
    [4, () => functionCall(scope, false)],
    [scope.weight("strings", 1), () => `${random.pick(["LEN", "VAL"])}(${text(scope, depth - 1)})`],
    [scope.weight("strings", 0.3), () => `INSTR(${text(scope, 0)}, ${word(scope)})`],
    [scope.weight("strings", 0.3), () => `ASC(${text(scope, 0)}${scope.dares() ? "" : ' + "!"'})`],
    [
      0.3,
      () => ((array) => array && `${random.pick(["L", "U"])}BOUND(${array.name})`)(random.pick(scope.arrays)),
    ],
  );
}

export function text(scope: Scope, depth = 1): string {
  const { random } = scope;
  const inner = () => text(scope, depth - 1);
  if (depth <= 0)
    return random.oneOf(
      [3, () => random.pick(scope.strings)],
      [2, () => word(scope)],
      [2, () => member(scope, "$")],
    );
  return random.oneOf(
    [4, inner],
    [2, () => `${random.pick(["LEFT$", "RIGHT$"])}(${inner()} + ${inner()}, ${subscript(scope, [0, 6])})`],
    [1, () => `MID$(${inner()}, ${subscript(scope, [1 - scope.slip(), 3])}, 2)`],
    [1, () => `CHR$(${subscript(scope, [97, 122])})`],
    [1, () => `STR$(SGN(${variable(scope)}))`],
    [1, () => `UCASE$(${inner()})`],
    [1, () => ((owner) => owner && `${owner}.tag`)(record(scope))],
    [2, () => functionCall(scope, true)],
  );
}

function comparison(scope: Scope, depth: number): string {
  const { random } = scope;
  const relation = random.pick(RELATIONS);
  return random.oneOf(
    [6, () => `${variable(scope)} ${relation} ${literal(scope)}`],
    [1, () => `${literal(scope)} ${relation} ${variable(scope)}`],
    [2, () => `${variable(scope)} ${relation} ${variable(scope)}`],
    [depth * 2, () => `(${number(scope, depth)}) ${relation} (${number(scope, depth)})`],
    [depth, () => `RND ${random.pick(["<", ">="])} ${random.pick([".3", ".5", ".9"])}`],
    [scope.weight("strings", depth), () => `${text(scope, 0)} ${relation} ${text(scope, depth)}`],
  );
}

export function condition(scope: Scope, depth = 1): string {
  const { random } = scope;
  const inner = () => condition(scope, depth - 1);
  const flagTest = ({ name, on }: Scope["flags"][number]) =>
    random.pick([
      name,
      name,
      `${name} = ${on}`,
      `${name} = 0`,
      `${name} <> ${on}`,
      `NOT ${name}`,
      `${name} > 0`,
    ]);
  return random.oneOf(
    [8, () => comparison(scope, 1)],
    [depth * 3, () => `${inner()} ${random.pick(["AND", "AND", "OR", "OR", "XOR"])} ${inner()}`],
    [depth, () => `NOT (${inner()})`],
    [0.7, () => variable(scope)],
    [scope.flags.length * 2, () => flagTest(random.pick(scope.flags))],
  );
}

/** A PRINT of what `make` gives. A function that prints is called apart, as BASICs differ on its place in a list. */
export function printed(scope: Scope, make: () => string) {
  const routines = scope.routines;
  scope.routines = routines.filter(({ written }) => !written.has(OUTPUT));
  const list = make();
  scope.routines = routines;
  scope.write(OUTPUT);
  return `PRINT ${list}`;
}

/** PRINT gives a SINGLE seven digits, which would hide a rounding that is missing. */
export const inFull = (name: string) =>
  /!|\.speed$/.test(name) && !name.includes("$") ? `CDBL(${name})` : name;
