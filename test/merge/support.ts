import path from "node:path";
import { Project, ts } from "ts-morph";
import { transpile } from "../../src/index.js";
import { readText, ROOT } from "../support/files.js";

export const STARFALL = readText(ROOT, "fixtures", "example", "STARFALL.BAS");

export function generate(basic: string, options = {}) {
  const { files } = transpile(basic, {
    outputName: "game",
    runtimeImport: "../../runtime/index.js",
    ...options,
  });
  return new Map(files.map(({ name, text }) => [name, text]));
}

/** Replaces text in whichever modules have it. */
export function edit(modules: Map<string, string>, ...changes: [string | RegExp, string][]) {
  const edited = new Map(modules);
  for (const [from, to] of changes) {
    const before = textOf(edited);
    for (const [name, text] of edited) edited.set(name, text.replace(from, to));
    if (textOf(edited) === before) throw new Error(`No module has ${from}`);
  }
  return edited;
}

export const textOf = (modules: Map<string, string>) => [...modules.values()].join("");

let project: Project | undefined;

/** Against the real runtime, which is read once. */
export function typeErrorsOf(modules: Map<string, string>) {
  project ??= new Project({
    compilerOptions: {
      strict: true,
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ["lib.esnext.d.ts"],
      types: [],
    },
  });
  const files = [...modules].map(([name, text]) =>
    project!.createSourceFile(
      path.join(ROOT, "programs", "game", name),
      text.replace("/runtime/", "/runtime-lib/"),
    ),
  );
  const program = project.getProgram().compilerObject;
  const errors = files.flatMap(({ compilerNode }) =>
    [...program.getSyntacticDiagnostics(compilerNode), ...program.getSemanticDiagnostics(compilerNode)].map(
      ({ messageText }) =>
        `${path.basename(compilerNode.fileName)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
    ),
  );
  for (const file of files) project.removeSourceFile(file);
  return errors;
}
