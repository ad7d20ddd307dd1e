import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";
import { crc32 } from "../../assets/crc32.js";
import { decodeText, dosCodec, dosCodePageFor } from "../../compiler/source/code-page.js";
import { messageOf } from "../wording.js";
import { explode } from "./explode.js";
import { unshrink } from "./unshrink.js";

const MEBIBYTE = 1024 * 1024;
export const MAX_ARCHIVE_BYTES = 256 * MEBIBYTE;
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

/** A file of an archive. Its path has forward slashes, and does not lead out. */
export interface ArchivedFile {
  readonly entry: string;
  readonly path: string;
  readonly bytes: Uint8Array;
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
  if (
    filename.length > LONGEST_PATH ||
    parts.some((part) => new TextEncoder().encode(part).length > LONGEST_NAME_BYTES)
  ) {
    return "has too long a name";
  }
  if (symlink) return "is a link, and links are not unpacked";
  if (encrypted) return "is encrypted: unpack the archive first";
  if (LIBRARY_METHODS.has(compressionMethod) || OLD_METHODS.has(compressionMethod)) return undefined;
  return `is packed by method ${compressionMethod}, which cannot be read: unpack the archive first`;
}

async function listEntries(archive: Uint8Array, { codePage, unpacked }: UnzipOptions): Promise<FileEntry[]> {
  if (archive.length > MAX_ARCHIVE_BYTES)
    throw new Error(`it is larger than ${MAX_ARCHIVE_BYTES / MEBIBYTE} MiB`);
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(archive)), {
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
    if (unpacked.bytes > MAX_ARCHIVE_BYTES)
      throw new Error(`it unpacks to more than ${MAX_ARCHIVE_BYTES / MEBIBYTE} MiB`);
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

async function unpack(file: FileEntry): Promise<ArchivedFile | Refusal> {
  const [entry, problem] = [file.filename, problemOf(file)];
  if (problem) return { entry, problem };
  try {
    return { entry, path: partsOf(entry).join("/"), bytes: await contentOf(file) };
  } catch (error) {
    return { entry, problem: `is damaged: ${messageOf(error)}` };
  }
}

/** The plain files of an archive, one at a time. The limits are checked before anything is inflated. */
export async function* unzip(
  archive: Uint8Array,
  options: UnzipOptions,
): AsyncGenerator<ArchivedFile | Refusal> {
  let entries: FileEntry[];
  try {
    entries = await listEntries(archive, options);
  } catch (error) {
    return yield { entry: "", problem: `cannot be unpacked: ${messageOf(error)}` };
  }
  for (const entry of entries) {
    if (options.signal.aborted) break;
    yield unpack(entry);
  }
}
