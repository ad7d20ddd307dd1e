// `--check`: type-checks a converted project as it lies on disk.
import fs from "node:fs";
import path from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { Project, ts } from "ts-morph";
import type { Diagnostic, Span } from "../../../compiler/diagnostic.js";
import type { ReportEntry } from "../../../workspace/report.js";
import type { OutputFolder } from "../project/output-folder.js";
import type { Assembled } from "./assemble.js";

/** The runtime is read once for this many programs, and memory stays bounded in a batch of any size. */
const PROGRAMS_AT_ONCE = 100;

/** The BASIC statement that the code at a place came from. */
function basicPlace(map: TraceMap, { line, character }: ts.LineAndCharacter): Span | undefined {
  for (let [row, column] = [line + 1, character]; row > 0; [row, column] = [row - 1, Infinity]) {
    const found = originalPositionFor(map, { line: row, column });
    if (found.source !== null)
      return { file: found.source, line: found.line, column: found.column + 1, length: 1 };
  }
  return undefined;
}

function checkFile(project: Project, output: OutputFolder, file: string, entry: ReportEntry): Diagnostic[] {
  const program = project.getProgram().compilerObject;
  const source = project.getSourceFileOrThrow(path.join(output.root, file)).compilerNode;
  const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  // A map no longer fits a file that someone has edited.
  const hasMap = errors.length > 0 && output.isUnedited(file) && output.isUnedited(`${file}.map`);
  const map = hasMap
    ? new TraceMap(fs.readFileSync(path.join(output.root, `${file}.map`), "utf8"))
    : undefined;
  return errors.map(({ start = 0, code, messageText }) => {
    const place = source.getLineAndCharacterOfPosition(start);
    const text = ts.flattenDiagnosticMessageText(messageText, " ");
    return {
      severity: "error",
      code: "typecheck",
      message: `TS${code} at ${file}:${place.line + 1}:${place.character + 1}: ${text}`,
      ...((map && basicPlace(map, place)) ?? {
        file: path.basename(entry.source),
        line: 1,
        column: 1,
        length: 0,
      }),
    };
  });
}

/** Gives the programs back, each with the type errors of its files among its diagnostics. */
export function checkTypes(output: OutputFolder, programs: readonly Assembled[]): Assembled[] {
  const tsConfigFilePath = path.join(output.root, "tsconfig.json");
  const checked: Assembled[] = [];
  for (let start = 0; start < programs.length; start += PROGRAMS_AT_ONCE) {
    const batch = programs.slice(start, start + PROGRAMS_AT_ONCE);
    const project = new Project({ tsConfigFilePath, skipAddingFilesFromTsConfig: true });
    for (const file of batch.flatMap(({ entry }) => entry.files))
      project.addSourceFileAtPath(path.join(output.root, file));
    for (const program of batch) {
      const { entry } = program;
      const errors = entry.files.flatMap((file) => checkFile(project, output, file, entry));
      checked.push({ ...program, entry: { ...entry, diagnostics: [...entry.diagnostics, ...errors] } });
    }
  }
  return checked;
}
