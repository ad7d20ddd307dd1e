// In these pages each `basic` block is followed by the TypeScript that it gives. `vitest -u` rewrites that.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, ROOT } from "./support/files.js";
import { codeOf, transpileText } from "./support/transpile-text.js";

const PAIR = /(```basic((?: --\w+)*)\n(.*?)```\n\n```ts\n).*?(```)/gs;

function refreshed(page: string, translate: typeof codeOf) {
  const text = fs.readFileSync(page, "utf8");
  expect(text).toMatch(PAIR);
  return text.replace(PAIR, (_, above, flags: string, basic, below) => {
    const options = Object.fromEntries((flags.match(/\w+/g) ?? []).map((flag) => [flag, true]));
    return above + translate(basic, options) + below;
  });
}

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
