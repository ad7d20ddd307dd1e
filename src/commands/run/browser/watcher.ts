import fs from "node:fs";
import path from "node:path";

/** An editor saves in several steps. */
const SETTLE_MS = 80;

/** Tells of changes to some files. It watches their folders, since editors often replace a file with a new one. */
export class Watcher {
  readonly #onChange: () => void;
  readonly #folders = new Map<string, fs.FSWatcher>();
  readonly #files = new Set<string>();
  #timeout: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Letter case is ignored, as DOS ignores it. A file need not exist yet. */
  add(file: string): void {
    const folder = path.dirname(path.resolve(file));
    this.#files.add(path.resolve(file).toLowerCase());
    if (this.#folders.has(folder) || !fs.existsSync(folder)) return;
    const watcher = fs.watch(folder, { persistent: false }, (_, name) => {
      if (name !== null && !this.#files.has(path.join(folder, name).toLowerCase())) return;
      clearTimeout(this.#timeout);
      this.#timeout = setTimeout(this.#onChange, SETTLE_MS);
    });
    // Windows reports the removal of the folder as an error.
    const forget = (): void => void this.#folders.delete(folder);
    this.#folders.set(folder, watcher.on("error", forget));
  }
}
