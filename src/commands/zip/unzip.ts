import fs from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { decodeText, dosCodec, dosCodePageFor } from "../../compiler/source/code-page.js";
import { isSystemError, messageOf } from "../command-error.js";
import { hostPath } from "../host-path.js";
import { explode } from "./explode.js";
import { unshrink } from "./unshrink.js";

const MEBIBYTE = 1024 * 1024;
const MAX_BYTES = 256 * MEBIBYTE;
const MAX_ENTRIES = 50_000;
const LONGEST_PATH = 1000;
const LONGEST_NAME_BYTES = 240;
/** Stored, Deflate and Deflate64. */
const LIBRARY_METHODS = new Set([0, 8, 9]);
/** Archives from before 1993 have these, and no library reads them. */
const OLD_METHODS = new Map([
  [1, unshrink],
  [6, explode],
]);

/** What an archive and the archives inside it have unpacked so far. */
export interface Unpacked {
  bytes: number;
  entries: number;
}

/** What could not be unpacked: an entry, or the whole archive if `entry` is empty. */
export interface Refusal {
  readonly entry: string;
  readonly problem: string;
}

export interface UnzipOptions {
  /** That of the names which are not UTF-8. */
  readonly codePage: string;
  readonly unpacked: Unpacked;
  readonly signal: AbortSignal;
}

const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");

function problemOf({ filename, compressionMethod, encrypted, symlink }: FileEntry): string | undefined {
  const parts = partsOf(filename);
  if (/^[\\/]|[:\0]/.test(filename) || parts.some((part) => /^[. ]+$/.test(part))) {
    return "has a path that leads out of its archive";
  }
  if (filename.length > LONGEST_PATH || parts.some((part) => Buffer.byteLength(part) > LONGEST_NAME_BYTES)) {
    return "has too long a name";
  }
  if (symlink) return "is a link, and links are not unpacked";
  if (encrypted) return "is encrypted: unpack the archive first";
  if (LIBRARY_METHODS.has(compressionMethod) || OLD_METHODS.has(compressionMethod)) return undefined;
  return `is packed by method ${compressionMethod}, which cannot be read: unpack the archive first`;
}

async function listEntries(file: string, { codePage, unpacked }: UnzipOptions): Promise<FileEntry[]> {
  if (fs.statSync(hostPath(file)).size > MAX_BYTES)
    throw new Error(`it is larger than ${MAX_BYTES / MEBIBYTE} MiB`);
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(fs.readFileSync(hostPath(file)))), {
    useWebWorkers: false,
    checkCrc32: true,
    // A bad name costs only its own entry.
    filenameValidation: "tolerant",
    decodeText: (bytes) => decodeText(bytes, dosCodec(dosCodePageFor(codePage))),
  });
  const entries: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    unpacked.bytes += Math.max(entry.uncompressedSize, entry.compressedSize);
    if (++unpacked.entries > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
    if (unpacked.bytes > MAX_BYTES) throw new Error(`it unpacks to more than ${MAX_BYTES / MEBIBYTE} MiB`);
    if (!entry.directory && !entry.filename.endsWith("\\")) entries.push(entry);
  }
  return entries;
}

async function contentOf(entry: FileEntry): Promise<Uint8Array> {
  const unpack = OLD_METHODS.get(entry.compressionMethod);
  const data = await entry.getData(new Uint8ArrayWriter(), { passThrough: unpack !== undefined });
  if (!unpack) return data;
  const bytes = unpack(data, entry.uncompressedSize, entry.rawBitFlag ?? 0);
  if (crc32(bytes) !== entry.crc32) throw new Error("Invalid CRC32");
  return bytes;
}

/** Gives what kept the entry from being unpacked, if anything. */
async function unpackEntry(entry: FileEntry, folder: string): Promise<string | undefined> {
  const target = path.join(folder, ...partsOf(entry.filename));
  try {
    const bytes = await contentOf(entry);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, bytes, { flag: "wx" });
    return undefined;
  } catch (error) {
    if (!isSystemError(error)) return `is damaged: ${messageOf(error)}`;
    if (error.code === "ENOSPC") throw error;
    return error.code === "EEXIST" || error.code === "ENOTDIR"
      ? "has the same path as another entry"
      : `cannot be unpacked: ${error.code}`;
  }
}

/** Unpacks an archive into a new folder, as plain files only. The limits are checked before anything is inflated. */
export async function unzip(file: string, folder: string, options: UnzipOptions): Promise<Refusal[]> {
  let entries: FileEntry[];
  try {
    entries = await listEntries(file, options);
  } catch (error) {
    return [{ entry: "", problem: `cannot be unpacked: ${messageOf(error)}` }];
  }
  const refusals: Refusal[] = [];
  for (const entry of entries) {
    if (options.signal.aborted) break;
    const problem = problemOf(entry) ?? (await unpackEntry(entry, folder));
    if (problem) refusals.push({ entry: entry.filename, problem });
  }
  return refusals;
}
