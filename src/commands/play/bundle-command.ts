import path from "node:path";
import { CommandError, ExitStatus } from "../command-error.js";
import { playerPage } from "../../pages/html.js";
import { checkNamedOutput } from "../named-output.js";
import { checkProgramFile } from "../program-file.js";
import { settingsOfOptions } from "../settings.js";
import type { Settings } from "../../workspace/settings-types.js";
import { showDiagnostics } from "../show-diagnostics.js";
import { counted, printable, write } from "../terminal.js";
import { writeWhole } from "../whole-file.js";
import { bundleGame, type BundleOptions } from "./bundle-game.js";
import { GAME_GLOBAL } from "./link.js";

export interface BundleCommandOptions extends Settings, BundleOptions {
  readonly config?: string;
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
  write(1, printable(`Wrote ${out} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB)${contents(assets)}\n`));
  return diagnostics.some(({ severity }) => severity === "error")
    ? ExitStatus.ProgramAtFault
    : ExitStatus.Done;
}
