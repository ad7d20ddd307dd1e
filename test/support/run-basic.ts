import path from "node:path";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { runFile, type RunFileOptions } from "../../src/commands/run/headless/run-file.js";
import type { Settings } from "../../src/workspace/settings.js";
import { type Files, scratchFolder } from "./files.js";

export interface RunBasicOptions extends Omit<RunFileOptions, "settings" | "saves">, Settings {
  /** What lies beside the program. */
  files?: Files;
  /** The program's file name. */
  name?: string;
}

export function filesIn(store: MemoryStore, folder = ""): [string, Buffer][] {
  return store.list(folder).flatMap(({ name, isFolder }) => {
    const file = path.posix.join(folder, name);
    return isFolder ? filesIn(store, file) : [[file, Buffer.from(store.read(file)!)]];
  });
}

/**
 * Transpiles and runs BASIC in this process, as `run --headless` does. Call it inside a test, one run at a time.
 * `error` is the first fault as "LINE: message", and `files` is what the program wrote, by DOS name.
 */
export async function runBasic(source: string | Uint8Array, options: RunBasicOptions = {}) {
  const { files, name = "TEST.BAS", compiled, unchecked, loose, speed, codepage, names, ...rest } = options;
  const file = path.join(scratchFolder({ ...files, [name]: source }), name);
  const saves = new MemoryStore();
  const settings = Object.fromEntries(
    Object.entries({ compiled, unchecked, loose, speed, codepage, names }).filter(
      ([, value]) => value !== undefined,
    ),
  );
  const { result, faults } = await runFile(file, { seconds: 3600, ...rest, settings, saves });
  return {
    output: result?.output ?? "",
    error: faults.length > 0 ? `${faults[0].line}: ${faults[0].message}` : undefined,
    files: new Map(filesIn(saves)),
    faults,
    result,
  };
}
