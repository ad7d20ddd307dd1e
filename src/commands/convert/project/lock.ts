import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import stubbornFs from "stubborn-fs";
import { messageOf } from "../../../workspace/wording.js";
import { CommandError } from "../../shared/command-error.js";
import { STATE_FOLDER } from "../../shared/disk/project-layout.js";
import { say } from "../../shared/terminal/terminal.js";
import { OutputFolder } from "./output-folder.js";

const SQLITE_BUSY = 5;
const RETRY_MILLISECONDS = 50;

function identityOf(file: string): string | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new CommandError(`${file} is not a file`);
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}

/** SQLite is Node's one way to a lock of the operating system, which ends with its process however that ends. */
function tryLock(file: string): Disposable | undefined {
  if (identityOf(file) === undefined) fs.appendFileSync(file, "");
  const opened = identityOf(file);
  using attempt = new DisposableStack();
  try {
    attempt.use(new DatabaseSync(file)).exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    if (Object(error).errcode === SQLITE_BUSY || identityOf(file) !== opened) return undefined;
    throw new CommandError(`${file} cannot be locked: ${messageOf(error)}`);
  }
  // The last holder removes the file, and a lock on a removed file keeps nobody out.
  if (opened === undefined || identityOf(file) !== opened) return undefined;
  attempt.defer(() => stubbornFs.attempt.unlinkSync(file));
  return attempt.move();
}

/** Waits until no other `convert` writes to a project. Gives nothing if it is interrupted first. */
export async function lockProject(root: string, signal: AbortSignal): Promise<Disposable | undefined> {
  new OutputFolder(root, [], false).makeFolder(STATE_FOLDER);
  for (let tries = 0; !signal.aborted; tries++) {
    const lock = tryLock(path.join(root, STATE_FOLDER, "lock"));
    if (lock) return lock;
    if (tries === 0) say(1, `Waiting for another convert into ${root}`);
    await sleep(RETRY_MILLISECONDS);
  }
  return undefined;
}
