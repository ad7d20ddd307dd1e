import path from "node:path";
import { expect, test } from "vitest";
import { playerPage } from "../../src/pages/html.js";
import { checkNamedOutput, type OutputKind } from "../../src/commands/shared/disk/named-output.js";
import { toPng } from "../../src/commands/run/headless/screenshot.js";
import { scratchFolder } from "../support/files.js";

const OF_KIND = {
  png: toPng({ width: 1, height: 1, rgba: new Uint8Array(4) }),
  html: playerPage("GAME.BAS", ""),
  dot: "digraph program {\n}\n",
  json: '{"version":1,"status":"converted","basic":[]}\n',
};
const OTHERS = { program: "PRINT 1\r\n", package: '{"version":1,"name":"mine"}' };

test.each(Object.keys(OF_KIND) as OutputKind[])("a named %s replaces only its own kind", (kind) => {
  const contents = Object.entries({ ...OF_KIND, ...OTHERS, empty: "" });
  const folder = scratchFolder(Object.fromEntries(contents.map(([name, text]) => [`${name}.${kind}`, text])));
  const check = (name: string) => () => checkNamedOutput("--out", path.join(folder, `${name}.${kind}`), kind);
  for (const [name] of contents) {
    if (name === kind || name === "empty") expect(check(name)).not.toThrow();
    else expect(check(name)).toThrow("--out would replace");
  }
  expect(check("new")).not.toThrow();
  expect(() => checkNamedOutput("--out", folder, kind)).toThrow("is not a file");
});
