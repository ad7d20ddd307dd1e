import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { crc32 } from "node:zlib";
import { localAssets } from "../../../workspace/data-files.js";
import { loadGame } from "../../../workspace/game.js";
import { settingsFileOf } from "../../../workspace/settings.js";
import { CommandError, ExitStatus, isCommandError, isSystemError } from "../../shared/command-error.js";
import { checkProgramFile, settingsOfOptions, type SettingsOptions } from "../../shared/disk/arguments.js";
import { onDisk } from "../../shared/disk/disk-folder.js";
import { realPath } from "../../shared/disk/host-path.js";
import { openInBrowser } from "../../shared/terminal/open-browser.js";
import { headline, showDiagnostics } from "../../shared/terminal/show-diagnostics.js";
import { printable, say, write } from "../../shared/terminal/terminal.js";
import { saveNameOf } from "../drive/save-place.js";
import { PlayServer } from "./server.js";
import { faultSite, gameSite, type Recording } from "./site.js";
import { Watcher } from "./watcher.js";

export interface PlayCommandOptions extends SettingsOptions {
  readonly port?: number;
  readonly open: boolean;
}

/** Above the ports that browsers refuse, and below those that systems hand out. */
const PORTS = { first: 20_000, count: 12_000 };

/** A browser keeps saves by port, so each folder has its own and gets it again the next time. */
async function listen(server: PlayServer, folder: string, port: number | undefined): Promise<void> {
  const usual = port ?? PORTS.first + (crc32(folder) % PORTS.count);
  if (await server.listen(usual)) return;
  if (port !== undefined) throw new CommandError(`port ${port} is in use or not allowed`);
  await server.listen(0);
  write(2, `warning: port ${usual} is in use. The browser keeps saves by port, so this run has its own.\n`);
}

/** `run` without `--headless`, and `record`. It gives an exit status at once, and serves until it is interrupted. */
export async function runPlayCommand(
  file: string,
  options: PlayCommandOptions,
  recording?: Recording,
): Promise<number> {
  checkProgramFile(file);
  const { dir, base } = path.parse(path.resolve(file));
  const folder = realPath(dir);
  const server = new PlayServer(recording);
  let updates = Promise.resolve();
  const watcher = new Watcher(() => void (updates = updates.then(update)));

  /** Says whether the program can start. */
  async function publish(): Promise<boolean> {
    const game = loadGame(...onDisk(file), settingsOfOptions(options), localAssets);
    const { programs, diagnostics, texts, assets } = game;
    const version = Date.now().toString(36);
    await showDiagnostics(file, diagnostics, (source) => texts.get(source));
    if (programs.size === 0) {
      const faults = diagnostics.map((fault) => stripVTControlCharacters(headline(file, fault)));
      server.publish(faultSite(file, faults, version), version);
    } else server.publish(await gameSite(file, game, saveNameOf(folder), version, recording), version);
    const inputs = [...texts.keys(), ...assets, settingsFileOf(base)].map((input) => path.join(dir, input));
    for (const input of [file, options.config ?? file, ...inputs]) watcher.add(input);
    return programs.size > 0;
  }

  async function update(): Promise<void> {
    try {
      if (await publish()) write(1, "Reloaded.\n");
    } catch (error) {
      if (!isCommandError(error) && !isSystemError(error)) throw error;
      say(2, `error: ${error.message}`);
    }
  }

  if (!(await publish())) return ExitStatus.ProgramAtFault;
  await listen(server, folder, options.port);
  write(
    1,
    `${recording ? "Recording" : "Playing"} ${printable(file)} at ${server.url}\nIt reloads when you save. Ctrl+C stops.\n`,
  );
  if (options.open) await openInBrowser(server.url);
  return ExitStatus.Done;
}
