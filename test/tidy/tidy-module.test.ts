import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { printModule } from "../../src/compiler/print/print-module.js";
import { tidyModule } from "../../src/compiler/tidy/tidy-module.js";
import { assign, binary, call, choices, fn, id, local, num, run, text, when } from "../print/trees.js";

const print = (tree, language = "typescript") => printModule(tree, { language, mappings: false }).text;
const count = (counter, body) => ({
  kind: "for",
  init: assign(counter, num(1)),
  test: binary(call("more"), "&&", binary(counter, "<=", num(2))),
  update: { kind: "update", operator: "++", target: counter },
  body,
});

function randomFunction(seed) {
  const { below, pick, oneOf, some } = choices(seed * 7919);
  const variable = () => id(pick(["a", "b", "c"]));
  const flag = () => id(pick(["p", "q"]));
  const number = () =>
    oneOf(
      variable,
      () => num(below(3)),
      () => num(below(3)),
      () => call("next"),
      () => binary(variable(), "+", num(1)),
    );
  const condition = () =>
    oneOf(
      flag,
      variable,
      () => binary(number(), pick(["===", "!=="]), number()),
      () => binary(id("s"), "===", text(pick(["", "Y"]))),
      () => binary(condition(), pick(["&&", "||"]), condition()),
      truth,
    );
  const truth = () =>
    oneOf(
      () => id(pick(["true", "false"])),
      flag,
      () => binary(flag(), "===", flag()),
      () => ({ kind: "unary", operator: "!", operand: condition() }),
    );
  const again = () => binary(call("more"), "&&", condition());
  const body = (depth, inLoop) => some(4, () => statement(below(2) ? 0 : depth, inLoop));
  const statement = (depth, inLoop) =>
    depth-- <= 0
      ? oneOf(
          () => run(assign(variable(), number())),
          () => run(assign(variable(), number())),
          () => run(assign(flag(), truth())),
          () => run(assign(id("s"), text("Y"), pick(["=", "+="]))),
          () => run(assign({ kind: "array", elements: [id("a"), id("b")] }, call("pair"))),
          () =>
            run(call("show", pick([variable(), { kind: "member", object: id("s"), property: "length" }]))),
          () => run(call("attempt", { kind: "arrow", body: assign(variable(), number()) })),
          () =>
            when(condition(), [
              inLoop ? { kind: pick(["break", "continue"]) } : { kind: "return", value: variable() },
            ]),
        )
      : oneOf(
          () => when(condition(), body(depth, inLoop), body(depth, inLoop)),
          () => count(variable(), body(depth, true)),
          () => ({ kind: pick(["while", "doWhile"]), test: again(), body: body(depth, true) }),
          () => ({
            kind: "switch",
            selector: number(),
            cases: [[num(below(3))], [num(1)], []].map((tests) => ({
              tests,
              body: [...body(depth, inLoop), { kind: "break" }],
            })),
          }),
        );
  const locals = ["a", "b", "c"].map((name) => local(name, num(0)));
  locals.push(local("p", id("false")), local("q", id("false")), local("s", text("")));
  return fn(
    `f${seed}`,
    [...locals, ...body(3, false), ...body(2, false), { kind: "return", value: variable() }],
    "number",
  );
}

function trace(tree) {
  const driver = `let n = 0, fuel = 30; const log = [], next = () => n++ % 3, more = () => fuel-- > 0, pair = () => [next(), next()];
    const show = (x) => log.push(x), attempt = (action) => { for (let k = next(); k > 0; k--) action(); };`;
  return runInNewContext(`${driver}\n${print(tree, "script")}\nshow(${tree[0].name}()); log.join()`, {
    exports: {},
  });
}

const SEEDS = Array.from({ length: 600 }, (_, index) => index + 1);

test("random functions do the same after tidying", () => {
  for (const seed of SEEDS) {
    const tidied = tidyModule([randomFunction(seed)]);
    expect(trace(tidied), print(tidied)).toBe(trace([randomFunction(seed)]));
  }
}, 60_000);

test("strict TypeScript accepts random functions after tidying", () => {
  const folder = mkdtempSync(join(tmpdir(), "tidy-"));
  const source = `${print(tidyModule(SEEDS.map(randomFunction)))}
    declare const next: () => number, more: () => boolean, pair: () => [number, number], show: (x: number) => void;
    declare function attempt<T>(action: () => T): T | undefined;`;
  writeFileSync(join(folder, "random.ts"), source);
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--lib",
    "es2023",
    "random.ts",
  ];
  const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const lines = source.split("\n");
  expect(stdout.replace(/random\.ts\((\d+),\d+\)/g, (_, line) => lines[line - 1].trim())).toBe("");
  expect(status).toBe(0);
}, 60_000);

test("declarations move to their uses and results are returned directly", () => {
  const [i, t, result] = ["i", "t", "result"].map(id);
  const loop = () => count(i, [run(assign(t, call("next"))), run(call("show", t))]);
  const choose = when(call("more"), [run(assign(result, num(1)))], [run(assign(result, num(2)))]);
  const locals = [
    local("i", num(0)),
    { ...local("t", num(0)), trailing: "kept" },
    local("result", num(0)),
    local("unused", num(0)),
  ];
  expect(
    print(
      tidyModule([fn("f", [...locals, loop(), loop(), choose, { kind: "return", value: result }], "number")]),
    ),
  ).toBe(`export function f(): number {
  for (let i = 1; more() && i <= 2; i++) {
    const t = next(); // kept
    show(t);
  }
  for (let i = 1; more() && i <= 2; i++) {
    const t = next();
    show(t);
  }
  if (more()) {
    return 1;
  } else {
    return 2;
  }
}
`);
});

test("a comparison is widened only where it has been narrowed", () => {
  const answer = { kind: "member", object: id("reply"), property: "value" };
  const is = (value) => binary(answer, "===", text(value));
  const size = { kind: "declaration", keyword: "const", declarators: [{ name: "SIZE", value: num(16) }] };
  const printed = print(
    tidyModule([
      size,
      fn("f", [
        when(is("Y"), [run(call("ask")), when(is("N"), [])], [when(is("Q"), [])]),
        when(binary(id("SIZE"), "===", num(8)), []),
        when(binary(answer, "!==", text("A")), [run(call("end"))]),
        when(is("B"), []),
      ]),
    ]),
  );
  expect(printed.match(/\([\w.]+ as \w+\) === [^)]+/g)).toEqual([
    '(reply.value as string) === "N"',
    '(reply.value as string) === "B"',
  ]);
});
