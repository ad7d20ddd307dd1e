// Drive C:. A path is followed through the tree from entry to entry, so no spelling of one can lead outside it.
import { host } from "../../core/host.js";
import { onPowerOn } from "../../core/power.js";
import { deviceNamed, type DosPath, hasWildcards, matches, parsePath, shortNameOf } from "./dos-names.js";
import { type Entry, Overlay } from "./overlay.js";
import { MemoryStore } from "../../core/storage.js";
import { diskFault } from "./faults.js";

/** DOS's limit on the length of a folder's path, which also limits how deep folders nest. */
const MAX_FOLDER_PATH = 64;

let overlay: Overlay | undefined;
let workingFolder: Entry | undefined;

onPowerOn(() => (overlay = workingFolder = undefined));

export function disk(): Overlay {
  return (overlay ??= new Overlay(
    host.storage ?? { originals: new MemoryStore(), saves: new MemoryStore() },
  ));
}

export function currentFolder(): Entry {
  return workingFolder ?? disk().root;
}

/** An entry's full name, such as C:\MAPS\ONE.MAP. */
export function pathOf({ parent, name }: Entry): string {
  if (!parent) return "C:\\";
  return parent.parent ? `${pathOf(parent)}\\${name}` : `C:\\${name}`;
}

function child(folder: Entry, name: string): Entry | undefined {
  if (!folder.isFolder) return undefined;
  if (name === "" || name === ".") return folder;
  return name === ".." ? folder.parent : disk().find(folder, name);
}

function walk(start: Entry, names: readonly string[]): Entry | undefined {
  let entry: Entry | undefined = start;
  for (const name of names) entry &&= child(entry, name);
  return entry?.isFolder ? entry : undefined;
}

/** The folders that a path could mean if its first parts were where the author kept the program; deepest first. */
function guessFolders({ folders }: DosPath): Entry[] {
  const guesses: Entry[] = [];
  for (let skipped = Math.max(0, folders.length - MAX_FOLDER_PATH); skipped <= folders.length; skipped++) {
    const guess = walk(disk().root, folders.slice(skipped));
    if (guess) guesses.push(guess);
  }
  return guesses;
}

function holds(folder: Entry, name: string): boolean {
  if (name === "" || name === "." || name === "..") return false;
  return hasWildcards(name) ? entriesLike(folder, name).length > 0 : child(folder, name) !== undefined;
}

/** The folder that holds, or would hold, the last part of a path. */
function folderOf(path: DosPath, text: string): Entry {
  const isOnC = (path.drive ?? "C") === "C";
  const exact = isOnC ? walk(path.isAbsolute ? disk().root : currentFolder(), path.folders) : undefined;
  if (exact) return exact;
  const leadsAway = path.isAbsolute || !isOnC || path.folders[0] === "..";
  const guesses = leadsAway ? guessFolders(path) : [];
  const guess =
    guesses.find((folder) => holds(folder, path.name)) ?? (path.drive === "C" ? guesses[0] : undefined);
  if (guess) return guess;
  if (!isOnC) diskFault("noDrive", text);
  diskFault(path.folders[0] === ".." && !currentFolder().parent ? "badName" : "pathNotFound", text);
}

/** Where a path leads, and what is there now. */
export interface Place {
  readonly folder: Entry;
  readonly name: string;
  readonly entry: Entry | undefined;
}

export function placeOf(text: string): Place {
  const path = parsePath(text);
  const folder = folderOf(path, text);
  return { folder, name: path.name, entry: child(folder, path.name) };
}

/** Makes an empty file or folder at a place where nothing is. */
export function createAt({ folder, name }: Place, isFolder: boolean): Entry {
  const shortName = shortNameOf(name) ?? diskFault("badName", name);
  const isTooDeep = isFolder && pathOf(folder).length + shortName.length > MAX_FOLDER_PATH;
  if (isTooDeep || deviceNamed(shortName)) diskFault("accessDenied", name);
  return disk().create(folder, shortName, isFolder);
}

/** The file at a path, which fails if there is none and it is not to be created. */
export function fileAt(text: string, ifMissing: "create" | "fail"): Entry {
  if (text.trim() === "") diskFault("noName");
  const place = placeOf(text);
  if (place.name === "") diskFault("pathNotFound", text);
  if (place.entry?.isFolder) diskFault("accessDenied", text);
  if (place.entry) return place.entry;
  if (ifMissing === "create") return createAt(place, false);
  diskFault(shortNameOf(place.name) ? "fileNotFound" : "badName", text.trim());
}

/** The files and folders in a folder that fit a name with or without wildcards. */
export function entriesLike(folder: Entry, pattern: string): Entry[] {
  if (hasWildcards(pattern))
    return disk()
      .list(folder)
      .filter(({ name }) => matches(pattern, name));
  const entry = disk().find(folder, pattern);
  return entry ? [entry] : [];
}

export type Listed = Pick<Entry, "name" | "isFolder" | "size">;

/** What a listing shows of a folder: its folders first, with "." and ".." if everything is asked for. */
export function listingOf(folder: Entry, pattern: string): Listed[] {
  const dots = folder.parent && /^\*\.\*?$/.test(pattern) ? [".", ".."] : [];
  const entries = entriesLike(folder, pattern).sort((a, b) => Number(b.isFolder) - Number(a.isFolder));
  return [...dots.map((name) => ({ name, isFolder: true, size: 0 })), ...entries];
}

export function makeFolder(text: string): void {
  if (text.trim() === "") diskFault("pathNotFound");
  const place = placeOf(text);
  if (place.entry) diskFault(place.entry.isFolder ? "accessDenied" : "pathNotFound", text);
  createAt(place, true);
}

export function changeFolder(text: string): void {
  if (text.trim() === "") diskFault("pathNotFound");
  if (text.trim() === ".." && !currentFolder().parent) return;
  const path = parsePath(text);
  const folders = path.name === "" ? path.folders : [...path.folders, path.name];
  workingFolder = folderOf({ ...path, folders, name: "" }, text);
}

export function removeFolder(text: string): void {
  const { entry } = placeOf(text);
  if (!entry?.isFolder) diskFault("pathNotFound", text);
  if (!entry.parent || entry === currentFolder() || disk().list(entry).length > 0) {
    diskFault("accessDenied", text);
  }
  disk().remove(entry);
}
