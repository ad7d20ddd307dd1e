import path from "node:path";
import type { Diagnostic } from "../../../compiler/diagnostic.js";
import { worstFirst } from "../../../workspace/diagnostics.js";
import { counted } from "../../../workspace/wording.js";
import { hasColours, printable, styled, write } from "./terminal.js";

const MOST_SHOWN = 20;
/** Of a longer line, only the part around the fault is shown. */
const FRAME_WIDTH = 256;
const COLOURS = { error: "red", warning: "yellow", info: "cyan" } as const;

/** One line in the form that editors link to. `program` is the main file's path as the user knows it. */
export function headline(program: string, { file, line, column, severity, message }: Diagnostic): string {
  const place = printable(`${path.join(path.dirname(program), file)}:${line}:${column}`);
  return `${place}: ${styled(2, COLOURS[severity], severity)}: ${printable(message)}`;
}

async function codeFrame(text: string, { line, column, length }: Diagnostic): Promise<string> {
  const { codeFrameColumns } = await import("@babel/code-frame");
  // The library counts columns from 0.
  const left = column > FRAME_WIDTH ? column - FRAME_WIDTH / 2 : 0;
  const start = column - 1 - left;
  const span = {
    start: { line, column: start },
    end: { line, column: Math.min(start + length, FRAME_WIDTH) },
  };
  const visible = text.split("\n", line + 1).map((whole) => whole.slice(left, left + FRAME_WIDTH));
  const frame = codeFrameColumns(printable(visible.join("\n")), span, { linesAbove: 1, linesBelow: 1 });
  // The library would colour BASIC as if it were JavaScript.
  return hasColours(2) ? frame.replace(/^>|(?<=\|\s+)\^+$/gm, (mark) => styled(2, "red", mark)) : frame;
}

/** Writes diagnostics to standard error, the worst first, each with the BASIC around it. */
export async function showDiagnostics(
  program: string,
  diagnostics: readonly Diagnostic[],
  textOf: (file: string) => string | undefined,
): Promise<void> {
  for (const diagnostic of worstFirst(diagnostics).slice(0, MOST_SHOWN)) {
    const lines = [headline(program, diagnostic)];
    const text =
      diagnostic.length > 0 && diagnostic.severity === "error" ? textOf(diagnostic.file) : undefined;
    if (text !== undefined) lines.push(await codeFrame(text, diagnostic));
    if (diagnostic.hint) lines.push(`  ${printable(diagnostic.hint)}`);
    write(2, `${lines.join("\n")}\n`);
  }
  const rest = diagnostics.length - MOST_SHOWN;
  if (rest > 0) write(2, `... and ${counted(rest, "more diagnostic")}\n`);
}
