import { expect, test } from "vitest";
import { showVariable } from "./show.js";
import { codesOf, mainOf, programOf } from "./support.js";

const TYPE = "TYPE t|x AS LONG|END TYPE";
const project = (library: string) => ({ "MAIN.MAK": "MAIN.BAS|LIB.BAS", "LIB.BAS": library });

test("modules share procedures, TYPEs and COMMON by position", () => {
  const [main, library] = programOf(
    `${TYPE}|DECLARE SUB s (r AS t)|COMMON SHARED score%|DIM r AS t|s r`,
    project(`${TYPE}|COMMON SHARED points%|SUB s (r AS t)|points% = r.x|END SUB`),
  ).modules;
  expect(main.main.body).toMatchObject([{ routine: library.procedures[0] }]);
  expect(library.common[0]).toBe(main.common[0]);
  expect(library.procedures[0].body).toMatchObject([{ target: { variable: { name: "score" } } }]);
  expect([library.recordTypes, library.main.variables]).toEqual([[], []]);
});

test("COMMON variables of different types are kept apart, with a warning", () => {
  expect(codesOf("COMMON a%", project("COMMON a$"))).toEqual(["unsupported-common"]);
});

test("another module's FUNCTION needs a DECLARE", () => {
  const files = project("FUNCTION f|END FUNCTION");
  expect(mainOf("a = f", files)).toBe("a = f");
  expect(mainOf("DECLARE FUNCTION f ()|a = f", files)).toBe("a = f()");
});

test("a missing module is named", () => {
  expect(codesOf("CLS", { "MAIN.MAK": "MAIN.BAS|LIB.BAS" })).toEqual(["missing-module"]);
});

test("a procedure with no source is typed by its DECLARE, or else by its first call", () => {
  const source =
    "DECLARE FUNCTION f& (BYVAL n%, a AS ANY)|DECLARE SUB unused ()|DIM b(1)|CALL s(f(1, c#), b())|CALL s(2&, b())";
  const { missing } = programOf(source);
  expect(missing.map(({ name, parameters }) => [name, ...parameters.map(showVariable)].join(" "))).toEqual([
    "f n% a#",
    "s argument1& argument2[]",
  ]);
  expect(codesOf(source)).toEqual(["missing-procedure", "missing-procedure"]);
});

test("what a missing include may have declared is missing, not wrong", () => {
  const source = "'$INCLUDE: 'GFX.BI'|DIM s AS Sprite|Blit 1|a = Pixel(1, 2)|b(1) = 2";
  expect(mainOf(source)).toBe("unsupported; Blit(1); a = Pixel(1, 2); b[1] = 2");
  expect(codesOf(source)).toEqual([
    "missing-include",
    "unsupported-statement",
    "missing-procedure",
    "missing-procedure",
  ]);
});
