import { expect, test } from "vitest";
import { describe } from "../../src/compiler/dialects/describe.js";
import { dialectOf } from "../../src/compiler/dialects/dialect.js";
import { QBASIC, QBASIC_VOCABULARY } from "../../src/compiler/dialects/qbasic/qbasic.js";
import { addressedArguments, walkOwn } from "../../src/compiler/model/accesses.js";
import { showBody } from "./show.js";
import { bind } from "./support.js";

const extended = dialectOf(QBASIC_VOCABULARY, {
  statements: describe({
    FLASH: ["flash(color, times?)", ["draws"]],
    "CALL GRAB": ["grab(x, out image:array, mask:array, count:location)"],
  }),
  functions: describe({
    CLAMP: ["clamp(value!, most): same", ["pure"]],
    "CLAMP/between": ["clampBetween(value!, least, most): same", ["pure", "overload"]],
  }),
});

const bodyOf = (source: string, dialect = extended) =>
  bind(source, {}, {}, dialect).program!.modules[0].main.body;

test("a row is all that a new statement or function needs", () => {
  const shown = showBody(bodyOf("FLASH CLAMP(a, 9), CLAMP(a, 1, 2)"));
  expect(shown).toMatch(/^FLASH\(CLAMP\(.*\), CLAMP\/between\(.*\)\)$/);
  expect(bind("FLASH", {}, {}, extended).diagnostics).toMatchObject([{ hint: "FLASH needs its color." }]);
});

test("another dialect's keywords are names in QBasic", () => {
  expect(bodyOf("flash = clamp", QBASIC)).toMatchObject([{ kind: "assign" }]);
});

test("a library's row says which arguments its SUB fills or reaches by address", () => {
  const call = bodyOf("DIM a(9), b(9)|GRAB x, a(), b(), n").at(-1)!;
  if (call.kind !== "builtin") expect.unreachable();
  const written: string[] = [];
  walkOwn(call, { read() {}, builtin() {}, call() {}, write: ({ name }) => void written.push(name) });
  expect(written).toEqual(["n", "a"]);
  expect(addressedArguments(call)).toMatchObject([{ variable: { name: "n" } }]);
});

test("a program's own SUB hides a library's", () => {
  expect(bodyOf("GRAB 1|SUB GRAB (x)|END SUB")[0].kind).toBe("call");
});

test("a signature gives roles and domains", () => {
  const { POKE } = describe({ POKE: ["poke(offset as address in word, value in 1..25)"] });
  expect(POKE.parameters).toMatchObject([
    { name: "offset", role: "address", domain: [-32768, 65535] },
    { name: "value", role: undefined, domain: [1, 25] },
  ]);
});

test.each(["f(a b)", "f(a in bite)", "f(a as adress)", "f(a:aray)", "f(a): float32", "f"])(
  "the signature %s is refused",
  (signature) => expect(() => describe({ F: [signature] })).toThrow("signature cannot be read"),
);
