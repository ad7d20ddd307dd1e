import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";
import { MemoryStore, type SaveStore } from "../../runtime-lib/core/storage.js";
import { SaveFolder } from "../../src/commands/run/drive/disk-storage.js";
import { readText, scratchFolder } from "../support/files.js";

async function run(saves: SaveStore, main: () => void | Promise<void>) {
  const originals = new MemoryStore([["LOG", Buffer.from("old")]]);
  const { outcome } = await runHeadless({ main }, { storage: { originals, saves } });
  expect(outcome).not.toHaveProperty("error");
}

function write(mode: "append" | "output", text: string, position?: number) {
  qb.open(1, "LOG", mode);
  if (position) qb.seek(1, position);
  qb.printInlineTo(1, text);
  qb.close(1);
}

const STORES = { memory: () => new MemoryStore(), disk: () => new SaveFolder(scratchFolder()) };

/** Each does something to the file, and gives what it must hold then. */
const CHANGES: ((before: string, text: string) => string | Promise<string>)[] = [
  (before, text) => (write("append", text), before + text),
  (before, text) => (write("append", text), write("append", text), before + text + text),
  (before, text) => (write("append", text, 1), text + before.slice(text.length)),
  (_, text) => (write("output", text), text),
  (before, text) => {
    qb.open(1, "LOG", "binary");
    qb.putValue(1, text, "string", before.length + 1);
    qb.close(1);
    return before + text;
  },
  async (_, text) => (await qb.shell(`ECHO x${text}>LOG`), `x${text}\r\n`),
  (before) => (qb.rename("LOG", "OTHER"), qb.rename("OTHER", "LOG"), before),
];

test.each(Object.entries(STORES))(
  "appends and other changes to a file add up in %s",
  async (_, makeStore) => {
    const step = fc.tuple(fc.constantFrom(...CHANGES), fc.stringMatching(/^[a-z]{1,300}$/));
    for (const steps of await fc.sample(fc.array(step, { minLength: 12 }), { seed: 1987, numRuns: 30 })) {
      const saves = makeStore();
      await run(saves, async () => {
        let expected = "old";
        for (const [change, text] of steps) {
          expected = await change(expected, text);
          expect(Buffer.from(saves.read("LOG")!).toString()).toBe(expected);
        }
      });
    }
  },
);

test.each(Object.entries(STORES))(
  "a log is not read or saved again for each line in %s",
  async (_, makeStore) => {
    const saves: SaveStore = makeStore();
    const [read, whole] = [vi.spyOn(saves, "read"), vi.spyOn(saves, "write")];
    await run(saves, () => {
      for (let line = 0; line < 100; line++) write("append", "line");
    });
    expect(read.mock.calls.length + whole.mock.calls.length).toBeLessThan(4);
    expect(saves.read("LOG")).toHaveLength(403);
  },
);

test("appending leaves a hard link to the saved file as it was", async () => {
  const folder = scratchFolder({ "saves/LOG": "kept" });
  fs.linkSync(path.join(folder, "saves", "LOG"), path.join(folder, "backup"));
  await run(new SaveFolder(path.join(folder, "saves")), () => write("append", "+"));
  expect([readText(folder, "saves/LOG"), readText(folder, "backup")]).toEqual(["kept+", "kept"]);
});

test("what another run has appended meanwhile is kept", async () => {
  const folder = scratchFolder({ LOG: "a" });
  await run(new SaveFolder(folder), () => {
    write("append", "b");
    fs.appendFileSync(path.join(folder, "LOG"), "c");
    write("append", "d");
  });
  expect(readText(folder, "LOG")).toBe("abcd");
});
