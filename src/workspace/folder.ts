import { MAX_SOURCE_BYTES } from "../compiler/source/decode.js";

/** The files of a disk, an archive or a page. Paths are relative to it, and have forward slashes. */
export interface Folder {
  /** Its files, nearest first. Each call gives the same array, which is indexed once. */
  list(): readonly string[];
  /** Those that are in no subfolder. Most programs need no more. */
  listTop(): readonly string[];
  /** With `most`, no more than that many bytes. */
  read(path: string, most?: number): Uint8Array;
  /** Infinity for a file that cannot be read. */
  sizeOf(path: string): number;
  /** What a program in a subfolder sees. The path ends in a slash. */
  subfolder(path: string): Folder;
  /** A file's name as the user knows it, for messages. */
  describe(path: string): string;
}

/** Parts a path into its folder, which is empty or ends in a slash, and its last name. */
export function splitPath(path: string): [folder: string, name: string] {
  const at = path.lastIndexOf("/") + 1;
  return [path.slice(0, at), path.slice(at)];
}

/** The path of the file that the program at `program` calls `name`. */
export const pathBeside = (program: string, name: string): string => splitPath(program)[0] + name;

/** Reads no more of a file than it takes the decoder to refuse it as too large. */
export const readSource = (folder: Folder, path: string): Uint8Array =>
  folder.read(path, MAX_SOURCE_BYTES + 1);
