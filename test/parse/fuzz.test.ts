import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bindProgram } from "../../src/compiler/bind/bind-program.js";
import { KEYWORDS } from "../../src/compiler/parse/keywords.js";
import type { SourceFormat } from "../../src/compiler/source/source-file.js";

const FOLDER = new URL("../../fixtures/conformance/", import.meta.url);
const PROGRAMS = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".bas"))
  .sort()
  .map((name) => readFileSync(new URL(name, FOLDER), "latin1").replaceAll("\r", ""));

const token = fc.oneof(fc.constantFrom(...KEYWORDS), fc.constantFrom(..."\n:,;()=-.\"'#$%&_ 09a".split("")));
const edit = fc.record({
  at: fc.nat(),
  removed: fc.nat(3),
  from: fc.nat(),
  added: fc.option(token, { freq: 2 }),
});

function bindText(text: string, format: SourceFormat) {
  const file = { name: "FUZZ.BAS", text, format };
  return bindProgram({ modules: [file], include: () => file });
}

test.each(["text", "gw-tokenised"] as const)(
  "mutated programs give a program or an error, as %s",
  async (format) => {
    const property = fc.property(
      fc.nat(),
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      (choice, edits) => {
        const tokens = PROGRAMS[choice % PROGRAMS.length].match(/[\w$%&!#]+ *|[^]/g)!;
        for (const { at, removed, from, added } of edits) {
          tokens.splice(at % tokens.length, removed, `${added ?? tokens[from % tokens.length]} `);
        }
        const { program, diagnostics } = bindText(tokens.join(""), format);
        expect(diagnostics.some(({ severity }) => severity === "error")).toBe(program === undefined);
        expect(
          diagnostics.filter(({ line, column, message }) => !(line >= 1 && column >= 1 && message)),
        ).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 45, numRuns: 1500 });
  },
);
