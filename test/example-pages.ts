// In these pages each `basic` block is followed by the TypeScript that it gives. `vitest -u` rewrites that.
import fs from "node:fs";
import { expect } from "vitest";
import type { codeOf } from "./support/transpile-text.js";

const PAIR = /(```basic((?: --\w+)*)\n(.*?)```\n\n```ts\n).*?(```)/gs;

export function refreshed(page: string, translate: typeof codeOf) {
  const text = fs.readFileSync(page, "utf8");
  expect(text).toMatch(PAIR);
  return text.replace(PAIR, (_, above, flags: string, basic, below) => {
    const options = Object.fromEntries((flags.match(/\w+/g) ?? []).map((flag) => [flag, true]));
    return above + translate(basic, options) + below;
  });
}
