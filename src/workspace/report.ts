import { type Diagnostic, kindOf, isError } from "../compiler/diagnostic.js";

export type Status = "converted" | "partial" | "failed" | "skipped";

/** An entry of report.json. Paths other than `source` and `partOf` are relative to the project. */
export interface ReportEntry {
  readonly source: string;
  readonly status: Status;
  readonly files: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  readonly features?: readonly string[];
  /** The main program that includes, links or starts this one. */
  readonly partOf?: string;
  readonly page?: string;
  /** The data files that are published with its page. */
  readonly assets?: readonly string[];
  readonly screenshot?: string;
}

export const STATUSES: readonly Status[] = ["converted", "partial", "failed", "skipped"];

interface RankedCause {
  readonly code: string;
  /** The code, with its commonest message as an example. */
  readonly cause: string;
  /** How many programs have it. */
  readonly count: number;
}

/** What keeps a program from being whole: its errors, or failing those its warnings. */
export function causesOf({ status, diagnostics }: ReportEntry): Diagnostic[] {
  if (status !== "failed" && status !== "partial") return [];
  const errors = diagnostics.filter(isError);
  return errors.length > 0
    ? errors
    : diagnostics.filter((one) => one.severity === "warning" && kindOf(one) !== "suspect");
}

/** How often each value occurs, the commonest first. */
export function tally(values: readonly string[]): [value: string, count: number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The causes of failed and partial conversions, those that hit the most programs first. */
export function rankedCauses(entries: readonly ReportEntry[]): RankedCause[] {
  const firsts = entries.flatMap((entry) => [
    ...new Map(
      causesOf(entry)
        .reverse()
        .map((cause) => [cause.code, cause]),
    ).values(),
  ]);
  return tally(firsts.map(({ code }) => code)).map(([code, count]) => {
    const [[example]] = tally(firsts.filter((cause) => cause.code === code).map(({ message }) => message));
    return { code, count, cause: `${code}, such as "${example}"` };
  });
}
