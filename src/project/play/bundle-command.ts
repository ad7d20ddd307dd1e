import fs from "node:fs";
import path from "node:path";
import { CommandError, ExitStatus } from "../command-error.js";
import { playerPage } from "../html.js";
import { checkProgramFile } from "../program-file.js";
import { settingsOfOptions } from "../settings.js";
import type { Settings } from "../settings-types.js";
import { showDiagnostics } from "../show-diagnostics.js";
import { counted, printable, write } from "../terminal.js";
import { writeWhole } from "../whole-file.js";
import { bundleGame, type BundleOptions } from "./bundle-game.js";
import { GAME_GLOBAL } from "./link.js";

export interface BundleCommandOptions extends Settings, BundleOptions {
  readonly config?: string;
  readonly out: string;
}

const MOST_NAMED = 40;

/** The page will be published, so its maker should see what has gone into it. */
function contents(assets: readonly string[]): string {
  if (assets.length === 0) return "";
  const names = [...assets.slice(0, MOST_NAMED), ...(assets.length > MOST_NAMED ? ["..."] : [])];
  return `, with ${counted(assets.length, "file")} inside: ${names.join(", ")}`;
}

/** The command `bundle`; gives its exit status. */
export async function runBundleCommand(file: string, options: BundleCommandOptions): Promise<number> {
  const { out } = options;
  checkProgramFile(file);
  if (!/\.html?$/i.test(out)) throw new CommandError(`--out must end in .html, and ${out} does not`);
  if (fs.existsSync(out) && !fs.statSync(out).isFile()) throw new CommandError(`--out ${out} is not a file`);
  const { script, assets, diagnostics, texts } = await bundleGame(file, settingsOfOptions(options), options);
  await showDiagnostics(file, diagnostics, (name) => texts.get(name));
  if (script === undefined) return ExitStatus.ProgramAtFault;
  const body = `<script>${script}</script>\n    <script>${GAME_GLOBAL}.mount(document.body);</script>`;
  const page = playerPage(path.basename(file), body);
  writeWhole(out, page);
  write(1, printable(`Wrote ${out} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB)${contents(assets)}\n`));
  return diagnostics.some(({ severity }) => severity === "error")
    ? ExitStatus.ProgramAtFault
    : ExitStatus.Done;
}
