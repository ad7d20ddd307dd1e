import fs from "node:fs";
import path from "node:path";
import { type LoadedProgram, loadProgram } from "../../workspace/program.js";
import { codePageOf } from "../../workspace/settings.js";
import { CommandError, ExitStatus } from "../shared/command-error.js";
import { settingsOfOptions, type SettingsOptions } from "../shared/disk/arguments.js";
import { DiskFolders, onDisk } from "../shared/disk/disk-folder.js";
import { hostPath } from "../shared/disk/host-path.js";
import { Progress } from "../shared/terminal/progress.js";
import { entriesOf, forgetFailures, writeAccount } from "./batch/account.js";
import { assemble } from "./batch/assemble.js";
import { type Batch, translateAll } from "./batch/batch.js";
import { exitStatusOf, type Outcome, showOverwritten, showSummary } from "./batch/summary.js";
import { writeThumbnails } from "./batch/thumbnails.js";
import { type Input, InputFinder } from "./inputs/find-inputs.js";
import { checkPlaces } from "./inputs/places.js";
import { lockProject } from "./project/lock.js";
import { Project } from "./project/project.js";
import { checkRuntimeEdits, writeScaffold } from "./project/scaffold.js";
import { removeUnwantedFiles } from "./project/unwanted-files.js";
import { prettierConfigOf } from "./translate/prettier-config.js";

export interface ConvertCommandOptions extends SettingsOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly screenshots?: boolean;
  readonly check?: boolean;
}

/** Each file once. Where the command line names it, that name counts. */
function distinct(inputs: readonly Input[]): Map<string, Input> {
  const byFile = new Map<string, Input>();
  for (const input of inputs) if (!byFile.get(input.file)?.named) byFile.set(input.file, input);
  return byFile;
}

/** Translates the program again, which is rare and cheaper than carrying every text back from the threads. */
function sourceTexts(batch: Batch, input: Input | undefined): Outcome["textOf"] {
  let texts: LoadedProgram["sources"] | undefined;
  return (name) => {
    if (!input) return undefined;
    texts ??= loadProgram(...onDisk(input.file, batch.folders), batch.common.settings).sources;
    return texts.get(name)?.text;
  };
}

async function convertInputs(
  batch: Batch,
  sources: readonly string[],
  finder: InputFinder,
  options: ConvertCommandOptions,
): Promise<Outcome> {
  const { project } = batch;
  const programs = await translateAll(batch, distinct(finder.inputs));
  let all = assemble(batch, programs);
  if (all.some(({ play }) => play)) {
    writeScaffold(
      project.output,
      project.records.values().some(({ isOlder }) => isOlder),
    );
    if (options.check) all = (await import("./batch/check-types.js")).checkTypes(project.output, all);
  }
  if (options.screenshots) await writeThumbnails(batch, all);
  if (!batch.signal.aborted) forgetFailures(project, sources);
  const entries = entriesOf(batch, all, finder);
  const account = await writeAccount(project, all, entries);
  const published = new Set(all.flatMap(({ play }) => [...(play?.files.values() ?? [])]));
  return {
    entries,
    ...account,
    unpublished: removeUnwantedFiles(project, published),
    named: new Set(finder.inputs.filter(({ named }) => named).map(({ source }) => source)),
    unchanged: all.filter(({ program }) => program.unchanged).length,
    merges: [...batch.merges.values()],
    kept: [...project.output.kept],
    textOf: sourceTexts(batch, all[0]?.program),
  };
}

const interrupted = (): CommandError =>
  new CommandError("Interrupted. The same command converts the rest", ExitStatus.Interrupted);

/** The `convert` command; gives its exit status. After Ctrl-C, what is done so far becomes a whole project. */
export async function runConvertCommand(
  sources: readonly string[],
  options: ConvertCommandOptions,
): Promise<number> {
  const root = path.resolve(options.out);
  if (!sources.some((source) => fs.existsSync(hostPath(source))))
    throw new CommandError(`${sources[0]} does not exist`);
  checkPlaces(sources, root);
  const common = { settings: settingsOfOptions(options), prettierConfig: await prettierConfigOf(root) };
  const [folders, progress, interruption] = [new DiskFolders(), new Progress(), new AbortController()];
  const { signal } = interruption;
  using finder = new InputFinder(folders, { codePage: codePageOf(common.settings), signal });
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interruption.abort());
  for (const source of sources) await finder.add(source);
  if (finder.inputs.length + finder.refused.length === 0 && !signal.aborted) {
    throw new CommandError(`There is no .BAS file in ${sources.join(" or ")}`);
  }
  checkPlaces(
    finder.inputs.map(({ source }) => source),
    root,
  );
  using lock = await lockProject(root, signal);
  if (!lock) throw interrupted();
  const project = new Project(root, options.force ?? false);
  checkRuntimeEdits(project.output);
  const originOf = (file: string): string => project.originOf(finder.originOf(file));
  const outcome = await convertInputs(
    { project, folders, progress, signal, common, merges: new Map(), originOf },
    sources,
    finder,
    options,
  ).finally(() => {
    progress.clear();
    showOverwritten(project.output.overwritten);
    project.saveManifest();
  });
  if (signal.aborted) throw interrupted();
  await showSummary(outcome, options.out);
  return exitStatusOf(outcome);
}
