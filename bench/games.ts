// Profiles real programs under key presses. docs/performance.md has the results.
//
//   node bench/games.ts LIST
//
// LIST is a text file that names a BASIC program on each line. Each is played for a virtual minute.
import fs from "node:fs";
import type { Profiler } from "node:inspector";
import path from "node:path";
import { BIN, report, scratch, timeNode } from "./support.ts";

const SECONDS = 60;
const START = "{wait 1}{enter}{wait 1}1{enter}{wait 1}y{enter}{wait 1}{space}{left}{up}2{enter}";
const KEYS = START + "{wait 1}{right}{space}{wait 1}{up}{enter}{wait 1}{left}1{down}".repeat(SECONDS / 3);
const SLOWEST = 20;

/** The share of the samples that each function has, largest first. The program's own code counts as one. */
function sharesIn({ nodes, samples = [] }: Profiler.Profile): [name: string, share: number][] {
  const frames = new Map(nodes.map(({ id, callFrame }) => [id, callFrame]));
  const shares = new Map<string, number>();
  for (const { url, functionName } of samples.map((id) => frames.get(id)!)) {
    const name = url.startsWith("basic-") ? "(its own code)" : functionName || "(anonymous)";
    shares.set(name, (shares.get(name) ?? 0) + 1 / samples.length);
  }
  return [...shares].sort((a, b) => b[1] - a[1]);
}

function play(file: string, ...flags: string[]): number {
  const clean = (): void => fs.rmSync(path.join(scratch, "saves"), { recursive: true, force: true });
  const options = ["--headless", "--seconds", String(SECONDS), "--keys", KEYS, "--save-dir", "saves"];
  // Status 1 says that the program stopped with an error.
  return timeNode([...flags, BIN, "run", file, ...options], 1, clean, [0, 1]);
}

const games = fs
  .readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((file) => ({ file: path.resolve(file), time: play(path.resolve(file)) }))
  .sort((a, b) => b.time - a.time);

report(`${games.length} programs`, "ms");
report("median", games[games.length >> 1].time);
report("nine in ten", games[Math.floor(games.length / 10)].time);
for (const { file, time } of games.slice(0, SLOWEST)) {
  using profiles = fs.mkdtempDisposableSync(path.join(scratch, "profiles-"));
  play(file, "--cpu-prof", "--cpu-prof-dir", profiles.path);
  // A profile's name ends with its thread and a serial number, and the program has thread 1.
  const [profile] = fs.globSync("*.1.???.cpuprofile", { cwd: profiles.path });
  const largest = sharesIn(JSON.parse(fs.readFileSync(path.join(profiles.path, profile), "utf8"))).slice(
    0,
    4,
  );
  report(
    path.basename(file),
    time,
    `  ${largest.map(([name, share]) => `${name} ${Math.round(share * 100)}%`).join(", ")}`,
  );
}
