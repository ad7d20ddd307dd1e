import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CommandError } from "../command-error.js";
import { fingerprint } from "../convert/fingerprint.js";
import { slug } from "../convert/names.js";
import { isInside } from "../disk-folder.js";

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return path.join(
    os.homedir(),
    process.platform === "darwin" ? "Library/Application Support" : ".local/share",
  );
}

/** Where a program's files are saved. The programs of one folder share a drive, and so share their saves. */
export function saveFolderFor(program: string, given: string | undefined): string {
  const folder = fs.realpathSync.native(path.dirname(program));
  if (given === undefined) {
    return path.join(dataFolder(), "qb2ts", "saves", `${slug(path.basename(folder))}-${fingerprint(folder)}`);
  }
  if (!fs.existsSync(given)) return given;
  if (!fs.statSync(given).isDirectory())
    throw new CommandError(`--save-dir must name a folder, and ${given} is a file`);
  if (isInside(fs.realpathSync.native(given), folder)) {
    throw new CommandError(
      `--save-dir ${given} holds the program, whose files are never changed: name another folder`,
    );
  }
  return given;
}
