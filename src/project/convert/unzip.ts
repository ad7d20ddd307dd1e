import fs from "node:fs";
import path from "node:path";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { isSystemError } from "../command-error.js";

const MEBIBYTE = 1024 * 1024;
const MAX_BYTES = 256 * MEBIBYTE;
const MAX_ENTRIES = 50_000;
const LONGEST_PATH = 1000;
const LONGEST_NAME_BYTES = 240;
const [STORED, DEFLATED] = [0, 8];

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

const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");

function problemOf({ name, compression }: UnzipFileInfo): string | undefined {
  const parts = partsOf(name);
  if (/^[\\/]|[:\0]/.test(name) || parts.some((part) => /^[. ]+$/.test(part))) {
    return "has a path that leads out of its archive";
  }
  if (name.length > LONGEST_PATH || parts.some((part) => Buffer.byteLength(part) > LONGEST_NAME_BYTES)) {
    return "has too long a name";
  }
  if (compression === STORED || compression === DEFLATED) return undefined;
  return `is packed by method ${compression}, and only Deflate can be read: unpack the archive first`;
}

function entriesOf(archive: Uint8Array, unpacked: Unpacked): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(archive, {
    filter(entry) {
      unpacked.bytes += Math.max(entry.originalSize, entry.size);
      if (++unpacked.entries > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
      if (unpacked.bytes > MAX_BYTES) throw new Error(`it unpacks to more than ${MAX_BYTES / MEBIBYTE} MiB`);
      if (!/[\\/]$/.test(entry.name)) entries.push(entry);
      return false;
    },
  });
  return entries;
}

function writeEntry(folder: string, entry: string, bytes: Uint8Array): Refusal[] {
  const target = path.join(folder, ...partsOf(entry));
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, bytes, { flag: "wx" });
    return [];
  } catch (error) {
    if (!isSystemError(error) || error.code === "ENOSPC") throw error;
    return [{ entry, problem: "has the same path as another entry" }];
  }
}

/** Unpacks an archive into a new folder, as plain files only. The limits are checked before anything is inflated. */
export function unzip(file: string, folder: string, unpacked: Unpacked): Refusal[] {
  let refusals: Refusal[];
  let contents: Record<string, Uint8Array>;
  try {
    if (fs.statSync(file).size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / MEBIBYTE} MiB`);
    const archive = fs.readFileSync(file);
    refusals = entriesOf(archive, unpacked).flatMap((entry) => {
      const problem = problemOf(entry);
      return problem ? [{ entry: entry.name, problem }] : [];
    });
    contents = unzipSync(archive, { filter: (entry) => !/[\\/]$/.test(entry.name) && !problemOf(entry) });
  } catch (error) {
    return [{ entry: "", problem: `cannot be unpacked: ${error instanceof Error ? error.message : ""}` }];
  }
  return [
    ...refusals,
    ...Object.entries(contents).flatMap(([entry, bytes]) => writeEntry(folder, entry, bytes)),
  ];
}
