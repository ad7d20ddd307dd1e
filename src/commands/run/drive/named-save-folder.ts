import fs from "node:fs";
import path from "node:path";
import type { SaveStore, StoredEntry } from "../../../../runtime-lib/core/storage.js";
import { fingerprint } from "../../shared/fingerprint.js";
import { SaveFolder } from "./disk-storage.js";
import { SaveLedger } from "./save-ledger.js";

const LEDGER = ".qb2ts-written";
const COPIES = ".qb2ts-changed";
/** The ledger's note on what a program made. Any other is the state of a user's file that a program removed. */
const MADE = "made";

const lineageOf = (name: string): string[] =>
  name.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/"));

/**
 * A save folder that the user named, and may keep other files in. A program reads those, and to it they can be
 * changed and removed. But they stay as they are: a change goes to a copy, and a removal only hides them.
 */
export class NamedSaveFolder implements SaveStore {
  /** The user's files that the program changed or removed in this run, with where its copy is if it has one. */
  readonly spared = new Map<string, string | undefined>();
  readonly #root: string;
  readonly #files: SaveFolder;
  readonly #copies: SaveFolder;
  readonly #ledger: SaveLedger;

  constructor(root: string) {
    this.#root = root;
    this.#files = new SaveFolder(root);
    this.#copies = new SaveFolder(path.join(root, COPIES));
    this.#ledger = new SaveLedger(path.join(root, LEDGER));
    // What the user has removed or put there anew since is no longer what the note was about.
    for (const name of this.#ledger.names()) {
      const isStale =
        !this.#statsOf(name) || (this.#isHidden(name) && this.#ledger.get(name) !== this.#stateOf(name));
      if (isStale) this.#ledger.set(name, "");
    }
  }

  list(folder: string): StoredEntry[] {
    const shown = this.#files
      .list(folder)
      .filter(({ name }) => !this.#isHidden(path.posix.join(folder, name)));
    const entries = [...shown, ...this.#copies.list(folder)];
    return [...new Map(entries.map((entry) => [entry.name, entry])).values()];
  }

  read(file: string): Uint8Array | undefined {
    return this.#copies.read(file) ?? (this.#isHidden(file) ? undefined : this.#files.read(file));
  }

  write(file: string, bytes: Uint8Array): void {
    // An empty file has nothing to lose.
    if (this.#isUsers(file) && this.#files.read(file)?.length === 0) this.#ledger.set(file, MADE);
    if (this.#isUsers(file) || this.#isBelowUsersFile(file)) {
      this.#copies.write(file, bytes);
      this.#noteCopy(file);
    } else {
      this.#claim(file);
      this.#files.write(file, bytes);
      this.#copies.remove(file);
    }
  }

  append(file: string, bytes: Uint8Array): boolean {
    if (!fs.existsSync(path.join(this.#root, COPIES, file)))
      return !this.#isUsers(file) && this.#files.append(file, bytes);
    this.#noteCopy(file);
    return this.#copies.append(file, bytes);
  }

  makeFolder(folder: string): void {
    if (this.#isHidden(folder) || this.#isBelowUsersFile(folder)) return this.#copies.makeFolder(folder);
    this.#claim(folder);
    this.#files.makeFolder(folder);
  }

  remove(name: string): void {
    this.#copies.remove(name);
    const stats = this.#statsOf(name);
    if (!stats) return;
    const holdsMore = stats.isDirectory() && fs.readdirSync(path.join(this.#root, name)).length > 0;
    if (this.#isUsers(name) || holdsMore) {
      this.#ledger.set(name, this.#stateOf(name));
      this.spared.set(name, undefined);
    } else {
      this.#files.remove(name);
      this.#ledger.set(name, "");
    }
  }

  #noteCopy(file: string): void {
    this.spared.set(file, path.join(this.#root, COPIES, file));
  }

  /** Notes a path, and the folders above it, before they are made. */
  #claim(name: string): void {
    for (const part of lineageOf(name)) if (!this.#statsOf(part)) this.#ledger.set(part, MADE);
  }

  /** A name with a leading dot is the drive's own record, as no program can make one. */
  #isUsers(name: string): boolean {
    return !name.startsWith(".") && this.#ledger.get(name) !== MADE && this.#statsOf(name) !== undefined;
  }

  #isHidden(name: string): boolean {
    return (this.#ledger.get(name) ?? MADE) !== MADE;
  }

  /** A program may make a folder where it has removed a file. */
  #isBelowUsersFile(name: string): boolean {
    return lineageOf(name).some((part) => this.#isUsers(part) && this.#statsOf(part)!.isFile());
  }

  #stateOf(name: string): string {
    const bytes = this.#files.read(name);
    return bytes ? fingerprint(bytes) : "folder";
  }

  #statsOf(name: string): fs.Stats | undefined {
    const file = path.join(this.#root, name);
    // lstat throws if a part of the path is a file.
    const hasFolder = fs.existsSync(path.dirname(file) + path.sep);
    return hasFolder ? fs.lstatSync(file, { throwIfNoEntry: false }) : undefined;
  }
}
