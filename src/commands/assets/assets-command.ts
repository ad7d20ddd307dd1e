import fs from "node:fs";
import path from "node:path";
import { AssetError } from "../../assets/asset-error.js";
import type { Colour } from "../../assets/colours.js";
import { extractAsset, MAX_ASSET_BYTES, readPalette, restoreAsset } from "../../assets/convert.js";
import { identify } from "../../assets/identify.js";
import { counted } from "../../workspace/wording.js";
import { CommandError, ExitStatus, isSystemError } from "../shared/command-error.js";
import { DiskFolders, isInside } from "../shared/disk/disk-folder.js";
import { hostPath } from "../shared/disk/host-path.js";
import { writeWhole } from "../shared/disk/whole-file.js";
import { say } from "../shared/terminal/terminal.js";

export interface AssetsCommandOptions {
  readonly out: string;
  readonly mode?: string;
  readonly palette?: string;
  readonly planes?: boolean;
  readonly force?: boolean;
}

/** Several times what the largest sheet takes in true colour with no compression. */
const MAX_PNG_BYTES = 16 * 1024 * 1024;

interface Job {
  /** One file, or the planes of one screen. */
  readonly files: readonly string[];
  /** Where its results go. */
  readonly folder: string;
  /** A file that the user named has to convert. In a folder, most files are something else. */
  readonly isNamed: boolean;
}

interface Result {
  readonly outputs: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  readonly summary: string;
  readonly notes: readonly string[];
}

/** Does the work of `qb2ts assets`, and gives its exit status. One bad file does not stop the rest. */
export function runAssetsCommand(inputs: readonly string[], options: AssetsCommandOptions): number {
  const disk = new DiskFolders();
  const palette = options.palette === undefined ? undefined : givenPalette(options.palette);
  const mode = options.mode === undefined ? undefined : Number(options.mode);
  const written = new Set<string>();
  const tally = { converted: 0, failed: 0, skipped: 0 };

  function extract({ files }: Job): Result | undefined {
    if (files.some((file) => fs.statSync(hostPath(file)).size > MAX_ASSET_BYTES)) return undefined;
    const originals = files.map((file) => ({
      name: path.basename(file),
      bytes: fs.readFileSync(hostPath(file)),
    }));
    if (!identify(originals, mode)) return undefined;
    const extracted = extractAsset(originals, { mode, palette: palette ?? paletteBeside(files[0], disk) });
    if (!extracted) return undefined;
    const outputs = [
      { name: `${originals[0].name}.png`, bytes: extracted.png },
      { name: `${originals[0].name}.json`, bytes: Buffer.from(extracted.index) },
    ];
    return { ...extracted, outputs };
  }

  function run(job: Job): keyof typeof tally {
    const [file] = job.files;
    const isPng = /\.png$/i.test(file);
    const result = isPng ? restore(file) : extract(job);
    if (!result) {
      if (!job.isNamed) return "skipped";
      throw new AssetError(
        isPng
          ? `needs its index, ${path.basename(indexOf(file))}, beside it`
          : `is no screen, sprite array or palette${mode === undefined ? ": if it is a picture, give its --mode" : ` of SCREEN ${mode}`}`,
      );
    }
    const targets = result.outputs.map(({ name, bytes }) => ({ target: path.join(job.folder, name), bytes }));
    const differing = targets.filter(
      ({ target, bytes }) => fs.existsSync(target) && !fs.readFileSync(target).equals(bytes),
    );
    for (const { target } of differing) {
      if (written.has(target.toUpperCase()))
        throw new AssetError(`and another input would both be written to ${target}`);
      if (!options.force)
        throw new AssetError(`would overwrite ${target}, which differs: add --force to allow it`);
    }
    for (const { target, bytes } of targets) {
      writeWhole(target, bytes);
      written.add(target.toUpperCase());
    }
    say(1, `${file} -> ${targets[0].target}: ${result.summary}`);
    for (const { target } of differing) say(1, `  overwrote ${target}`);
    for (const note of result.notes) say(1, `  note: ${note}`);
    return "converted";
  }

  for (const job of jobsOf(inputs, options, disk)) {
    try {
      tally[run(job)]++;
    } catch (error) {
      if (!(error instanceof AssetError) && !isSystemError(error)) throw error;
      say(
        2,
        error instanceof AssetError ? `error: ${job.files[0]} ${error.message}` : `error: ${error.message}`,
      );
      tally.failed++;
    }
  }
  say(
    1,
    `${counted(tally.converted, "asset")} converted, ${tally.failed} failed, ${counted(tally.skipped, "other file")} skipped`,
  );
  return tally.failed > 0 ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}

function jobsOf(inputs: readonly string[], { out, planes }: AssetsCommandOptions, disk: DiskFolders): Job[] {
  if (planes) {
    if (inputs.length < 2 || inputs.length > 4) throw new CommandError("--planes takes two to four files");
    return [{ files: inputs, folder: out, isNamed: true }];
  }
  return inputs.flatMap((input): Job[] => {
    if (!fs.statSync(hostPath(input)).isDirectory()) return [{ files: [input], folder: out, isNamed: true }];
    const isOutput = (file: string): boolean => isBelow(out, file) && !isBelow(out, input);
    return disk
      .walk(input, (_, error) => say(2, `warning: ${error.message}`))
      .map((file) => ({
        files: [path.join(input, file)],
        folder: path.join(out, path.dirname(file)),
        isNamed: false,
      }))
      .filter(({ files }) => !isOutput(files[0]));
  });
}

function isBelow(folder: string, file: string): boolean {
  return isInside(path.resolve(folder), path.resolve(file));
}

function restore(png: string): Result | undefined {
  const index = indexOf(png);
  if (!fs.existsSync(hostPath(index))) return undefined;
  if ([png, index].some((file) => fs.statSync(hostPath(file)).size > MAX_PNG_BYTES)) {
    throw new AssetError("or its index is larger than 16 MiB");
  }
  const { files, notes } = restoreAsset(
    fs.readFileSync(hostPath(png)),
    fs.readFileSync(hostPath(index), "utf8"),
  );
  return { outputs: files, summary: `${counted(files.length, "file")} in the original format`, notes };
}

function indexOf(png: string): string {
  return png.replace(/png$/i, "json");
}

function paletteIn(file: string): Colour[] | undefined {
  return fs.statSync(hostPath(file)).size > MAX_ASSET_BYTES
    ? undefined
    : readPalette(fs.readFileSync(hostPath(file)));
}

function givenPalette(file: string): Colour[] {
  const palette = paletteIn(file);
  if (!palette)
    throw new CommandError(`${file} is not a palette of 16 or 256 colours in 3, 4 or 6 bytes each`);
  return palette;
}

function paletteBeside(file: string, disk: DiskFolders): Colour[] | undefined {
  const { dir, name } = path.parse(file);
  const wanted = `${name}.PAL`.toUpperCase();
  const found = disk
    .folderAt(dir || ".")
    .list()
    .find((other) => other.length === wanted.length && other.toUpperCase() === wanted);
  return found === undefined ? undefined : paletteIn(path.join(dir, found));
}
