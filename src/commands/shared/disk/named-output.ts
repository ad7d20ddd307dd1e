import fs from "node:fs";
import { CommandError } from "../command-error.js";
import { readStart } from "./disk-folder.js";

/** How a file of each kind begins, read as Latin-1. JSON holds all sorts of things, so it is no kind itself. */
const KINDS = {
  png: { called: "a PNG", start: /^\x89PNG\r\n/ },
  html: { called: "a web page", start: /^(\xef\xbb\xbf)?\s*<(!doctype html|!--|html|head|body)/i },
  dot: { called: "a Graphviz graph", start: /^\s*(strict\s+)?(di)?graph\b[^{]*\{/ },
  json: {
    called: "an inspection",
    start: /^\s*\{\s*"version":\s*\d+,\s*"status":\s*"\w+",\s*"basic":/,
  },
} as const;

const START_BYTES = 1024;

export type OutputKind = keyof typeof KINDS;

/** Refuses an output that the user named with `option`, unless it is new, empty or of its own kind by content. */
export function checkNamedOutput(option: string, file: string, kind: OutputKind): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isFile()) throw new CommandError(`${option} ${file} is not a file`);
  const { called, start } = KINDS[kind];
  if (stats.size > 0 && !start.test(readStart(file, START_BYTES).toString("latin1")))
    throw new CommandError(`${option} would replace ${file}, which is not ${called}: name another file`);
}
