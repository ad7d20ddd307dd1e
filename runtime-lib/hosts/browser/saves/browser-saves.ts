// Saved files live in localStorage, which writes whole or not at all, and at once: even while the page closes.
import { MemoryStore, type SaveStore, type StoredEntry } from "../../../core/storage.js";
import { bytesOfText, textOfBytes } from "./byte-text.js";

const FORMAT_VERSION = 1;

/** Why some saved files will not outlast the page. */
export type StorageTrouble = "full" | "unavailable";

/** Files by their paths. A folder's path ends in "/", and it has no bytes. */
export type SavedFiles = ReadonlyMap<string, Uint8Array>;

const NO_BYTES = new Uint8Array(0);

const prefixOf = (name: string): string => `qb2ts:saves:${FORMAT_VERSION}:${JSON.stringify(name)}:`;

/** One game's saved files. What the browser cannot keep stays in memory, so the program goes on and nothing is lost yet. */
export class BrowserSaves implements SaveStore {
  private readonly prefix: string | undefined;
  private readonly onTrouble: (trouble: StorageTrouble | undefined) => void;
  private memory = new MemoryStore();
  /** The changes that the browser has not taken. A removal has no bytes. */
  private readonly unstored = new Map<string, Uint8Array | undefined>();

  /** `onTrouble` hears after each change whether all is stored. A game without a name has no storage. */
  constructor(name: string | undefined, onTrouble: (trouble: StorageTrouble | undefined) => void) {
    this.prefix = name && prefixOf(name);
    this.onTrouble = onTrouble;
  }

  /** Reads the storage again, which another tab may have changed. */
  reload(): void {
    this.memory = new MemoryStore();
    for (const [path, bytes] of [...this.storedFiles(this.prefix), ...this.unstored])
      this.remember(path, bytes);
  }

  /** Copies the files of another name, which other games may share. Only once, or erased ones would come back. */
  inherit(formerName: string): void {
    if (!this.prefix) return;
    const mark = `qb2ts:inherited:${this.prefix}`;
    try {
      if (localStorage.getItem(mark) !== null) return;
      for (const [path, bytes] of this.storedFiles(prefixOf(formerName)))
        if (localStorage.getItem(this.prefix + path) === null) this.change(path, bytes);
      if (this.unstored.size === 0) localStorage.setItem(mark, "");
    } catch {
      // The player says so when the program first saves.
    }
  }

  list(folder: string): StoredEntry[] {
    return this.memory.list(folder);
  }

  read(path: string): Uint8Array | undefined {
    return this.memory.read(path);
  }

  /** A path that ends in "/" makes a folder. */
  write(path: string, bytes: Uint8Array): void {
    this.change(path, bytes);
  }

  makeFolder(path: string): void {
    this.change(`${path}/`, NO_BYTES);
  }

  remove(path: string): void {
    this.change(this.read(path) ? path : `${path}/`, undefined);
  }

  all(folder = "", found = new Map<string, Uint8Array>()): SavedFiles {
    for (const { name, isFolder } of this.list(folder.slice(0, -1))) {
      found.set(folder + name + (isFolder ? "/" : ""), this.read(folder + name) ?? NO_BYTES);
      if (isFolder) this.all(`${folder}${name}/`, found);
    }
    return found;
  }

  erase(): void {
    for (const path of [...this.all().keys()].reverse()) this.change(path, undefined);
  }

  private storedFiles(prefix: string | undefined): [path: string, bytes: Uint8Array][] {
    try {
      const keys = prefix ? Object.keys(localStorage).filter((key) => key.startsWith(prefix)) : [];
      return keys.map((key) => [key.slice(prefix?.length), bytesOfText(localStorage.getItem(key) ?? "")]);
    } catch {
      // The player says so when the program first saves.
      return [];
    }
  }

  private remember(path: string, bytes: Uint8Array | undefined): void {
    if (!bytes) this.memory.remove(path.replace(/\/$/, ""));
    else if (path.endsWith("/")) this.memory.makeFolder(path.slice(0, -1));
    else this.memory.write(path, bytes);
  }

  private change(path: string, bytes: Uint8Array | undefined): void {
    this.remember(path, bytes);
    this.unstored.set(path, bytes);
    let trouble = this.store(path);
    // A change that went through may have made room for those that did not.
    for (const earlier of this.unstored.keys()) trouble ??= this.store(earlier);
    this.onTrouble(trouble);
  }

  private store(path: string): StorageTrouble | undefined {
    if (!this.prefix) return "unavailable";
    const bytes = this.unstored.get(path);
    try {
      if (bytes) localStorage.setItem(this.prefix + path, textOfBytes(bytes));
      else localStorage.removeItem(this.prefix + path);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
    }
    this.unstored.delete(path);
    return undefined;
  }
}
