import fs from "node:fs";
import path from "node:path";
import { CommandError, ExitStatus } from "../command-error.js";
import { DiskFolders, isInside } from "../disk-folder.js";
import { settingsOfOptions, settingsOfProgram } from "../settings.js";
import { translateFile } from "../translate-file.js";
import { type Assembled, assemble } from "./assemble.js";
import { type Batch, folderOf, translateAll } from "./batch.js";
import type { ConvertOptions, Input, ReportEntry } from "./convert-types.js";
import { InputFinder } from "./find-inputs.js";
import { GENERATED_NAMES, thumbnailOf } from "./layout.js";
import { playPage } from "./page.js";
import { prettierConfigOf } from "./prettier-config.js";
import { Progress } from "./progress.js";
import { Project } from "./project.js";
import { writeScaffold } from "./scaffold.js";
import { exitStatusOf, type Outcome, showSummary } from "./summary.js";
import { writeThumbnails } from "./thumbnails.js";

/** Inputs are never written to, so none may be the project or lie where it keeps its own files. */
function checkPlaces(sources: readonly string[], root: string): void {
  if (!sources.some((source) => fs.existsSync(source)))
    throw new CommandError(`${sources[0]} does not exist`);
  if (!fs.existsSync(root)) return;
  if (!fs.statSync(root).isDirectory())
    throw new CommandError(`--out must name a folder, and ${root} is a file`);
  const realRoot = fs.realpathSync.native(root);
  const places = [...GENERATED_NAMES].map((name) => path.join(realRoot, name));
  for (const source of sources.filter((given) => fs.existsSync(given))) {
    const real = fs.realpathSync.native(source);
    if (real === realRoot || places.some((place) => isInside(place, real))) {
      throw new CommandError(`${source} lies where the project is written: give --out another folder`);
    }
  }
}

/** Each file once. Where the command line names it, that name counts. */
function distinct(inputs: readonly Input[]): Map<string, Input> {
  const byFile = new Map<string, Input>();
  for (const input of inputs) if (!byFile.get(input.file)?.named) byFile.set(input.file, input);
  return byFile;
}

/** This run's entries. A file that is named in two ways gets an entry for each. */
function entriesOf(
  { project, originOf }: Batch,
  all: readonly Assembled[],
  finder: InputFinder,
): ReportEntry[] {
  const byFile = new Map<string, ReportEntry>();
  for (const { program, entry } of all) {
    const picture = thumbnailOf(program.name);
    byFile.set(
      program.file,
      entry.page && project.output.written.has(picture) ? { ...entry, screenshot: picture } : entry,
    );
    project.entries.set(originOf(program.file), byFile.get(program.file)!);
  }
  const aliases = finder.inputs.flatMap(({ file, source, named }) => {
    const entry = byFile.get(file);
    return named && entry && entry.source !== source ? [{ ...entry, source }] : [];
  });
  return [...byFile.values(), ...aliases, ...finder.refused];
}

/** Writes report.json and the front page, which is the gallery, or the program itself if there is just one. */
async function writeAccount(
  { output, entries: known }: Project,
  all: readonly Assembled[],
  entries: readonly ReportEntry[],
): Promise<boolean> {
  const current = new Set(entries);
  const earlier = [...known.values()].filter(
    (entry) => !current.has(entry) && entry.files.length > 0 && output.has(entry.files[0]),
  );
  const programs = [...entries, ...earlier];
  const lines = programs.map((entry) => JSON.stringify(entry));
  output.replace("report.json", `{"version":1,"programs":[\n${lines.join(",\n")}\n]}\n`);
  const mains = programs.filter(({ partOf }) => partOf === undefined);
  if (mains.length === 1 && mains[0].screenshot === undefined) {
    const play = all.find(({ entry }) => entry.source === mains[0].source)?.play;
    if (play) output.write("index.html", playPage("index.html", play));
    return false;
  }
  const { galleryPage } = await import("../gallery/gallery-page.js");
  output.write("index.html", galleryPage(path.basename(output.root), programs));
  return true;
}

/** Translates the program again, which is rare and cheaper than carrying every text back from the threads. */
function sourceTexts(batch: Batch, input: Input | undefined): Outcome["textOf"] {
  let texts: ReturnType<typeof translateFile>["sources"] | undefined;
  return (name) => {
    if (!input) return undefined;
    const folder = folderOf(batch, input);
    texts ??= translateFile(
      input.file,
      folder,
      settingsOfProgram(input.file, folder, batch.common.settings),
      {},
    ).sources;
    return texts.get(name)?.text;
  };
}

async function convertInputs(batch: Batch, finder: InputFinder, options: ConvertOptions): Promise<Outcome> {
  const { project } = batch;
  const programs = await translateAll(batch, distinct(finder.inputs));
  let all = assemble(batch, programs);
  if (all.some(({ play }) => play)) {
    writeScaffold(project.output);
    if (options.check) all = (await import("../refactor/check-types.js")).checkTypes(project.output, all);
  }
  if (options.screenshots) await writeThumbnails(batch, all);
  const entries = entriesOf(batch, all, finder);
  return {
    entries,
    hasGallery: await writeAccount(project, all, entries),
    named: new Set(finder.inputs.filter(({ named }) => named).map(({ source }) => source)),
    unchanged: all.filter(({ program }) => program.unchanged).length,
    kept: [...project.output.kept],
    textOf: sourceTexts(batch, all[0]?.program),
  };
}

/** The `convert` command; gives its exit status. After Ctrl-C, what is done so far becomes a whole project. */
export async function convert(sources: readonly string[], options: ConvertOptions): Promise<number> {
  const root = path.resolve(options.out);
  checkPlaces(sources, root);
  const common = { settings: settingsOfOptions(options), prettierConfig: await prettierConfigOf(root) };
  const project = new Project(root, options.force ?? false);
  const [folders, progress, interruption] = [new DiskFolders(), new Progress(), new AbortController()];
  const { signal } = interruption;
  const finder = new InputFinder(folders, { codePage: common.settings.codepage ?? "437", signal });
  const originOf = (file: string): string => project.originOf(finder.originOf(file));
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interruption.abort());
  try {
    for (const source of sources) await finder.add(source);
    if (finder.inputs.length + finder.refused.length === 0 && !signal.aborted) {
      throw new CommandError(`There is no .BAS file in ${sources.join(" or ")}`);
    }
    const outcome = await convertInputs(
      { project, folders, progress, signal, common, originOf, withAssets: options.assets },
      finder,
      options,
    ).finally(() => {
      progress.clear();
      if (project.output.written.size > 0) project.saveManifest();
    });
    if (signal.aborted)
      throw new CommandError("Interrupted. The same command converts the rest", ExitStatus.Interrupted);
    await showSummary(outcome, options.out);
    return exitStatusOf(outcome);
  } finally {
    finder.close();
  }
}
