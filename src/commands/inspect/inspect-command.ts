import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { toDot } from "../../compiler/inspect/dot.js";
import { inspect } from "../../compiler/inspect/inspect.js";
import type { Inspection } from "../../compiler/inspect/inspection.js";
import { loadSources } from "../../compiler/source/load.js";
import { SourceError } from "../../compiler/source/source-error.js";
import { CommandError, ExitStatus } from "../command-error.js";
import { isAboutAssets } from "../convert/assets.js";
import { slug } from "../convert/names.js";
import { DiskFolders } from "../disk-folder.js";
import { checkNamedOutput } from "../named-output.js";
import { openInBrowser } from "../open-browser.js";
import { contents } from "../play/bundle-command.js";
import { bundleGame, type BundledGame } from "../play/bundle-game.js";
import { type Game, gatherGame } from "../play/game.js";
import { checkProgramFile } from "../program-file.js";
import { settingsOfOptions } from "../settings.js";
import type { Settings } from "../../workspace/settings-types.js";
import { showDiagnostics } from "../show-diagnostics.js";
import { isTerminal, printable, write } from "../terminal.js";
import { readSourceBytes } from "../../workspace/translate-file.js";
import { writeWhole } from "../whole-file.js";
import { inspectorPage } from "../../pages/inspector-page.js";

export interface InspectCommandOptions extends Settings {
  readonly config?: string;
  readonly out?: string;
  readonly format: "html" | "json" | "dot";
  readonly open: boolean;
}

/** Keeps a slip of the hand from replacing a program. */
function checkOut({ out, format }: InspectCommandOptions): void {
  if (out === undefined) return;
  if (path.extname(out).toLowerCase() !== `.${format}`)
    throw new CommandError(`--out must end in .${format}, and ${out} does not`);
  checkNamedOutput("--out", out, format);
}

/** Nothing if its text cannot be decoded, which the game's diagnostics say. They also name the files that it lacks. */
function inspectFile(file: string, game: Game): Inspection | undefined {
  const { compiled, loose, names, codepage: codePage = "437" } = game.settings;
  const { dir, base } = path.parse(path.resolve(file));
  const read = (name: string): Uint8Array => readSourceBytes(path.join(dir, name));
  const folder = new DiskFolders().folderAt(dir);
  try {
    const sources = loadSources(base, read(base), { list: () => folder.list(), read }, codePage);
    const inspection = inspect(sources, { compiled, loose, names, codePage });
    const all = [...inspection.diagnostics, ...game.diagnostics];
    const distinct = new Map(
      all.map((fault) => [[fault.file, fault.line, fault.column, fault.message].join(), fault]),
    );
    return { ...inspection, diagnostics: [...distinct.values()] };
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}

async function showPage(
  page: string,
  file: string,
  assets: readonly string[],
  options: InspectCommandOptions,
): Promise<void> {
  const out =
    options.out ??
    path.join(fs.mkdtempSync(path.join(os.tmpdir(), "qb2ts-")), `${slug(path.parse(file).name)}.html`);
  writeWhole(out, page);
  write(1, `${printable(`Wrote ${out}${contents(assets)}`)}\n`);
  if (options.open && isTerminal(1)) await openInBrowser(path.resolve(out));
}

/** The command `inspect`; gives its exit status. A program with errors still gets its page. */
export async function runInspectCommand(file: string, options: InspectCommandOptions): Promise<number> {
  const { format, out } = options;
  checkProgramFile(file);
  checkOut(options);
  const settings = settingsOfOptions(options);
  const game: BundledGame = format === "html" ? await bundleGame(file, settings) : gatherGame(file, settings);
  const errors = game.diagnostics.filter(({ severity }) => severity === "error");
  const aboutAssets = format === "html" ? game.diagnostics.filter(isAboutAssets) : [];
  await showDiagnostics(file, [...errors, ...aboutAssets], (name) => game.texts.get(name));
  const inspection = inspectFile(file, game);
  if (!inspection) return ExitStatus.ProgramAtFault;
  if (format === "html") {
    await showPage(inspectorPage(inspection, game.script), file, game.assets, options);
  } else {
    const text = format === "dot" ? toDot(inspection) : `${JSON.stringify(inspection)}\n`;
    if (out === undefined) write(1, text);
    else writeWhole(out, text);
  }
  return errors.length > 0 ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}
