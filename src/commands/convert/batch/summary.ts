import path from "node:path";
import { isError } from "../../../compiler/diagnostic.js";
import { isAboutAssets } from "../../../workspace/data-files.js";
import { worstFirst } from "../../../workspace/diagnostics.js";
import { rankedCauses, type ReportEntry, STATUSES } from "../../../workspace/report.js";
import { counted } from "../../../workspace/wording.js";
import { ExitStatus } from "../../shared/command-error.js";
import { headline, showDiagnostics } from "../../shared/terminal/show-diagnostics.js";
import { printable, styled, write } from "../../shared/terminal/terminal.js";
import type { Unpublished } from "../project/unwanted-files.js";
import type { MergeOutcome } from "../update/program-update.js";

const MOST_LISTED = 10;
/** All that one program may have. A batch has the rest in its report. */
const MOST_ASSETS_LISTED = 2000;
const COLOURS = { converted: "green", partial: "yellow", failed: "red", skipped: "gray" } as const;

/** What one run did. */
export interface Outcome {
  readonly entries: readonly ReportEntry[];
  /** The entries that the command line names. */
  readonly named: ReadonlySet<string>;
  readonly unchanged: number;
  readonly kept: readonly string[];
  readonly merges: readonly MergeOutcome[];
  readonly unpublished: Unpublished;
  /** The report's file in the project. */
  readonly report: string;
  readonly hasGallery: boolean;
  /** The BASIC behind a diagnostic of the first entry. */
  readonly textOf: (file: string) => string | undefined;
}

/** A stray file that turned up in a folder is nobody's fault. */
function atFault({ entries, named }: Outcome): ReportEntry[] {
  return entries.filter(
    ({ source, status, diagnostics }) =>
      (status !== "skipped" || named.has(source)) && diagnostics.some(isError),
  );
}

const isBug = ({ diagnostics }: ReportEntry): boolean => diagnostics.some(({ code }) => code === "internal");

export function exitStatusOf(outcome: Outcome): number {
  if (outcome.entries.some(isBug)) return ExitStatus.OurBug;
  const isUnsettled = outcome.merges.some(
    ({ conflicts, refusal }) => conflicts.length > 0 || refusal !== undefined,
  );
  return isUnsettled || atFault(outcome).length > 0 ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}

function listed(lines: readonly string[], most = MOST_LISTED): string[] {
  const rest = lines.length - most;
  return rest > 0 ? [...lines.slice(0, most), `... and ${rest} more`] : [...lines];
}

function section(heading: string, files: readonly string[]): string[] {
  return files.length === 0 ? [] : [`${heading}:`, ...files.map((file) => `  ${printable(file)}`)];
}

/** Names every one, even if the run was cut short: they were the user's. */
export function showOverwritten(files: ReadonlySet<string>): void {
  for (const line of section(`Overwrote ${counted(files.size, "edited file")} (--force)`, [...files]))
    write(1, `${line}\n`);
}

async function showProblems(outcome: Outcome): Promise<void> {
  const [first, ...others] = outcome.entries;
  if (others.length === 0) {
    const shown = first.diagnostics.filter(({ severity }) => severity !== "info");
    return showDiagnostics(first.source, shown, outcome.textOf);
  }
  const faulty = atFault(outcome).sort((a, b) => Number(isBug(b)) - Number(isBug(a)));
  const lines = faulty.map(({ source, diagnostics }) => headline(source, worstFirst(diagnostics)[0]));
  const open = outcome.entries.flatMap(({ source, diagnostics }) =>
    diagnostics.filter(isAboutAssets).map((diagnostic) => headline(source, diagnostic)),
  );
  for (const line of [...listed(lines), ...listed([...new Set(open)])]) write(2, `${line}\n`);
}

function showUnsettled({ folder, conflicts, refusal }: MergeOutcome, out: string): void {
  const lines = conflicts.map(
    (place) => `${path.join(out, place)}: error: your edit conflicts with the new code`,
  );
  if (refusal !== undefined) lines.push(`${path.join(out, folder)}: error: not updated, since ${refusal}`);
  for (const line of lines) write(2, `${printable(line)}\n`);
}

/** Problems go to standard error, and the account to standard output. */
export async function showSummary(outcome: Outcome, out: string): Promise<void> {
  const { entries, unchanged, kept, unpublished, report, hasGallery } = outcome;
  await showProblems(outcome);
  for (const merge of outcome.merges) showUnsettled(merge, out);
  const counts = STATUSES.flatMap((status) => {
    const count = entries.filter((entry) => entry.status === status).length;
    return count > 0 ? [styled(1, COLOURS[status], `${count} ${status}`)] : [];
  });
  const lines = [
    `${counted(entries.length, "file")}: ${counts.join(", ")}${unchanged > 0 ? ` (${unchanged} unchanged)` : ""}`,
  ];
  const causes = entries.length > 1 ? rankedCauses(entries).slice(0, 5) : [];
  if (causes.length > 0) lines.push("Commonest problems:");
  for (const { count, cause } of causes) lines.push(`${String(count).padStart(7)}  ${printable(cause)}`);
  const merged = outcome.merges.flatMap(({ folder, backup }) =>
    backup === undefined ? [] : `${folder} (your text before is in ${backup})`,
  );
  const { removed, left } = unpublished;
  const taken = [...new Set(entries.flatMap(({ assets = [] }) => assets))];
  lines.push(
    ...section(`Took ${counted(taken.length, "data file")}`, listed(taken, MOST_ASSETS_LISTED)),
    ...section(`Kept ${counted(kept.length, "edited file")} (--force overwrites)`, listed(kept)),
    ...section("Merged with your edits", merged),
    ...section(`Removed ${counted(removed.length, "data file")} that no program needs`, listed(removed)),
    ...section("Still published though not needed, as the file or its page was edited", left),
    `Report: ${path.join(out, report)}`,
  );
  if (hasGallery) lines.push(`Gallery: ${path.join(out, "index.html")}`);
  if (entries.some(({ page }) => page !== undefined))
    lines.push(`To play, run "npm install" and "npm run dev" in ${out}`);
  write(1, `${lines.join("\n")}\n`);
}
