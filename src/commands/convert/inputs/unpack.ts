import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../../../workspace/wording.js";
import {
  type ArchivedFile,
  MAX_ARCHIVE_BYTES,
  type Refusal,
  unzip,
  type UnzipOptions,
} from "../../../workspace/zip/unzip.js";
import { isSystemError } from "../../shared/command-error.js";
import { readStart } from "../../shared/disk/disk-folder.js";

/** Gives what kept the file from being written, if anything. */
function store({ entry, path: name, bytes }: ArchivedFile, folder: string): Refusal | undefined {
  const target = path.join(folder, name);
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, bytes, { flag: "wx" });
    return undefined;
  } catch (error) {
    if (!isSystemError(error) || error.code === "ENOSPC") throw error;
    const isTaken = error.code === "EEXIST" || error.code === "ENOTDIR";
    return {
      entry,
      problem: isTaken ? "has the same path as another entry" : `cannot be unpacked: ${error.code}`,
    };
  }
}

/** Unpacks a zip archive into a new folder, where threads can read it. Gives what was left out. */
export async function unpackArchive(file: string, folder: string, options: UnzipOptions): Promise<Refusal[]> {
  let archive: Uint8Array;
  try {
    archive = readStart(file, MAX_ARCHIVE_BYTES + 1);
  } catch (error) {
    return [{ entry: "", problem: `cannot be unpacked: ${messageOf(error)}` }];
  }
  const refusals: Refusal[] = [];
  for await (const item of unzip(archive, options)) {
    const refusal = "problem" in item ? item : store(item, folder);
    if (refusal) refusals.push(refusal);
  }
  return refusals;
}
