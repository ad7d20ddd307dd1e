import path from "node:path";
import { allStarts } from "../../../workspace/chains.js";
import { readSource } from "../../../workspace/folder.js";
import { settingsOfProgram } from "../../../workspace/settings.js";
import { isCommandError, isSystemError } from "../../shared/command-error.js";
import { type DiskFolders, onDisk } from "../../shared/disk/disk-folder.js";
import { PAGE, pageOf, programFolder } from "../../shared/disk/project-layout.js";
import type { Progress } from "../../shared/terminal/progress.js";
import type { Input } from "../inputs/find-inputs.js";
import type { ProgramRecord } from "../project/manifest.js";
import { placeOf } from "../project/moved.js";
import type { Project } from "../project/project.js";
import { isOutdated, jobFingerprint, outdated } from "../translate/job-fingerprint.js";
import type { Job, Translation } from "../translate/job.js";
import { Translator } from "../translate/translator.js";
import { type MergeOutcome, ProgramUpdate } from "../update/program-update.js";
import { journalOf } from "../update/transaction.js";
import { beside, hasCode, type Program } from "./groups.js";
import { playOf, playPage } from "./play-page.js";

/** What the steps of one `convert` share. */
export interface Batch {
  readonly project: Project;
  readonly folders: DiskFolders;
  readonly progress: Progress;
  readonly signal: AbortSignal;
  /** What all its jobs have in common. */
  readonly common: Pick<Job, "settings" | "prettierConfig">;
  /** By program, what became of the edited ones. */
  readonly merges: Map<string, MergeOutcome>;
  /** The name under which the project knows a file that is being read. */
  readonly originOf: (file: string) => string;
}

function isCurrent(batch: Batch, job: Job, record: ProgramRecord): boolean {
  if (isOutdated(record.fingerprint) || batch.project.output.has(journalOf(job.name))) return false;
  if (!record.outputs.every((name) => batch.project.output.has(`${programFolder(job.name)}/${name}`)))
    return false;
  try {
    const [folder, name] = onDisk(job.file, batch.folders);
    const inputs = record.inputs.map((input) => readSource(folder, input));
    const names = record.searched ? folder.list() : folder.listTop();
    return (
      record.fingerprint === jobFingerprint(job, settingsOfProgram(folder, name, job.settings), names, inputs)
    );
  } catch (error) {
    if (isSystemError(error) || isCommandError(error)) return false;
    throw error;
  }
}

/** A page that depends on no other file is written with its program's folder, while the threads are still busy. */
function earlyPage({ project, originOf, common }: Batch, program: Program): [string, string][] {
  const { fileNames } = program.reach;
  if (!hasCode(program) || allStarts(program).length > 0) return [];
  if (common.settings.assets !== false && fileNames) return [];
  return [
    [PAGE, playPage(pageOf(program.name), playOf(project, originOf(program.file), [program], new Map()))],
  ];
}

/** Writes a translation. If it must be merged with edits, that is added to `merges`, to be done later. */
function store(
  batch: Batch,
  input: Input,
  job: Job,
  { summary, files }: Translation,
  merges: (() => Promise<Program>)[],
): Program {
  const { output, records } = batch.project;
  const [origin, folder] = [batch.originOf(job.file), programFolder(job.name)];
  const earlier = records.get(origin);
  const record = {
    ...summary,
    source: input.source,
    place: placeOf(output.root, origin),
    name: job.name,
    chained: job.chained,
    outputs: [...files.keys()],
  };
  const program = { ...record, ...input, unchanged: false };

  /** What is not settled is not what the record describes, so the next run must look at it again. */
  function remember(outputs: readonly string[], isSettled: boolean): Program {
    const isKept = !isSettled || outputs.some((name) => output.kept.has(`${folder}/${name}`));
    records.set(origin, {
      ...record,
      outputs,
      fingerprint: isKept ? outdated(record.fingerprint) : record.fingerprint,
    });
    return { ...program, outputs };
  }

  if (files.size === 0) return remember([], true);
  const update = new ProgramUpdate(output, job, files);
  if (update.needsMerge) {
    merges.push(async () => {
      const isBasicUnchanged = outdated(earlier?.fingerprint ?? "") === outdated(record.fingerprint);
      const outcome = await update.merge(batch.folders, isBasicUnchanged);
      batch.merges.set(job.name, outcome);
      const { refusal, conflicts, isOlder } = outcome;
      const merged = remember(update.outputs(), conflicts.length === 0);
      const stored = { ...records.get(origin)!, isOlder: isOlder || earlier?.isOlder };
      // After a refusal the modules are still those of the earlier BASIC.
      records.set(
        origin,
        refusal === undefined ? stored : { ...stored, fingerprint: outdated(earlier?.fingerprint ?? "") },
      );
      return merged;
    });
    return program;
  }
  update.write(earlyPage(batch, program));
  for (const name of earlier?.outputs ?? []) if (!files.has(name)) output.remove(`${folder}/${name}`);
  if (!hasCode(program)) output.remove(pageOf(job.name));
  return remember(record.outputs, true);
}

/** The programs that others start, whether or not they are inputs themselves. */
function startedBy(programs: Iterable<Program>): Map<string, Input> {
  const started = new Map<string, Input>();
  for (const program of programs) {
    for (const name of allStarts(program)) {
      const file = beside(program, name);
      if (file === program.file || started.has(file)) continue;
      started.set(file, { file, source: path.join(path.dirname(program.source), name), named: false });
    }
  }
  return started;
}

/**
 * Translates and writes the inputs and the programs that they start; gives them by file, in the order given.
 * That a program is started by another shows only once that one is translated, so this goes in rounds.
 */
export async function translateAll(
  batch: Batch,
  inputs: ReadonlyMap<string, Input>,
): Promise<Map<string, Program>> {
  const { project, progress, signal } = batch;
  const known = new Map(inputs);
  const programs = new Map<string, Program>();
  await using translator = new Translator(batch.folders, signal);

  function plan(input: Input, chained?: boolean): Job[] {
    const origin = batch.originOf(input.file);
    const name = project.programName(origin, input);
    const record = project.records.get(origin);
    const job = { ...batch.common, file: input.file, name, chained: chained ?? record?.chained ?? false };
    if (!record || !isCurrent(batch, job, record)) return [job];
    programs.set(input.file, { ...record, ...input, unchanged: true });
    return [];
  }

  function planStarted(): Job[] {
    const jobs: Job[] = [];
    for (const [file, input] of startedBy(programs.values())) {
      if (!known.has(file)) known.set(file, input);
      if (!programs.get(file)?.chained) jobs.push(...plan(known.get(file)!, true));
    }
    return jobs;
  }

  let jobs = [...inputs.values()].flatMap((input) => plan(input));
  for (let count = -1; (jobs.length > 0 || count < programs.size) && !signal.aborted; jobs = planStarted()) {
    progress.expect("Converting", jobs.length);
    const merges: (() => Promise<Program>)[] = [];
    await translator.translate(jobs, (job, translation) => {
      programs.set(job.file, store(batch, known.get(job.file)!, job, translation, merges));
      progress.advance();
    });
    for (const merge of merges) {
      const program = await merge();
      programs.set(program.file, program);
    }
    count = programs.size;
  }
  return new Map(
    [...known.keys()].flatMap((file) => (programs.has(file) ? [[file, programs.get(file)!]] : [])),
  );
}
