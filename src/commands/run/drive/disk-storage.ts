import fs from "node:fs";
import path from "node:path";
import type { FileSource, SaveStore, StoredEntry } from "../../../../runtime-lib/core/storage.js";
import { realPathInside } from "../../shared/disk/disk-folder.js";
import { hostPath, readFolder, realPath } from "../../shared/disk/host-path.js";
import { isTemporary, writeWhole } from "../../shared/disk/whole-file.js";

/** A folder of the host, from which no path or link leads out. It need not exist. */
class ConfinedFolder implements FileSource {
  protected readonly root: string;
  readonly #hides: (name: string) => boolean;

  constructor(root: string, hides: (name: string) => boolean) {
    this.root = path.resolve(root);
    this.#hides = hides;
  }

  list(folder: string): StoredEntry[] {
    const real = this.realPath(folder);
    if (real === undefined || !fs.statSync(hostPath(real)).isDirectory()) return [];
    return readFolder(real).flatMap(({ name, kind }): StoredEntry[] => {
      if (this.#hides(name)) return [];
      const file = kind.isSymbolicLink() ? this.realPath(`${folder}/${name}`) : path.join(real, name);
      const stats = file === undefined ? undefined : fs.statSync(hostPath(file), { throwIfNoEntry: false });
      if (stats?.isFile()) return [{ name, isFolder: false, size: stats.size }];
      return stats?.isDirectory() ? [{ name, isFolder: true, size: 0 }] : [];
    });
  }

  read(file: string): Uint8Array | undefined {
    const real = this.realPath(file);
    return real !== undefined && fs.statSync(hostPath(real)).isFile()
      ? fs.readFileSync(hostPath(real))
      : undefined;
  }

  /** Where something really lies, if it exists and that is inside. */
  protected realPath(name: string): string | undefined {
    if (!fs.existsSync(hostPath(this.root))) return undefined;
    return realPathInside(realPath(this.root), path.join(this.root, name));
  }
}

/** A program's own folder. Hidden files belong to the host's owner, not to the program. */
export function originalsIn(folder: string): FileSource {
  return new ConfinedFolder(folder, (name) => name.startsWith("."));
}

/** The save folder, which is made when the first file is saved. */
export class SaveFolder extends ConfinedFolder implements SaveStore {
  hasChanged = false;

  constructor(root: string) {
    super(root, isTemporary);
  }

  write(file: string, bytes: Uint8Array): void {
    writeWhole(this.#placeFor(file), bytes);
  }

  /** A file that has another name too is left to `write`. */
  append(file: string, bytes: Uint8Array): boolean {
    const target = this.#placeFor(file);
    const stats = fs.lstatSync(target, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.nlink > 1) return false;
    try {
      fs.appendFileSync(target, bytes);
    } catch (error) {
      fs.truncateSync(target, stats.size);
      throw error;
    }
    return true;
  }

  makeFolder(folder: string): void {
    this.#madeFolder(folder);
  }

  remove(name: string): void {
    const folder = this.realPath(path.posix.dirname(name));
    if (folder === undefined || name === "" || this.realPath(name) === undefined) return;
    const target = path.join(folder, path.posix.basename(name));
    if (fs.lstatSync(target).isDirectory()) fs.rmdirSync(target);
    else fs.rmSync(target);
    this.hasChanged = true;
  }

  #placeFor(file: string): string {
    return path.join(this.#madeFolder(path.posix.dirname(file)), path.posix.basename(file));
  }

  /** Goes down one name at a time, so that nothing is made beyond a link that leads out. */
  #madeFolder(folder: string): string {
    this.hasChanged = true;
    fs.mkdirSync(this.root, { recursive: true });
    const root = realPath(this.root);
    return folder.split("/").reduce((parent, name) => {
      const child = path.join(parent, name);
      if (!fs.existsSync(child)) fs.mkdirSync(child);
      const real = realPathInside(root, child);
      if (real === undefined) throw new Error(`${folder} leads out of the save folder`);
      return real;
    }, root);
  }
}
