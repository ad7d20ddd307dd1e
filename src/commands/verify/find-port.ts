// What a module of a converted project needs in order to run.
import fs from "node:fs";
import path from "node:path";
import { parseReport } from "../convert/project/report-file.js";
import { CommandError } from "../shared/command-error.js";
import { DRIVE_LIST, REPORT, RUNTIME_FOLDER, STATE_FOLDER } from "../shared/disk/project-layout.js";

type Paths = Readonly<Record<string, string>>;

/** All paths are absolute. */
export interface Port {
  readonly module: string;
  readonly runtime: string;
  /** The name of its BASIC file, if the project's report has it. */
  readonly program: string | undefined;
  readonly files: Paths;
  readonly programs: Paths;
}

function projectOf(module: string): string {
  for (let folder = path.dirname(module); ; folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, RUNTIME_FOLDER, "index.ts"))) return folder;
    if (folder === path.dirname(folder))
      throw new CommandError(
        `${module} is not in a converted project: no folder above it has ${RUNTIME_FOLDER}/index.ts`,
      );
  }
}

function programNameOf(root: string, module: string): string | undefined {
  const entries = [path.join(root, STATE_FOLDER, REPORT), path.join(root, REPORT)]
    .filter((file) => fs.existsSync(file))
    .flatMap((file) => parseReport(fs.readFileSync(file, "utf8")) ?? []);
  const isBeside = (file: string): boolean => path.dirname(path.join(root, file)) === path.dirname(module);
  const entry = entries.find(({ files }) => files.some(isBeside));
  return entry && path.win32.basename(entry.source);
}

function driveOf(module: string): Pick<Port, "files" | "programs"> {
  const list = path.join(path.dirname(module), DRIVE_LIST);
  if (!fs.existsSync(list)) return { files: {}, programs: {} };
  const text = fs.readFileSync(list, "utf8").replace(/^\ufeff/, "");
  const resolved = (paths: Paths = {}): Paths =>
    Object.fromEntries(Object.entries(paths).map(([name, file]) => [name, path.resolve(list, "..", file)]));
  try {
    const { version, files, programs }: { version: unknown } & Partial<Port> = JSON.parse(text);
    if (version === 1) return { files: resolved(files), programs: resolved(programs) };
  } catch (error) {
    throw new CommandError(`${list} is damaged: ${String(error)}`);
  }
  throw new CommandError(`${list} is not of version 1`);
}

export function findPort(file: string): Port {
  if (!/\.[cm]?[jt]sx?$/i.test(file))
    throw new CommandError(
      `${file} is not a TypeScript module: name the one that exports main, before the replays`,
    );
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new CommandError(`There is no file ${file}`);
  const module = fs.realpathSync(file);
  const root = projectOf(module);
  const runtime = path.join(root, RUNTIME_FOLDER);
  if (!fs.existsSync(path.join(runtime, "hosts", "replay")))
    throw new CommandError(
      `The runtime in ${runtime} is from before replays: convert again, which keeps your edits`,
    );
  const drive = driveOf(module);
  const missing = Object.values(drive.files).find((data) => !fs.existsSync(data));
  if (missing !== undefined) throw new CommandError(`${DRIVE_LIST} names ${missing}, which is not there`);
  return { module, runtime, program: programNameOf(root, module), ...drive };
}
