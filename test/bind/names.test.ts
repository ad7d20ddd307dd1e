import { describe, expect, test } from "vitest";
import { showVariable } from "./show.js";
import { faultsOf, mainOf, moduleOf, procedureOf, programOf, typeOf, variablesOf } from "./support.js";

const POINT = "TYPE Spot|x AS INTEGER|tag AS STRING * 3|END TYPE";

test.each([
  ["a% + b%", "integer"],
  ["a% * b&", "long"],
  ["a& + b!", "double"],
  ["a% / b%", "single"],
  ["a& ^ b%", "double"],
  ["a% \\ b%", "integer"],
  ["a! MOD b%", "long"],
  ["NOT a!", "long"],
  ["a# < b#", "integer"],
  ["a$ + b$", "string"],
  ["SQR(a%)", "single"],
  ["SQR(a&)", "double"],
  ["INT(a#)", "double"],
])("%s is %s", (source, type) => expect(typeOf(source)).toBe(type));

test.each([
  ["a = a% + A! + a(1): a$ = a$", "a a% a[10] a$"],
  ["DIM b AS INTEGER: b = b%", "b%"],
  ["a = 1: DEFINT A: a = 2", "a a%"],
  ["a.b = 1", "a.b"],
  ["OPTION BASE 1: DIM a(5): b(1, 2) = 0", "a[1 TO 5] b[1 TO 10, 1 TO 10]"],
  ["CONST n = 4: DIM a(-n TO n)", "a[(- const n) TO const n]"],
  ["DIM a(n): REDIM b(5)", "n a[] b[]"],
  ["'$DYNAMIC|DIM a(5)|'$STATIC|DIM b(5)", "a[] b[5]"],
  ["COMMON a(): DIM a(5)", "a[]"],
  ["DEF FNa (x) = x + y", "y"],
  ["SUB s|SHARED t AS LONG|END SUB", "t&"],
])("%s", (source, expected) => expect(variablesOf(source)).toBe(expected));

describe("a DIM that the interpreter runs stays a statement only where that can be told", () => {
  test.each([
    ["DIM a(2 * 3)", ""],
    ["DIM a(2 * 3): REDIM a(9)", "dim a[(2 * 3)]; redim a[9]"],
    ["DIM a(2 * 3): ERASE a", "dim a[(2 * 3)]; ERASE(a[])"],
    ["again: DIM a(2 * 3)", "label again; dim a[(2 * 3)]"],
    ["again: DIM a(6): ERASE a", "label again; ERASE(a[])"],
    ["DIM a(2 * 3): s a()|SUB s (b())|REDIM b(1)|END SUB", "dim a[(2 * 3)]; s(a[])"],
  ])("%s", (source, expected) => expect(mainOf(source)).toBe(expected));

  test("in a procedure", () => {
    expect(procedureOf("SUB s|DIM a(3), b(3)|REDIM b(4)|END SUB")).toBe("dim b[3]; redim b[4]");
  });

  test("the compiler makes any constant bounds static", () => {
    const { main } = programOf("DIM a(2 * 3): ERASE a", {}, { compiled: true }).modules[0];
    expect(main.variables.map(showVariable)).toEqual(["a[(2 * 3)]"]);
  });
});

test("a procedure sees only what is shared", () => {
  const { main, procedures } = moduleOf(
    "DIM SHARED a: b = 1: c = 1|SUB s|SHARED b: STATIC d|PRINT a; b; c|END SUB",
  );
  expect(main.variables.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  expect(procedures[0].variables.map(({ name, storage }) => `${name} ${storage}`)).toEqual([
    "d static",
    "c local",
  ]);
});

test("fields have offsets, and a dot after a record selects one", () => {
  const source = `${POINT}|TYPE Pair|a AS Spot|b AS Spot|END TYPE|DIM p AS Pair, q(2) AS Pair|p.b.x = q(1).A.x% + LEN(p)`;
  expect(mainOf(source)).toBe("p->b->x = (q[1]->a->x + 10)");
  expect(moduleOf(source).recordTypes[1].fields.map(({ offset }) => offset)).toEqual([0, 5]);
});

test.each([
  ["k = 7 \\ 2", "integer", 3],
  ["k% = 2.5", "integer", 2],
  ["k = .1", "single", Math.fround(0.1)],
  ["k = 1 / 3#", "double", 1 / 3],
  ["k = NOT (2 > 1)", "integer", 0],
  ["k = -7 MOD 4", "integer", -3],
  ['k = "a" + "b"', "string", "ab"],
])("CONST %s", (source, type, value) => {
  expect(moduleOf(`DEFLNG K|CONST ${source}`).main.constants).toMatchObject([{ type, value }]);
});

test.each([
  ['a = "x"', "1:1 type-mismatch Type mismatch"],
  ["PRINT SQR(a$)", "1:11 type-mismatch Type mismatch"],
  ["SWAP a, b%", "1:9 type-mismatch Type mismatch"],
  ["PRINT LEFT$(a$)", "1:1 argument-count Argument-count mismatch"],
  ['DIM a AS INTEGER: a$ = ""', "1:19 duplicate-definition Duplicate definition"],
  ["a = 1: DIM a AS INTEGER", "1:12 duplicate-definition Duplicate definition"],
  ["CONST k = 1: k = 2", "1:14 duplicate-definition Duplicate definition"],
  ["s = 1|SUB s|END SUB", "1:1 duplicate-definition Duplicate definition"],
  ["DIM SHARED a|SUB s|DIM a|END SUB", "3:5 duplicate-definition Duplicate definition"],
  ["DIM a(5): REDIM a(6)", "1:17 duplicate-definition Array already dimensioned"],
  ["DIM a(5): a(1, 2) = 0", "1:11 dimensions Wrong number of dimensions"],
  ["DIM a(5 TO 1)", "1:1 dimensions Subscript out of range"],
  ["SUB s|a(1) = 2|END SUB", "2:1 undefined-array Array not defined"],
  ["CONST k = LEN(a$)", "1:1 invalid-constant Invalid constant"],
  ["CONST k = 200 * 200", "1:1 overflow Overflow"],
  ["DIM a AS Spot", "1:10 undefined-type Type not defined"],
  [`${POINT}|DIM p AS Spot: p.z = 1`, "5:16 undefined-field Element not defined"],
  [`${POINT}|DIM p AS Spot: PRINT p`, "5:22 type-mismatch Type mismatch"],
  ["PRINT FNa(1)", "1:7 undefined-function Function not defined"],
  ["GOTO away", "1:6 undefined-label Label not defined"],
  ["away:|SUB s|GOTO away|END SUB", "3:6 undefined-label Label not defined"],
  ["a:|a:", "2:1 duplicate-label Duplicate label"],
  ["EXIT FOR", "1:1 misplaced-statement EXIT not within FOR...NEXT"],
  ["s a%|SUB s (b)|END SUB", "1:1 parameter-type Parameter type mismatch"],
  ["s 1, 2|SUB s (b)|END SUB", "1:1 argument-count Argument-count mismatch"],
])("refuses %s", (source, fault) => expect(faultsOf(source)).toEqual([fault]));

test("a fault in a block's first line does not hide those inside it", () => {
  expect(faultsOf("IF a$ THEN|b = c$|END IF")).toHaveLength(2);
});
