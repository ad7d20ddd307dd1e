import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { REPLAY_EXTENSION } from "../../../runtime-lib/hosts/replay/format.js";
import { toPng } from "../run/headless/screenshot.js";
import { CommandError, ExitStatus } from "../shared/command-error.js";
import { writeWhole } from "../shared/disk/whole-file.js";
import { say } from "../shared/terminal/terminal.js";
import { bundlePort } from "./bundle-port.js";
import { findPort } from "./find-port.js";
import type { Verdict } from "./protocol.js";
import { superviseJob } from "./supervise.js";

export interface VerifyOptions {
  readonly update?: boolean;
}

const MAX_REPLAY_BYTES = 256 * 2 ** 20;

function replaysAt(place: string): string[] {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new CommandError(`There is no replay or folder ${place}`);
  if (stats.isFile() && stats.size <= MAX_REPLAY_BYTES) return [place];
  if (!stats.isDirectory()) throw new CommandError(`${place} is not a replay`);
  const names = fs
    .readdirSync(place, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(REPLAY_EXTENSION));
  if (names.length === 0)
    throw new CommandError(`${place} has no replays: their names end in ${REPLAY_EXTENSION}`);
  return names.sort().flatMap((name) => replaysAt(path.join(place, name)));
}

/** Puts the text of its line under the first frame of a stack, and makes the paths short. */
function withSourceLine(account: string): string {
  const quoted = account.replace(
    /(?<=(?: by| was):\n) {2}(?:.*? \()?(.+):(\d+):\d+\)?$/m,
    (frame, file: string, line: string) => {
      const text = fs.existsSync(file)
        ? fs
            .readFileSync(file, "utf8")
            .split("\n")
            .at(Number(line) - 1)
        : undefined;
      return text === undefined ? frame : `${frame}\n    ${text.trim()}`;
    },
  );
  const here = path.join(process.cwd(), path.sep);
  return quoted.replaceAll(`(${here}`, "(").replaceAll(` ${here}`, " ");
}

function showDifference(file: string, { account, pictures }: Verdict & { kind: "differs" }): void {
  say(1, `${file}: differs\n${withSourceLine(account).replace(/^/gm, "  ")}`);
  if (!pictures) return;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "qb2ts-pictures-"));
  for (const name of ["expected", "actual"] as const) {
    const [picture, png] = [pictures[name], path.join(folder, `${name}.png`)];
    if (picture) fs.writeFileSync(png, toPng(picture));
    say(
      1,
      `  The ${name} screen: ${picture ? png : "not stored, as a replay keeps only its first pictures"}`,
    );
  }
}

export async function runVerifyCommand(
  module: string,
  places: readonly string[],
  { update = false }: VerifyOptions,
): Promise<number> {
  const port = findPort(module);
  const files = [...new Set(places.flatMap(replaysAt))];
  using scratch = fs.mkdtempDisposableSync(path.join(os.tmpdir(), "qb2ts-verify-"));
  const outfile = path.join(fs.realpathSync(scratch.path), "port.mjs");
  await bundlePort(port, outfile);
  const job = { bundle: pathToFileURL(outfile).href, files: port.files, program: port.program, update };

  const counts = { same: 0, differs: 0, updated: 0, refused: 0 };
  const firstWith = new Map<string, string>();
  for (const file of files) {
    const verdict = await superviseJob({ ...job, replay: new TextDecoder().decode(fs.readFileSync(file)) });
    counts[verdict.kind]++;
    if (verdict.kind === "updated") writeWhole(fs.realpathSync(file), verdict.replay);
    if (verdict.kind === "differs") {
      const first = firstWith.getOrInsert(verdict.account, file);
      if (first === file) showDifference(file, verdict);
      else say(1, `${file}: differs as ${first} does`);
    } else if (verdict.kind === "refused") say(2, `error: ${file} ${verdict.reason}`);
    else say(1, `${file}: ${verdict.kind}`);
  }
  const tally = Object.entries(counts).flatMap(([kind, count]) =>
    count === 0 ? [] : `${count} ${kind === "differs" ? "different" : kind}`,
  );
  say(1, `${files.length} ${files.length === 1 ? "replay" : "replays"}: ${tally.join(", ")}`);
  if (counts.differs > 0 && !update) say(1, "If the change is intended, accept it with --update.");
  if (counts.refused > 0) return ExitStatus.WrongUsage;
  return counts.differs > 0 ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}
