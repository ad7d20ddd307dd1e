import path from "node:path";
import { expect, test } from "vitest";
import { refreshed } from "./example-pages.js";
import { listFiles, ROOT } from "./support/files.js";
import { codeOf, transpileText } from "./support/transpile-text.js";

const SNAPSHOTS = path.join(ROOT, "fixtures", "snapshots");

test.each(listFiles(SNAPSHOTS))("%s", async (name) => {
  const page = path.join(SNAPSHOTS, name);
  const whole: typeof codeOf = (basic, options) => transpileText(basic, options).files[0].text;
  await expect(refreshed(page, whole)).toMatchFileSnapshot(page);
});

test.each(["README.md", "docs/generated-code.md"])("%s shows real output", async (name) => {
  const page = path.join(ROOT, name);
  await expect(refreshed(page, codeOf)).toMatchFileSnapshot(page);
});
