import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { isError } from "../../compiler/diagnostic.js";
import { toDot } from "../../compiler/inspect/dot.js";
import { slug } from "../../compiler/modules/portable-names.js";
import { inspectorPage } from "../../pages/inspector-page.js";
import { isAboutAssets } from "../../workspace/data-files.js";
import { loadGame } from "../../workspace/game.js";
import { inspectGame } from "../../workspace/inspect-game.js";
import { contents } from "../bundle/bundle-command.js";
import { type BundledGame, bundleGame } from "../bundle/bundle-game.js";
import { CommandError, ExitStatus, exitStatusFor } from "../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../shared/disk/arguments.js";
import { onDisk } from "../shared/disk/disk-folder.js";
import { checkNamedOutput } from "../shared/disk/named-output.js";
import { writeWhole } from "../shared/disk/whole-file.js";
import { packagePath } from "../shared/package-path.js";
import { openInBrowser } from "../shared/terminal/open-browser.js";
import { showDiagnostics } from "../shared/terminal/show-diagnostics.js";
import { isTerminal, say, write } from "../shared/terminal/terminal.js";

export interface InspectCommandOptions extends SettingsOptions {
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

const built = (name: string): string => fs.readFileSync(packagePath("dist", "inspector", name), "utf8");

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
  say(1, `Wrote ${out}${contents(assets)}`);
  if (options.open && isTerminal(1)) await openInBrowser(path.resolve(out));
}

/** The command `inspect`; gives its exit status. A program with errors still gets its page. */
export async function runInspectCommand(file: string, options: InspectCommandOptions): Promise<number> {
  const { format, out } = options;
  checkProgramFile(file);
  checkOut(options);
  const settings = settingsOfOptions(options);
  const game: BundledGame =
    format === "html" ? await bundleGame(file, settings) : loadGame(...onDisk(file), settings);
  const errors = game.diagnostics.filter(isError);
  const aboutAssets = format === "html" ? game.diagnostics.filter(isAboutAssets) : [];
  await showDiagnostics(file, [...errors, ...aboutAssets], (name) => game.texts.get(name));
  const inspection = inspectGame(game, path.basename(file));
  if (!inspection) return ExitStatus.ProgramAtFault;
  if (format === "html") {
    await showPage(
      inspectorPage(inspection, { style: built("page.css"), script: built("main.js") }, game.script),
      file,
      game.assets,
      options,
    );
  } else {
    const text = format === "dot" ? toDot(inspection) : `${JSON.stringify(inspection)}\n`;
    if (out === undefined) write(1, text);
    else writeWhole(out, text);
  }
  return exitStatusFor(errors);
}
