import type { ProgramSources, SourceFile } from "../source/source-file.js";
import { translate } from "../transpile.js";
import type { TranspileOptions } from "../transpile-types.js";
import { makeChecklist } from "./checklist.js";
import { describeGraphs } from "./control-flow-graphs.js";
import { describeCalls, describeFunctions, numberPlaces } from "./functions.js";
import type { Inspection } from "./inspection.js";
import { explain } from "./remarks.js";
import { describeVariables } from "./variables.js";

export type InspectOptions = Omit<TranspileOptions, "language" | "mappings" | "controlFlow" | "prove">;

const NOTHING_FOUND = { functions: [], calls: [], routines: [], variables: [], checklist: [] };

/** Translates a program, and describes what the translation found. The result is plain data, fit for JSON. */
export function inspect(sources: ProgramSources, options: InspectOptions = {}): Inspection {
  const read = new Set(sources.modules);
  const include = (path: string): SourceFile | undefined => {
    const file = sources.include(path);
    if (file) read.add(file);
    return file;
  };
  const { result, analysis, names } = translate(
    { ...sources, include },
    { suspects: true, ...options, mappings: true },
  );
  const { status, files: typescript, diagnostics } = result;
  const basic = [...read].map(({ name, text }) => ({ name, text }));
  const texts = { version: 1, status, basic, typescript, diagnostics } as const;
  if (!analysis || !names) return { ...texts, ...NOTHING_FOUND };
  const numbers = numberPlaces(analysis);
  return {
    ...texts,
    functions: describeFunctions(analysis, names, explain(analysis, names, typescript)),
    calls: describeCalls(analysis, numbers),
    routines: describeGraphs(analysis, numbers),
    variables: describeVariables(analysis, names),
    checklist: makeChecklist(analysis),
  };
}
