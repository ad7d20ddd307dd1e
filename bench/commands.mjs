// Times each command from a cold start, against a bare `node`. docs/performance.md has the results.
//
//   node bench/commands.mjs [LIST [PEER]]
//
// LIST is a text file that names a BASIC program on each line; they are converted in one batch. PEER is a
// checkout of QBasic-Nexus, which is then timed on the same programs.
import fs from "node:fs";
import path from "node:path";
import { BIN, report, ROOT, scratch, timeNode } from "./support.mjs";

const [list, peer] = process.argv.slice(2).map((given) => path.resolve(given));
const EXAMPLE = path.join(ROOT, "fixtures", "example");

const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index, count)).join("\n");

const procedures = (lines) =>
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

const labels = (lines) =>
  repeated(
    lines / 4,
    (n, count) => `Room${n}:
  INPUT "Room ${n}"; way$
  IF way$ = "N" THEN GOTO Room${(n * 7 + 3) % count}
  IF way$ = "S" THEN moves = moves + 1: GOTO Room${(n * 13 + 5) % count}`,
  );

function sourceOf(make, lines) {
  const file = path.join(scratch, `${make.name}${lines}.bas`);
  fs.writeFileSync(file, make(lines));
  return file;
}

const clean = () => fs.rmSync(path.join(scratch, "out"), { recursive: true, force: true });
const qb2ts = (args, runs) => timeNode([BIN, ...args], runs, clean);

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

report("\nconvert, 60,000 / 6,000 lines", "time");
for (const make of [procedures, labels]) {
  const [one, ten] = [6000, 60000].map((lines) => qb2ts([...COMMANDS.convert, sourceOf(make, lines)]) - bare);
  report(make.name, ten / one);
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
    // It keeps what it has translated, which is more than Node allows by default.
    const theirs = timeNode(["--max-old-space-size=16000", "-e", script], 2, clean);
    report("QBasic-Nexus", (lines / theirs) * 1000);
    report("ratio", theirs / ours);
  }
}
