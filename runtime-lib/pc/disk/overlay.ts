// The program's own files with the save store laid over them, as one tree. Only the save store is ever changed.
import { aliasOf, shortNameOf } from "./dos-names.js";
import { type ImportedText, importedTextIn } from "./imported-text.js";
import { ImportedTextList } from "./imported-text-list.js";
import type { DiskStorage, StoredEntry } from "../../core/storage.js";
import { diskFault } from "./faults.js";
import { upperCaseAscii } from "../../core/code-page.js";

/** The size of the drive for what a program saves. Each file and folder takes whole clusters, at least one. */
export const MAX_SAVED_BYTES = 64 * 2 ** 20;
const CLUSTER = 4096;

/** The file in the save store that lists the deleted originals. Like every name with a leading dot, it is hidden. */
const DELETED_LIST = ".deleted";

/** A file or a folder. */
export interface Entry {
  /** As DOS shows it. */
  readonly name: string;
  readonly parent: Entry | undefined;
  readonly isFolder: boolean;
  size: number;
  /** Where it is among the program's own files, if it is. */
  originalPath?: string;
  /** Where it is, or would be, in the save store. */
  readonly savePath: string;
  isSaved: boolean;
  /** The bytes of the drive that it takes up. */
  claimed: number;
}

const join = (folder: string, name: string): string => (folder === "" ? name : `${folder}/${name}`);
const clustered = (size: number): number => Math.max(1, Math.ceil(size / CLUSTER)) * CLUSTER;
const visible = (entries: readonly StoredEntry[]): StoredEntry[] =>
  entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => (a.name < b.name ? -1 : 1));

/** Runs an operation of the host's storage, whose failure is a fault of the disk. */
function guarded<T>(operation: () => T): T {
  try {
    return operation();
  } catch (cause) {
    diskFault("storageFailed", cause instanceof Error ? cause.message : undefined);
  }
}

export class Overlay {
  readonly root: Entry = {
    name: "",
    parent: undefined,
    isFolder: true,
    size: 0,
    originalPath: "",
    savePath: "",
    isSaved: true,
    claimed: 0,
  };
  private readonly storage: DiskStorage;
  /** The folders read so far: their entries by DOS name, and by the host's name where that differs. */
  private readonly folders = new Map<Entry, Map<string, Entry>>();
  private readonly deleted: Set<string>;
  private readonly imported: ImportedTextList;
  private claimed: number;

  constructor(storage: DiskStorage) {
    this.storage = storage;
    const list = new TextDecoder().decode(guarded(() => storage.saves.read(DELETED_LIST)));
    this.deleted = new Set(list.match(/.+/g));
    this.imported = guarded(() => new ImportedTextList(storage.saves));
    this.claimed = this.savedBytesIn("");
  }

  get freeBytes(): number {
    return Math.max(0, MAX_SAVED_BYTES - this.claimed);
  }

  /** What lies in a folder, by name. */
  list(folder: Entry): Entry[] {
    return [...new Set(this.contentsOf(folder).values())].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Finds an upper-case name: as the host spells it, or as DOS would shorten it. */
  find(folder: Entry, name: string): Entry | undefined {
    const contents = this.contentsOf(folder);
    return contents.get(name) ?? contents.get(shortNameOf(name) ?? name);
  }

  read(file: Entry): Uint8Array {
    const { originals, saves } = this.storage;
    const bytes = guarded(() =>
      file.isSaved ? saves.read(file.savePath) : originals.read(file.originalPath ?? ""),
    );
    return bytes ?? diskFault("fileNotFound", file.name);
  }

  /** What reading must repair in a file that has these bytes. */
  importedTextOf(file: Entry, bytes: Uint8Array): ImportedText {
    return file.isSaved ? this.imported.get(file.savePath) : importedTextIn(bytes);
  }

  /** Makes an empty file or folder with a valid DOS name that is not in use. */
  create(parent: Entry, name: string, isFolder: boolean): Entry {
    const savePath = join(parent.savePath, name);
    const entry: Entry = { name, parent, isFolder, size: 0, savePath, isSaved: isFolder, claimed: 0 };
    const contents = this.contentsOf(parent);
    this.claim(entry, 0);
    if (isFolder) guarded(() => this.storage.saves.makeFolder(savePath));
    else this.write(entry, new Uint8Array(0));
    contents.set(name, entry);
    return entry;
  }

  write(file: Entry, bytes: Uint8Array, imported?: ImportedText): void {
    this.claim(file, bytes.length);
    guarded(() => this.storage.saves.write(file.savePath, bytes));
    file.isSaved = true;
    file.size = bytes.length;
    guarded(() => this.imported.set(file.savePath, imported));
  }

  /** Adds to a saved file, if the store can. */
  append(file: Entry, bytes: Uint8Array): boolean {
    return guarded(() => this.storage.saves.append?.(file.savePath, bytes) ?? false);
  }

  /** Reserves room for a file of this size. */
  claim(entry: Entry, size: number): void {
    const growth = clustered(size) - entry.claimed;
    if (growth > this.freeBytes) diskFault("diskFull", `a program may save ${MAX_SAVED_BYTES / 2 ** 20} MiB`);
    this.claimed += growth;
    entry.claimed += growth;
  }

  /** Removes a file or an empty folder. An original is only noted as deleted. */
  remove(entry: Entry): void {
    const { saves } = this.storage;
    if (entry.originalPath !== undefined) {
      this.deleted.add(entry.originalPath);
      guarded(() => saves.write(DELETED_LIST, new TextEncoder().encode([...this.deleted, ""].join("\n"))));
    }
    guarded(() => saves.remove(entry.savePath));
    guarded(() => this.imported.set(entry.savePath));
    this.claimed -= entry.claimed;
    const contents = this.contentsOf(entry.parent ?? this.root);
    contents.delete(entry.name);
    contents.delete(upperCaseAscii(entry.savePath.slice(entry.savePath.lastIndexOf("/") + 1)));
  }

  private savedBytesIn(folder: string): number {
    let total = 0;
    for (const { name, isFolder, size } of visible(guarded(() => this.storage.saves.list(folder)))) {
      total += clustered(size) + (isFolder ? this.savedBytesIn(join(folder, name)) : 0);
    }
    return total;
  }

  private contentsOf(folder: Entry): Map<string, Entry> {
    let contents = this.folders.get(folder);
    if (!contents) this.folders.set(folder, (contents = this.merge(folder)));
    return contents;
  }

  private merge(parent: Entry): Map<string, Entry> {
    const { originals, saves } = this.storage;
    const { originalPath: source, savePath: target } = parent;
    const found = new Map<string, Omit<Entry, "name" | "parent">>();
    for (const { name, isFolder, size } of visible(guarded(() => saves.list(target)))) {
      found.set(upperCaseAscii(name), {
        isFolder,
        size,
        savePath: join(target, name),
        isSaved: true,
        claimed: clustered(size),
      });
    }
    for (const { name, isFolder, size } of source === undefined
      ? []
      : visible(guarded(() => originals.list(source)))) {
      const [key, originalPath] = [upperCaseAscii(name), join(source ?? "", name)];
      const over = found.get(key) ?? {
        isFolder,
        size,
        savePath: join(target, key),
        isSaved: false,
        claimed: 0,
      };
      if (!this.deleted.has(originalPath) && over.isFolder === isFolder)
        found.set(key, { originalPath, ...over });
    }
    const contents = new Map<string, Entry>();
    let serial = 0;
    for (const [hostName, facts] of found) {
      let name = /^[^. ]{1,8}(\.[^. ]*)?$/.test(hostName) ? shortNameOf(hostName) : undefined;
      while (!name || contents.has(name) || (name !== hostName && found.has(name)))
        name = aliasOf(hostName, ++serial);
      const entry = { ...facts, name, parent };
      contents.set(name, entry).set(hostName, entry);
    }
    return contents;
  }
}
