import { expect, test, vi } from "vitest";
import { OutputFolder } from "../../src/commands/convert/project/output-folder.js";
import { changeTogether, journalOf, undoUnfinished } from "../../src/commands/convert/update/transaction.js";
import { listFiles, readText, scratchFolder, writeFiles } from "../support/files.js";

const BEFORE = {
  ".qb2ts/generated/a.json": "base",
  "programs/a/a.ts": "mine",
  "programs/a/old.ts": "mine too",
};
const WANTED = new Map([
  ["programs/a/a.ts", "merged"],
  ["programs/a/new.ts", "moved"],
  ["programs/a/old.ts", undefined],
  [".qb2ts/generated/a.json", "next"],
]);

function stoppedAfter(steps: number) {
  const output = new OutputFolder(scratchFolder(BEFORE), [], false);
  for (const method of ["replace", "delete"] as const) {
    const real = output[method].bind(output);
    vi.spyOn(output, method).mockImplementation((...args) => {
      if (steps-- === 0) throw new Error("killed");
      real(...args);
    });
  }
  expect(() => changeTogether(output, "a", WANTED)).toThrow("killed");
  return output;
}

const contents = ({ root }) =>
  Object.fromEntries(listFiles(root).map((name) => [name, readText(root, name)]));

test.each([0, 1, 2, 3, 4, 5])("a run that stops after %i steps is taken back", (steps) => {
  const output = stoppedAfter(steps);
  undoUnfinished(output, "a");
  expect(contents(output)).toEqual(BEFORE);
});

test("an edit made after the stop stays", () => {
  const output = stoppedAfter(3);
  writeFiles(output.root, { "programs/a/a.ts": "later" });
  undoUnfinished(output, "a");
  expect(contents(output)).toEqual({ ...BEFORE, "programs/a/a.ts": "later" });
});

test.each([
  ["{", "is damaged"],
  ['{"version":1,"files":[["programs/a/../../x",[null,null]]]}', "is damaged"],
  ['{"version":2}', "newer qb2ts"],
])("the journal %s is refused", (text, message) => {
  const output = new OutputFolder(scratchFolder({ [journalOf("a")]: text }), [], false);
  expect(() => undoUnfinished(output, "a")).toThrow(message);
});
