import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { format } from "prettier";
import { expect, test } from "vitest";
import { printModule } from "../../src/print/print-module.js";
import { sourceMap } from "../../src/print/source-map.js";
import { tidyModule } from "../../src/tidy/tidy-module.js";
import { assign, binary, call, choices, fn, id, local, num, run, text, when } from "./trees.js";

const print = (tree, language = "typescript") => printModule(tree, { language, mappings: true }).text;
function load(tree, require) {
  const exports = {};
  // oxlint-disable-next-line no-implied-eval -- running the output is the test
  new Function("require", "exports", print(tree, "script"))(require, exports);
  return exports;
}

function randomStatement(seed) {
  const { below, pick, oneOf, some } = choices(seed);
  const name = () => pick(["x", "int", "score", "playerPosition", "numberOfRemainingEnemies"]);
  const method = (object, depth) => ({
    kind: "call",
    callee: { kind: "member", object, property: "get" },
    args: some(2, () => value(depth)),
  });
  const field = (depth) => ({
    kind: "member",
    object: below(2) ? id(name()) : method(id(name()), depth),
    property: name(),
  });
  const operators = ["+", "-", "*", "/", "%", "**", "&", "|", ">>", "===", "<=", "&&", "||", "??"];
  const value = (depth) =>
    depth-- <= 0
      ? oneOf(
          () => id(name()),
          () => num(below(999)),
          () => text(pick(["a", "it's", 'say "hello" to all of them'])),
        )
      : oneOf(
          () => binary(value(depth), pick(operators), value(depth)),
          () => binary(value(depth), pick(operators), value(0)),
          () => call(name(), ...some(3, () => value(depth))),
          () => method(below(2) ? id(name()) : field(depth), depth),
          () => field(depth),
          () => ({ kind: "unary", operator: pick(["-", "!", "~"]), operand: value(depth) }),
          () => ({ kind: "await", operand: call(name(), value(depth)) }),
          () => ({ kind: "as", operand: id(name()), type: "string" }),
          () => ({ kind: "conditional", test: value(depth), consequent: value(depth), alternate: value(0) }),
          () =>
            call("attempt", {
              kind: "arrow",
              async: false,
              body: oneOf(
                () => call(name(), value(0), value(0)),
                () => assign(id(name()), value(0)),
                () => [run(call("cls"))],
              ),
            }),
          () => call(name(), value(0), { kind: "array", elements: some(30, () => num(below(999))) }),
          () =>
            call(name(), value(0), {
              kind: "object",
              properties: some(3, () => ({ key: name(), value: value(0) })),
            }),
        );
  const body = (depth) => some(3, () => statement(depth));
  const statement = (depth) => ({
    trailing: below(6) ? undefined : "note",
    ...(depth-- <= 0
      ? oneOf(
          () => run(call(name(), value(2), value(1))),
          () => run(assign(below(2) ? id(name()) : field(1), value(3))),
          () => local(name(), value(3)),
          () => ({ kind: "return", value: value(3) }),
          () => pick([{ kind: "blank" }, { kind: "comment", text: "remark" }]),
        )
      : oneOf(
          () => when(value(3), body(0), below(2) ? [] : body(depth)),
          () => ({
            kind: pick(["while", "doWhile", "block"]),
            label: pick([undefined, `outer${depth}`]),
            test: value(2),
            body: body(depth),
          }),
          () => ({
            kind: "for",
            init: local(name(), value(1)),
            test: value(2),
            update: assign(id(name()), value(0), "+="),
            body: body(0),
          }),
          () => ({
            kind: "switch",
            selector: value(1),
            cases: some(2, () => ({ tests: [num(1)], trailing: pick([undefined, "case"]), body: body(0) })),
          }),
        )),
  });
  return statement(below(3));
}

test("random trees come out as prettier would leave them", async () => {
  for (let seed = 1; seed <= 400; seed++) {
    const printed = print([{ ...fn("main", [randomStatement(seed * 7919)]), async: true }]);
    expect.soft(printed).toBe(await format(printed, { parser: "typescript" }));
  }
}, 60_000);

test("strings and comments stay text", () => {
  const hostile =
    "*/ ` ${x} </script> <!-- \u2028 \r\n \x001 \x1b \\ ' \" @ts-ignore prettier-ignore sourceMappingURL=x";
  const value = {
    kind: "array",
    elements: [text(hostile), { kind: "template", parts: [hostile, "$", "{"] }],
  };
  const tree = [
    {
      ...fn("main", [
        { kind: "comment", text: hostile },
        { kind: "return", value },
      ]),
      doc: [hostile],
    },
  ];
  expect(load(tree).main()).toEqual([hostile, `${hostile}\${`]);
  expect(print(tree)).not.toMatch(/<\/script|<!--|\u2028|(\/\/|\/\*).*(@ts-|prettier-ignore|URL=)/);
});

test("a script looks up a sibling's names when it uses them", () => {
  const sibling = {};
  const names = [{ name: "later", typeOnly: false }];
  const tree = [
    { kind: "import", from: "./other.js", names },
    fn("main", [{ kind: "return", value: call("later") }]),
  ];
  const { main } = load(tree, () => sibling);
  sibling.later = () => 7;
  expect(main()).toBe(7);
});

test("a source map leads from a statement to its BASIC", () => {
  const span = { file: "A.BAS", line: 9, column: 4, length: 3 };
  const tree = [fn("main", [run(call("attempt", { kind: "arrow", body: [{ ...run(call("cls")), span }] }))])];
  const { mappings } = printModule(tree, { language: "typescript", mappings: true });
  const map = new TraceMap(sourceMap({ name: "a.ts", mappings }, [{ name: "A.BAS", text: "CLS" }]));
  expect(originalPositionFor(map, { line: 3, column: 4 })).toMatchObject({
    source: "A.BAS",
    line: 9,
    column: 3,
  });
});

test("a thousand arms and a thousand terms", () => {
  let sum = id("x");
  let chain = [];
  for (let n = 0; n < 1000; n++) {
    sum = binary(sum, "+", num(1));
    chain = [when(binary(id("x"), "===", num(n)), [run(assign(id("x"), num(n + 5)))], chain)];
  }
  const tree = tidyModule([
    fn("main", [local("x", num(0)), ...chain, { kind: "return", value: sum }], "number"),
  ]);
  expect(print(tree).split("else if")).toHaveLength(1000);
  expect(load(tree).main()).toBe(1005);
});
