import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { slug } from "../../../compiler/modules/portable-names.js";
import { CommandError } from "../../shared/command-error.js";
import { isInside } from "../../shared/disk/disk-folder.js";
import { realPath } from "../../shared/disk/host-path.js";
import { fingerprint } from "../../shared/fingerprint.js";

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return path.join(
    os.homedir(),
    process.platform === "darwin" ? "Library/Application Support" : ".local/share",
  );
}

/** What the saves of the programs in a folder are kept under. `folder` is its real path. */
export const saveNameOf = (folder: string): string => `${slug(path.basename(folder))}-${fingerprint(folder)}`;

export interface SavePlace {
  readonly folder: string;
  /** Whether it is a default save folder, in which every file is a program's. */
  readonly isOurs: boolean;
}

/** Where a program's files are saved. The programs of one folder share a drive, and so share their saves. */
export function savePlaceFor(program: string, given: string | undefined): SavePlace {
  const defaults = path.join(dataFolder(), "qb2ts", "saves");
  const folder = realPath(path.dirname(program));
  if (given === undefined) {
    return { folder: path.join(defaults, saveNameOf(folder)), isOurs: true };
  }
  if (!fs.existsSync(given)) return { folder: given, isOurs: false };
  if (!fs.statSync(given).isDirectory())
    throw new CommandError(`--save-dir must name a folder, and ${given} is a file`);
  if (isInside(realPath(given), folder)) {
    throw new CommandError(
      `--save-dir ${given} holds the program, whose files are never changed: name another folder`,
    );
  }
  return { folder: given, isOurs: path.dirname(path.resolve(given)) === path.resolve(defaults) };
}
