import fs from "node:fs";
import path from "node:path";
import type { Diagnostic } from "../../diagnostic.js";
import type { Folder } from "../../source/source-file.js";
import type { Reach } from "../../transpile-types.js";
import { isSystemError } from "../command-error.js";
import { counted } from "../terminal.js";
import { fileDiagnostic } from "../translate-file.js";
import { findDataFile } from "./reach.js";

const MEBIBYTE = 1024 * 1024;
/** A page loads its program's files before it starts. */
const MAX_BYTES = 64 * MEBIBYTE;
const MAX_FILES = 2000;
const DOS_PATH = /^([^./ ]{1,8}(\.[^./ ]{0,3})?(\/|$))+$/;

/** What a program's page must bring along, by the names that the program sees. */
export interface Assets {
  readonly names: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

function sizeOf(file: string): number {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return fs.statSync(file).size;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return Infinity;
  }
}

const dosFiles = new WeakMap<Folder, string[]>();

function dosFilesOf(folder: Folder): readonly string[] {
  if (!dosFiles.has(folder))
    dosFiles.set(
      folder,
      folder.list().filter((name) => DOS_PATH.test(name)),
    );
  return dosFiles.get(folder)!;
}

/** The files that programs name and, if they compute names, every other file that DOS could name, nearest first. */
export function reachableAssets(
  file: string,
  folder: Folder,
  reaches: readonly Reach[],
  sizes: Map<string, number>,
): Assets {
  const named = [...new Set(reaches.flatMap(({ files }) => files))];
  const wanted = new Set(named.flatMap((name) => findDataFile(folder.list(), name) ?? []));
  const neighbours = reaches.some(({ computedNames }) => computedNames) ? dosFilesOf(folder) : [];
  for (const name of neighbours.slice(0, MAX_FILES)) wanted.add(name);
  const names: string[] = [];
  let total = 0;
  for (const name of wanted) {
    const asset = path.join(path.dirname(file), name);
    if (!sizes.has(asset)) sizes.set(asset, sizeOf(asset));
    if (names.length === MAX_FILES || total + sizes.get(asset)! > MAX_BYTES) continue;
    total += sizes.get(asset)!;
    names.push(name);
  }
  const leftOut = wanted.size - names.length + Math.max(0, neighbours.length - MAX_FILES);
  if (leftOut === 0) return { names, diagnostics: [] };
  const message =
    `${counted(leftOut, "file")} near it could not be read or did not fit in ` +
    `${MAX_FILES} files and ${MAX_BYTES / MEBIBYTE} MiB: give the program a folder of its own`;
  return { names, diagnostics: [fileDiagnostic(path.basename(file), "warning", "assets-left-out", message)] };
}
