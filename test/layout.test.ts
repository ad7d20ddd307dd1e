import fs from "node:fs";
import path from "node:path/posix";
import { expect, test } from "vitest";
import { findComponents } from "../src/compiler/model/cycles.js";
import { readText, ROOT } from "./support/files.js";

/** Each relative import of the sources as a pair of paths, type-only and dynamic ones included. */
function imports() {
  return fs.globSync("{src,runtime-lib}/**/*.ts", { cwd: ROOT }).flatMap((found) => {
    const file = found.replaceAll("\\", "/");
    const specifiers = readText(ROOT, file).matchAll(/(?:\bfrom |^import |\bimport\()"(\.[^"]*)\.js"/gm);
    return [...specifiers].map(([, name]) => [file, path.join(path.dirname(file), `${name}.ts`)]);
  });
}

/** An import leads between two entries of the deepest folder that holds both files. Each entry is a file or a folder. */
function entriesJoinedBy(pair: string[]) {
  const [from, to] = pair.map((file) => file.split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join("/"));
}

/** For each cycle that has a folder in it, one import for each of its edges. */
function cyclesOf(pairs: string[][]) {
  const edges = pairs.map((pair) => ({ pair, entries: entriesJoinedBy(pair) }));
  const bySource = Map.groupBy(edges, ({ entries }) => entries[0]);
  const from = (entry: string) => bySource.get(entry) ?? [];
  return findComponents(bySource.keys(), (entry) => from(entry).map(({ entries }) => entries[1]))
    .filter((cycle) => cycle.length > 1 && cycle.some((entry) => !entry.endsWith(".ts")))
    .map((cycle) => {
      const inside = cycle.flatMap(from).filter(({ entries }) => cycle.includes(entries[1]));
      const examples = new Map(inside.map(({ entries, pair }) => [entries.join(), pair.join(" -> ")]));
      return [...examples.values()].sort();
    });
}

test("no folders import each other, at any depth", () => {
  const pairs = imports();
  expect(pairs).toContainEqual(["src/compiler/transpile.ts", "src/compiler/bind/bind-program.ts"]);
  expect(cyclesOf(pairs)).toEqual([]);
});

test("a cycle is found even where no files form one", () => {
  const pairs = [
    ["top/a/one.ts", "top/b/deep/two.ts"],
    ["top/b/three.ts", "top/a/four.ts"],
  ];
  expect(cyclesOf(pairs)).toEqual([pairs.map((pair) => pair.join(" -> "))]);
});
