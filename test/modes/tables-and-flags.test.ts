// Random programs that are dense in READs, and in flags, where those of the general generator have few.
import { expect, test } from "vitest";
import { compareModes } from "./compare-modes.js";
import { Random } from "./generator/random.js";

const count = Number(process.env.RANDOM_PROGRAMS ?? 100);

function dataProgram(random: Random) {
  const labels = random.several(8, 8, (index) => `Group${index}`);
  let restores = 0;
  const restore = () => `RESTORE ${labels[restores++ % labels.length]}`;
  const section = (callees: string[]) => [...random.some([restore()], 0.7), statement(0, callees)].join("\n");
  const item = () =>
    random.chance(0.02)
      ? random.pick(["word", '"7"', "40000"])
      : random.pick(["1", "2", "3", "-4", "2.5", ".1", "&H10", "", "05"]);
  const read = () => {
    const targets = random.several(1, 2, () => random.pick(["a%", "b!", "c#", "s$", "t%(i0%)", "t%(a%)"]));
    return `READ ${targets.join(", ")}: PRINT a%; CDBL(b!); c#; s$; t%(1)`;
  };
  let isMain = true;
  const block = (depth: number, callees: string[]): string =>
    random.several(1, 2, () => statement(depth, callees)).join("\n");
  const statement = (depth: number, callees: string[]): string => {
    const nests = depth < 2 ? 1 : 0;
    const head = () =>
      random.pick([
        "1 TO 2",
        "0 TO 2",
        "3 TO 1 STEP -2",
        "1 TO 1",
        "-1 TO 0",
        "1 TO a% MOD 3",
        "1 TO RND * 3",
      ]);
    const exit = () =>
      random.some(
        [
          "IF RND < .4 THEN EXIT FOR",
          `i${depth}% = i${depth}% + 0`,
          ...(isMain ? ["IF RND < .2 THEN GOTO Last"] : []),
        ],
        0.1,
      );
    return random.oneOf(
      [depth === 0 ? 1 : 5, read],
      [nests * 4, () => [`FOR i${depth}% = ${head()}`, ...exit(), block(depth + 1, []), "NEXT"].join("\n")],
      [0.2, () => `RESTORE ${random.pick(labels)}`],
      [nests * 0.5, () => `IF RND < .5 THEN\n${block(depth + 1, callees)}\nEND IF`],
      [nests * 0.3, () => `DO\n${block(depth + 1, callees)}\nLOOP UNTIL RND < .6`],
      [callees.length, () => random.pick(callees)],
    );
  };
  const main = random.several(2, 4, () => section(["GOSUB Part", "Load"]));
  isMain = false;
  return [
    "DIM SHARED t%(-1 TO 3)",
    ...random.some([random.pick(["ON ERROR GOTO Skip", "ON ERROR GOTO Quit"])], 0.4),
    "Again:",
    ...main,
    ...random.some(["IF RND < .5 THEN GOTO Again", "IF RND < .5 THEN CLEAR: GOTO Again"], 0.1),
    "Last:",
    ...random.some([`ON ERROR GOTO 0\n${read()}`], 0.3),
    "END",
    `Part:\n${section(["Load"])}\nRETURN`,
    'Skip: PRINT "error"; ERR: RESUME NEXT',
    'Quit: PRINT "error"; ERR: RESUME Last',
    ...labels.map((label) => `${label}: DATA ${random.several(15, 30, item).join(", ")}`),
    `SUB Load\n${section([])}\nEND SUB\n`,
  ].join("\n");
}

function arrayProgram(random: Random) {
  const name = `a${random.pick(["%", "!", "&", "#", "$"])}`;
  const use = () =>
    `${name}(${random.chance(0.1) ? random.pick(["0", "RND * 4"]) : random.pick(["1", "3", "INT(RND * 3) + 1"])})`;
  const twists = [
    `PRINT ${use()}`,
    "IF RND < .5 THEN GOTO Later",
    `SWAP ${use()}, ${use()}`,
    `Blank ${use()}`,
    "PRINT i%",
    `ERASE ${name}`,
  ];
  const twist = () => random.some(twists, 0.05);
  const fill = `FOR i% = 1 TO 3: READ ${name}(i%): NEXT`;
  const isCalled = random.chance(0.5);
  return [
    `DIM ${name}(3)`,
    ...twist(),
    isCalled ? "GOSUB Fill" : fill,
    ...twist(),
    `Later: PRINT ${use()}; ${use()} + ${use()}: Show ${use()}: Show (${use()})\nEND`,
    ...(isCalled ? ["Fill:", ...random.some(["IF RND < .5 THEN RETURN"], 0.2), fill, "RETURN"] : []),
    `DATA ${random.several(3, 3, () => random.pick(["1", "7", "-3", "20000", "12345678", "2.5", ".1"])).join(", ")}`,
    `SUB Show (${name})\nPRINT ${name}\nEND SUB`,
    `SUB Blank (${name})\n${name} = ${name} + ${name}\nEND SUB\n`,
  ].join("\n");
}

function flagProgram(random: Random) {
  const on = random.pick(["1", "1", "-1", "2"]);
  const value = () => (random.chance(0.03) ? random.pick(["3", "-1"]) : random.pick([on, "0"]));
  const flag = () => random.pick(["a%", "b%", "c%", "it.lit", "all(1).seen"]);
  const simple = () =>
    random.oneOf(
      [3, flag],
      [3, () => `${flag()} ${random.pick(["=", "=", "<>", ">", "<="])} ${value()}`],
      [1, () => `Same%(${flag()})`],
      [0.2, () => `NOT ${flag()}`],
    );
  const condition = () =>
    random.several(1, 2, simple).join(random.pick([" AND ", " AND ", " OR ", " OR ", " XOR "]));
  const statement = () =>
    random.oneOf(
      [4, () => `${flag()} = ${value()}`],
      [1, () => `${flag()} = ${flag()}`],
      [1, () => ((name) => `${name} = ${random.pick([`${on} - ${name}`, `${name} XOR ${on}`])}`)(flag())],
      [1, () => ((name) => `IF ${condition()} THEN ${name} = ${value()} ELSE ${name} = ${value()}`)(flag())],
      [on === "-1" ? 2 : 0.1, () => `${flag()} = ${condition()}`],
      [4, () => `IF ${condition()} THEN PRINT "y"; ELSE PRINT "n";`],
      [1, () => `Turn ${random.pick([flag(), `(${flag()})`, value()])}`],
      [
        0.3,
        () =>
          random.pick([
            `PRINT ${flag()};`,
            `SWAP ${flag()}, ${flag()}`,
            "all(1) = it",
            "LSET raw = it: PRINT raw.both;",
          ]),
      ],
    );
  return [
    "TYPE Lamp\nlit AS INTEGER\nseen AS INTEGER\nEND TYPE\nTYPE Bytes\nboth AS LONG\nEND TYPE",
    "DIM it AS Lamp, all(1) AS Lamp, raw AS Bytes",
    "FOR pass% = 1 TO 3",
    ...random.several(6, 12, statement),
    "NEXT",
    `SUB Turn (f%)\nIF f% THEN PRINT "on";\nf% = ${on} - f%\nEND SUB`,
    `FUNCTION Same% (f%)\nIF f% = ${on} THEN Same% = ${on}\nEND FUNCTION\n`,
  ].join("\n");
}

test.each([
  ["DATA", dataProgram, /var [A-Z_\d]+ = \[/],
  ["constant arrays", arrayProgram, /var A = \[/],
  ["flags", flagProgram, /\bfalse\b/],
])("both modes agree on random programs with %s", async (_, generate, sign) => {
  let changed = 0;
  for (let seed = 0; seed < count; seed++) {
    const text = generate(new Random(seed));
    const { actual, difference } = await compareModes(text);
    expect(difference, text).toBeUndefined();
    if (sign.test(actual!.code)) changed++;
  }
  expect(changed).toBeGreaterThan(count / 10);
});
