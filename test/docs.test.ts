import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readText, ROOT } from "./support/files.js";

const proseOf = (page: string) => readText(page).replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub makes them. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe.each(fs.globSync(["README.md", "docs/*.md"], { cwd: ROOT }))("%s", (name) => {
  const page = path.join(ROOT, name);
  const matches = (pattern: RegExp) => [...proseOf(page).matchAll(pattern)].map(([, found]) => found);

  test("links lead to a file and a heading", () => {
    const broken = matches(/\]\((?!https?:)([^)\s]+)\)/g).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? path.join(path.dirname(page), file) : page;
      return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("paths of the repository exist", () => {
    const paths = matches(/`((?:src|runtime-lib|test|fixtures|bench|scripts)\/[\w./-]*)`/g);
    expect(paths.filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([]);
  });
});
