import fs from "node:fs";
import path from "node:path";
import type { ReportEntry } from "../../src/workspace/report.js";
import { qb2ts } from "../support/cli.js";
import { readText } from "../support/files.js";

export function readReport(project: string): ReportEntry[] {
  return JSON.parse(readText(project, "report.json")).programs;
}

/** Converts into `out` below `cwd`. `entries` has the report's entries by source, with forward slashes. */
export async function convert(cwd: string, ...args: string[]) {
  const run = await qb2ts(["convert", ...args, "--out", "out"], { cwd });
  const out = path.join(cwd, "out");
  const report = fs.existsSync(path.join(out, "report.json")) ? readReport(out) : [];
  const entries = Object.fromEntries(report.map((entry) => [entry.source.replaceAll(path.sep, "/"), entry]));
  return { ...run, out, entries };
}

/** `10 PRINT "OLD"`, as GW-BASIC saves it. */
export const TOKENISED = Buffer.from('\xff\x01\x01\x0a\x00\x91 "OLD"\x00\x00\x00', "latin1");

/** The name under which a program's page keeps its saves. */
export const saveNameOf = (project: string, program: string) =>
  /name: "(.*)"/.exec(readText(project, "programs", program, "index.html"))![1];
