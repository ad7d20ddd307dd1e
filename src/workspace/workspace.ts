import type { TranspileOptions } from "../compiler/transpile-types.js";
import { type Folder, splitPath } from "./folder.js";
import { type LoadedProgram, loadProgram } from "./program.js";
import type { Settings } from "./settings.js";

/** The programs of a folder, each translated when it is first asked for. Paths start from that folder. */
export class Workspace {
  /** All the BASIC that has been read. */
  readonly texts = new Map<string, string>();
  readonly #root: Folder;
  readonly #given: Settings;
  readonly #options: TranspileOptions;
  readonly #started = new Map<string, LoadedProgram>();

  /** `given` overrides each program's own settings. */
  constructor(root: Folder, given: Settings, options: TranspileOptions) {
    [this.#root, this.#given, this.#options] = [root, given, options];
  }

  /** A program as the user starts it. */
  main(path: string): LoadedProgram {
    return this.#load(path, false);
  }

  /** A program as CHAIN or RUN starts it. */
  started(path: string): LoadedProgram {
    if (!this.#started.has(path)) this.#started.set(path, this.#load(path, true));
    return this.#started.get(path)!;
  }

  #load(path: string, chained: boolean): LoadedProgram {
    const [place, name] = splitPath(path);
    const folder = place === "" ? this.#root : this.#root.subfolder(place);
    const program = loadProgram(folder, name, this.#given, { ...this.#options, chained });
    for (const source of program.sources.values()) this.texts.set(place + source.name, source.text);
    return program;
  }
}
