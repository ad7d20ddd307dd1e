import type { ReportEntry } from "../../../workspace/report.js";
import { REPORT, STATE_FOLDER } from "../../shared/disk/project-layout.js";
import type { OutputFolder } from "./output-folder.js";

const SPARE_REPORT = `${STATE_FOLDER}/${REPORT}`;

function reportText(entries: readonly ReportEntry[]): string {
  return `{"version":1,"programs":[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]}\n`;
}

function isEntry({ source, files, diagnostics }: ReportEntry): boolean {
  return typeof source === "string" && Array.isArray(files) && Array.isArray(diagnostics);
}

/** The entries of a report that is just as we write one. Nothing for any other text. */
export function parseReport(text: string): ReportEntry[] | undefined {
  try {
    const entries: ReportEntry[] = JSON.parse(text).programs;
    return entries.every(isEntry) && reportText(entries) === text ? entries : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the file that it wrote, which is another if report.json is the user's. */
export function writeReport(output: OutputFolder, entries: readonly ReportEntry[]): string {
  const text = reportText(entries);
  output.write(REPORT, text);
  if (!output.kept.has(REPORT)) {
    output.remove(SPARE_REPORT);
    return REPORT;
  }
  output.write(SPARE_REPORT, text);
  return SPARE_REPORT;
}
