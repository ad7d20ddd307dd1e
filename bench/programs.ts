// Times the programs in bench/programs through `run --headless`. docs/performance.md has the results.
//
//   node bench/programs.ts [NAME...]
//
// A time is the slope between a small and a large REPEAT, so start-up and conversion cancel. It is given in
// yardsticks: the geometric mean of the times of the plain JavaScript ports, measured in the same run.
import fs from "node:fs";
import path from "node:path";
import { handPorts } from "./hand-ports.ts";
import { BIN, geometricMean, report, ROOT, scratch, timeNode } from "./support.ts";

const PROGRAMS = path.join(ROOT, "bench", "programs");
const PORTS = import.meta.resolve("./hand-ports.ts");
const LONG_RUN_MS = 1000;

/** Milliseconds for one REPEAT, once the code is warm. */
function slopeOf(time: (repeat: number, runs?: number) => number): number {
  let small = 25;
  while (time(small * 4, 1) < LONG_RUN_MS / 2) small *= 2;
  return (time(small * 8) - time(small)) / (small * 7);
}

const portTime = (name: string): number =>
  slopeOf((repeat, runs) =>
    timeNode(["--input-type=module", "-e", `(await import("${PORTS}")).handPorts.${name}(${repeat})`], runs),
  );

function programTime(name: string): number {
  const text = fs.readFileSync(path.join(PROGRAMS, `${name}.bas`), "latin1");
  return slopeOf((repeat, runs) => {
    fs.writeFileSync(
      path.join(scratch, "B.BAS"),
      text.replace(/(CONST REPEAT =) \d+/, `$1 ${repeat}`),
      "latin1",
    );
    return timeNode([BIN, "run", "B.BAS", "--headless", "--save-dir", "saved"], runs);
  });
}

const rows = fs
  .readFileSync(path.join(ROOT, "bench", "qb64pe.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1);
const peer = new Map(
  rows.map((row) => row.split("\t")).map(([name, yardsticks]) => [name, Number(yardsticks)]),
);
const ports = new Map(Object.keys(handPorts).map((name) => [name, portTime(name)]));
const yardstick = geometricMean([...ports.values()]);
const all = fs
  .globSync("*.bas", { cwd: PROGRAMS })
  .map((file) => path.parse(file).name)
  .sort();
const speedUps: number[] = [];

report("program", "yardsticks", "x its port", "QB64pe / ours");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const time = programTime(name);
  const speedUp = peer.has(name) ? (peer.get(name)! * yardstick) / time : undefined;
  if (speedUp) speedUps.push(speedUp);
  report(name, time / yardstick, ports.has(name) ? time / ports.get(name)! : undefined, speedUp);
}
report("geometric mean", "", "", geometricMean(speedUps));
report("yardstick in ms", yardstick);
