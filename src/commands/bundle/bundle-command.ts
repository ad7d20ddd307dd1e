import path from "node:path";
import { playerPage } from "../../pages/html.js";
import { counted } from "../../workspace/wording.js";
import { CommandError, ExitStatus, exitStatusFor } from "../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../shared/disk/arguments.js";
import { checkNamedOutput } from "../shared/disk/named-output.js";
import { writeWhole } from "../shared/disk/whole-file.js";
import { showDiagnostics } from "../shared/terminal/show-diagnostics.js";
import { say } from "../shared/terminal/terminal.js";
import { bundleGame, type BundleOptions } from "./bundle-game.js";
import { GAME_GLOBAL } from "./link.js";

export interface BundleCommandOptions extends SettingsOptions, BundleOptions {
  readonly out: string;
}

/** The page will be published, so its maker must see all that has gone into it. */
export function contents(assets: readonly string[]): string {
  return assets.length === 0 ? "" : `, with ${counted(assets.length, "file")} inside: ${assets.join(", ")}`;
}

/** The command `bundle`; gives its exit status. */
export async function runBundleCommand(file: string, options: BundleCommandOptions): Promise<number> {
  const { out } = options;
  checkProgramFile(file);
  if (!/\.html?$/i.test(out)) throw new CommandError(`--out must end in .html, and ${out} does not`);
  checkNamedOutput("--out", out, "html");
  const { script, assets, diagnostics, texts } = await bundleGame(file, settingsOfOptions(options), options);
  await showDiagnostics(file, diagnostics, (name) => texts.get(name));
  if (script === undefined) return ExitStatus.ProgramAtFault;
  const body = `<script>${script}</script>\n    <script>${GAME_GLOBAL}.mount(document.body);</script>`;
  const page = playerPage(path.basename(file), body);
  writeWhole(out, page);
  say(1, `Wrote ${out} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB)${contents(assets)}`);
  return exitStatusFor(diagnostics);
}
