// Times each command from a cold start, against a bare `node`. docs/performance.md has the results.
//
//   node bench/commands.ts [LIST [PEER]]
//
// LIST is a text file that names a BASIC program on each line; they are converted in one batch. PEER is a
// checkout of QBasic-Nexus, which is then timed on the same programs.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { BIN, report, reporting, ROOT, scratch, timeNode } from "./support.ts";

const [list, peer] = process.argv.slice(2).map((given) => path.resolve(given));
const EXAMPLE = path.join(ROOT, "fixtures", "example");

const repeated = (count: number, part: (index: number, count: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index, count)).join("\n");

const procedures = (lines: number): string =>
  [
    "DIM SHARED map%(40, 25), score&",
    repeated(lines / 13, (n) => `Draw${n} ${n % 40}, "room"`),
    repeated(
      lines / 13,
      (n) => `' Draws room ${n}
SUB Draw${n} (x%, title$)
  FOR y% = 0 TO 24
    IF map%(x%, y%) = ${n % 7} AND y% > 2 THEN
      score& = score& + y% * ${n % 50}
    ELSE
      map%(x%, y%) = INT(RND * 7)
    END IF
  NEXT
  LOCATE 1, 1: PRINT title$ + " ${n}"; score& / 3
END SUB
`,
    ),
  ].join("\n");

const labels = (lines: number): string =>
  repeated(
    lines / 4,
    (n, count) => `Room${n}:
  INPUT "Room ${n}"; way$
  IF way$ = "N" THEN GOTO Room${(n * 7 + 3) % count}
  IF way$ = "S" THEN moves = moves + 1: GOTO Room${(n * 13 + 5) % count}`,
  );

function sourceOf(make: (lines: number) => string, lines: number): string {
  const file = path.join(scratch, `${make.name}${lines}.bas`);
  fs.writeFileSync(file, make(lines));
  return file;
}

const clean = (): void => fs.rmSync(path.join(scratch, "out"), { recursive: true, force: true });
const qb2ts = (args: readonly string[], runs?: number): number => timeNode([BIN, ...args], runs, clean);

const bare = timeNode(["-e", ""], 15);
const [small, large] = [400, 6000].map((lines) => sourceOf(procedures, lines));
const COMMANDS = {
  convert: ["convert", "--out", "out"],
  "convert --split": ["convert", "--split", "--out", "out"],
  "convert --check": ["convert", "--check", "--out", "out"],
  "run --headless": ["run", "--headless", "--save-dir", "out"],
  bundle: ["bundle", "--out", "out/game.html"],
  inspect: ["inspect", "--out", "out/page.html"],
};

report("x a bare node", "400 lines", "6,000 lines");
for (const [name, args] of Object.entries(COMMANDS)) {
  report(name, qb2ts([...args, small], 9) / bare, qb2ts([...args, large]) / bare);
}
report(
  "assets (one sprite file)",
  qb2ts(["assets", path.join(EXAMPLE, "SPRITES.BSV"), "--out", "out"], 9) / bare,
);
report("bare node in ms", bare);

const REPORT_MEMORY = reporting("process.resourceUsage().maxRSS");

function peakMemory(args: readonly string[]): number {
  clean();
  return Number(spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], { cwd: scratch }).stderr);
}

report("\nconvert, 60,000 / 6,000 lines", "time", "memory");
for (const make of [procedures, labels]) {
  const commands = [6000, 60000].map((lines) => [...COMMANDS.convert, sourceOf(make, lines)]);
  const times = commands.map((args) => qb2ts(args) - bare);
  const peaks = commands.map((args) => peakMemory([BIN, ...args]) - peakMemory(["-e", ""]));
  report(make.name, times[1] / times[0], peaks[1] / peaks[0]);
}

if (list) {
  const files = fs.readFileSync(list, "utf8").trim().split("\n");
  const lines = files.reduce((sum, file) => sum + fs.readFileSync(file, "latin1").split("\n").length, 0);
  // Status 1 says that some program of the batch is at fault.
  const ours = timeNode([BIN, "convert", ...files, "--no-assets", "--out", "out"], 2, clean, [0, 1]);
  report("\nbatch", "lines/s");
  report("qb2ts", (lines / ours) * 1000);
  if (peer) {
    const script = `const Transpiler = require(${JSON.stringify(path.join(peer, "src/compiler/transpiler.js"))});
      fs.mkdirSync("out");
      fs.readFileSync(${JSON.stringify(list)}, "utf8").trim().split("\\n").forEach((file, index) => {
        try {
          fs.writeFileSync("out/" + index, new Transpiler().transpile(fs.readFileSync(file, "latin1"), "node"));
        } catch {}
      });`;
    // One program of the corpus takes it more memory than Node allows by default.
    const theirs = timeNode(["--max-old-space-size=16000", "-e", script], 2, clean);
    report("QBasic-Nexus", (lines / theirs) * 1000);
    report("ratio", theirs / ours);
  }
}
