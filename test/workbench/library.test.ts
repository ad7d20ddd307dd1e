// The examples of docs/library.md, as a user of the built package would run them.
import { build } from "esbuild";
import { expect, test } from "vitest";
import { SourceError, transpile } from "../../src/index.js";
import { eventually, newPage } from "../browser/support.js";
import { ROOT } from "../support/files.js";
import { examplesOf } from "./support.js";

test("each example prints in a browser what its comment says", async () => {
  const examples = examplesOf("library.md");
  expect(examples).not.toEqual([]);
  for (const { text } of examples) {
    const stdin = { contents: text, loader: "ts", resolveDir: ROOT } as const;
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      write: false,
      format: "esm",
      platform: "browser",
      logLevel: "error",
    });
    const page = await newPage();
    const printed: string[] = [];
    page.on("console", (message) => printed.push(message.text()));
    await page.addScriptTag({ type: "module", content: outputFiles[0].text });
    await eventually(async () => printed).toEqual([/console\.log.*\/\/ (.*)/.exec(text)![1]]);
  }
});

test("bytes are read in their code page, and what is no program throws", () => {
  const bytes = Buffer.from('PRINT "\x9d"', "latin1");
  expect(transpile(bytes, { codePage: "850" }).files[0].text).toContain('print("Ø")');
  expect(transpile("PRINT (").status).toBe("failed");
  expect(() => transpile("")).toThrow(SourceError);
});
