import fs from "node:fs";
import path from "node:path";
import { build, type BuildFailure, formatMessages, type Plugin } from "esbuild";
import type { lastTime } from "../../../runtime-lib/core/clock.js";
import type { Program } from "../../../runtime-lib/core/host.js";
import type { MemoryStore } from "../../../runtime-lib/core/storage.js";
import type { findProgram } from "../../../runtime-lib/hosts/find-file.js";
import type * as replays from "../../../runtime-lib/hosts/replay/index.js";
import { CommandError, ExitStatus } from "../shared/command-error.js";
import type { Port } from "./find-port.js";

export interface BundledPort {
  readonly replays: typeof replays;
  readonly lastTime: typeof lastTime;
  readonly MemoryStore: typeof MemoryStore;
  readonly findProgram: typeof findProgram;
  readonly program: Program;
  readonly programs: Readonly<Record<string, () => Promise<Program>>>;
}

/** A generated module's own map leads to the BASIC, and is out of date after an edit. */
const withoutBasicMaps: Plugin = {
  name: "without-basic-maps",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, "utf8").replace(/^\/\/# sourceMappingURL=.*/m, ""),
      loader: "ts",
    }));
  },
};

function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && "errors" in error;
}

function entryOf({ module, runtime, programs }: Port): string {
  const quote = JSON.stringify;
  const from = (file: string): string => `from ${quote(path.join(runtime, file))};`;
  const loaders = Object.entries(programs).map(
    ([name, file]) => `[${quote(name)}]: () => import(${quote(file)})`,
  );
  return [
    `export * as replays ${from("hosts/replay/index.ts")}`,
    `export { lastTime } ${from("core/clock.ts")}`,
    `export { MemoryStore } ${from("core/storage.ts")}`,
    `export { findProgram } ${from("hosts/find-file.ts")}`,
    `import * as program from ${quote(module)};`,
    `const { main } = program;`,
    `if (typeof main !== "function") throw new Error("The module exports no main function");`,
    `export { program };`,
    `export const programs = { ${loaders.join()} };`,
  ].join("\n");
}

/** Writes a {@link BundledPort}, with a source map that leads to the TypeScript. */
export async function bundlePort(port: Port, outfile: string): Promise<void> {
  try {
    await build({
      stdin: { contents: entryOf(port), resolveDir: port.runtime },
      outfile,
      bundle: true,
      format: "esm",
      platform: "node",
      sourcemap: true,
      sourcesContent: false,
      logLevel: "silent",
      plugins: [withoutBasicMaps],
    });
  } catch (error) {
    if (!isBuildFailure(error)) throw error;
    const messages = await formatMessages(error.errors, { kind: "error", color: false });
    throw new CommandError(
      `The TypeScript cannot be run.\n${messages.join("").trimEnd()}`,
      ExitStatus.ProgramAtFault,
    );
  }
}
