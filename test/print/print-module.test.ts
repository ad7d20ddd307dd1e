import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { format } from "prettier";
import { expect, test } from "vitest";
import { printModule } from "../../src/compiler/print/print-module.js";
import { sourceMap } from "../../src/compiler/print/source-map.js";
import { tidyModule } from "../../src/compiler/tidy/tidy-module.js";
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

test("a function within a template leaves the statements in it on one line", () => {
  const inner = {
    kind: "call",
    callee: { kind: "arrow", async: false, body: [run(call("show", num(1)))] },
    args: [],
  };
  expect(print([run(call("show", { kind: "template", parts: ["a", inner] }))])).toContain("show(1);");
});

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

test("a module's declarations, tables and remarks come out as prettier would leave them", async () => {
  const words = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"].map(
    (word) => `${word}Value`,
  );
  const array = (elements, remarks) => ({ kind: "array", elements, remarks });
  const row = (length) => array(Array.from({ length }, (_, index) => num(index * 37)));
  const remarks = { leading: ["above"], trailing: "beside" };
  const typed = words.map((name) => ({ name, type: "number" }));
  const properties = [
    { key: "start", value: array([row(3), row(40)], [undefined, remarks]), ...remarks },
    { key: "a", value: array([num(1), num(2), num(3)], [undefined, { leading: ["above"] }]) },
    { key: "b", value: array([row(30)], [remarks]) },
    { key: "c", value: array([num(1), num(2)], [remarks]) },
  ];
  const template = { kind: "template", parts: words.flatMap((word) => [" ", id(word)]) };
  const all = words.map(id).reduce((left, right) => binary(left, "&&", right));
  const tuple = `[${[...words, ...words].map(() => "number").join(", ")}]`;
  const printed = print([
    {
      kind: "import",
      from: "qb2ts/runtime",
      names: words.map((name, index) => ({ name, typeOnly: index === 2 })),
    },
    {
      kind: "interface",
      name: "Ball",
      exported: true,
      doc: ["One.", "", " Two."],
      members: [{ ...typed[0], ...remarks }, typed[1]],
    },
    local("data", { ...call("DataTable", { kind: "object", properties }), kind: "new" }),
    { ...fn("empty", []), doc: ["Nothing."], parameters: typed },
    {
      ...fn(
        "wide",
        [{ kind: "comment", text: "a" }, { kind: "blank" }, { kind: "comment", text: "b" }],
        tuple,
      ),
      parameters: [typed[0]],
    },
    fn("main", [
      local(words, call("input", text("Name? "))),
      run(assign(array(words.slice(0, 3).map(id)), call("move", ...words.map(id)))),
      run(assign(array(words.map(id)), call("move", id("x")))),
      run(call("print", template)),
      local("line", template),
      when({ kind: "unary", operator: "!", operand: all }, [{ kind: "return" }]),
      { kind: "while", test: { kind: "unary", operator: "!", operand: all }, body: [] },
      { kind: "for", test: id("x"), body: [] },
      { kind: "for", label: "outer", body: [{ kind: "break", label: "outer", trailing: "done" }] },
      {
        kind: "switch",
        selector: id("x"),
        cases: [{ tests: [], trailing: "else", body: [run(call("cls"))] }],
      },
    ]),
  ]);
  expect(printed).toBe(await format(printed, { parser: "typescript" }));
});
