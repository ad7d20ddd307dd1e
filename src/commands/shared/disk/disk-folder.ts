import fs from "node:fs";
import path from "node:path";
import type { Folder } from "../../../workspace/folder.js";
import { isSystemError } from "../command-error.js";
import { type FolderEntry, hostPath, readFolder, realPath } from "./host-path.js";
import { GENERATED_NAMES, STATE_FOLDER } from "./project-layout.js";

/** A program may lie in a home folder, so the search for its files stops opening subfolders after these. */
const NEARBY = { depth: 6, files: 5000, folders: 500 };

interface Listing {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  readonly links: readonly string[];
  readonly isProject: boolean;
}

/** Whether `file` is `folder` or lies below it. Both are absolute, and links are not followed. */
export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

/** Where a path really leads, or nothing if that is nowhere or outside `realRoot`. */
export function realPathInside(realRoot: string, file: string): string | undefined {
  if (!fs.existsSync(hostPath(file))) return undefined;
  const real = realPath(file);
  return isInside(realRoot, real) ? real : undefined;
}

/** The first `most` bytes of a file. */
export function readStart(file: string, most: number): Buffer {
  const descriptor = fs.openSync(hostPath(file), "r");
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(descriptor).size, most));
    return bytes.subarray(0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

function sizeOf(file: string): number {
  try {
    fs.accessSync(hostPath(file), fs.constants.R_OK);
    return fs.statSync(hostPath(file)).size;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return Infinity;
  }
}

function readListing(folder: string): Listing {
  const entries = readFolder(folder);
  const isProject = entries.some(({ name }) => name === STATE_FOLDER);
  const own = entries.filter(
    ({ name }) => !name.startsWith(".") && !(isProject && GENERATED_NAMES.has(name)),
  );
  const namesOf = (wanted: (entry: FolderEntry) => boolean): string[] =>
    own
      .filter(wanted)
      .map(({ name }) => name)
      .sort();
  return {
    files: namesOf(({ kind }) => kind.isFile()),
    folders: namesOf(({ kind, name }) => kind.isDirectory() && name !== "node_modules"),
    links: namesOf(({ kind }) => kind.isSymbolicLink()),
    isProject,
  };
}

/** Lists folders, each only once. Hidden files, converted projects and links that lead outside are left out. */
export class DiskFolders {
  readonly #listings = new Map<string, Listing>();
  readonly #folders = new Map<string, Folder>();

  /** The files beside a program and below it, nearest first. */
  folderAt(root: string): Folder {
    let folder = this.#folders.get(root);
    if (!folder) {
      let files: string[] | undefined;
      let top: string[] | undefined;
      folder = {
        list: () => (files ??= this.walk(root, () => {}, NEARBY)),
        listTop: () => (top ??= this.walk(root, () => {}, { ...NEARBY, depth: 0 })),
        read: (file, most) =>
          most === undefined
            ? fs.readFileSync(hostPath(path.join(root, file)))
            : readStart(path.join(root, file), most),
        sizeOf: (file) => sizeOf(path.join(root, file)),
        subfolder: (name) => this.folderAt(path.join(root, name)),
        describe: (file) => path.join(root, file),
      };
      this.#folders.set(root, folder);
    }
    return folder;
  }

  /** The files below `root`, relative to it and with forward slashes, nearest first. */
  walk(
    root: string,
    onUnreadable: (folder: string, error: Error) => void,
    limits = { depth: Infinity, files: Infinity, folders: Infinity },
  ): string[] {
    const found: string[] = [];
    const queue = [{ prefix: "", depth: 0 }];
    for (const [index, { prefix, depth }] of queue.entries()) {
      if (found.length > limits.files || index > limits.folders || depth > limits.depth) break;
      try {
        const { files, folders, links, isProject } = this.#listing(path.join(root, prefix));
        if (isProject && depth > 0) continue;
        for (const name of files) found.push(prefix + name);
        for (const name of links) if (leadsToFileInside(root, prefix + name)) found.push(prefix + name);
        for (const name of folders) queue.push({ prefix: `${prefix}${name}/`, depth: depth + 1 });
      } catch (error) {
        if (!isSystemError(error)) throw error;
        onUnreadable(prefix, error);
      }
    }
    return found;
  }

  #listing(folder: string): Listing {
    const key = path.resolve(folder);
    const listing = this.#listings.get(key) ?? readListing(key);
    this.#listings.set(key, listing);
    return listing;
  }
}

/** A program on disk, as the workspace takes it. */
export function onDisk(file: string, folders = new DiskFolders()): [folder: Folder, name: string] {
  return [folders.folderAt(path.dirname(file)), path.basename(file)];
}

function leadsToFileInside(root: string, link: string): boolean {
  const target = realPathInside(realPath(root), path.join(root, link));
  return target !== undefined && fs.statSync(hostPath(target)).isFile();
}
