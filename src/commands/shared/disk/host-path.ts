// Files from DOS may keep the bytes of their names, which Node cannot hold in a string.
import fs from "node:fs";
import path from "node:path";
import { decodeText, dosCodec } from "../../../compiler/source/code-page.js";

export interface FolderEntry {
  readonly name: string;
  readonly kind: fs.Dirent<Buffer>;
}

const nameOf = (bytes: Uint8Array): string => decodeText(bytes, dosCodec(437));

/** What is in a folder. A name that is not UTF-8 is read in code page 437, and `hostPath` leads back to it. */
export function readFolder(folder: string): FolderEntry[] {
  return fs
    .readdirSync(hostPath(folder), { withFileTypes: true, encoding: "buffer" })
    .map((kind) => ({ name: nameOf(kind.name), kind }));
}

/** A command line puts U+FFFD for each byte that is not UTF-8, so the folder has to tell which name was meant. */
function unspoiled(folder: string | Buffer, name: string): Buffer | undefined {
  if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return undefined;
  const [found, rival] = fs.readdirSync(folder, "buffer").filter((bytes) => bytes.toString() === name);
  return rival ? undefined : found;
}

/** What `fs` needs for a path whose names came from `readFolder` or from a command line. */
export function hostPath(file: string): string | Buffer {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  if (!/[^\0-\x7f]/.test(file) || folder === file || fs.existsSync(file)) return file;
  const parent = hostPath(folder);
  const inDos = dosCodec(437).encode(name);
  const spellings = [
    Buffer.from(name),
    name.includes("\ufffd") ? unspoiled(parent, name) : nameOf(inDos) === name ? inDos : undefined,
  ];
  const paths = spellings.flatMap((bytes) =>
    bytes ? [Buffer.concat([Buffer.from(parent), Buffer.from(path.sep), bytes])] : [],
  );
  return paths.find((candidate) => fs.existsSync(candidate)) ?? file;
}

/** Where a path leads through its links, with its names as `readFolder` gives them. */
export function realPath(file: string): string {
  const real = fs.realpathSync.native(hostPath(file), "latin1");
  return real
    .split(path.sep)
    .map((name) => nameOf(Buffer.from(name, "latin1")))
    .join(path.sep);
}
