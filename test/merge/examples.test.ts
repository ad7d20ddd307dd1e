import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { mergeModules } from "../../src/commands/convert/merge/merge-modules.js";
import { edit, generate, STARFALL, textOf, typeErrorsOf } from "./support.js";

const FIXED = STARFALL.replace("lives = 3", "lives = 4");
const NAMES = {
  PlayRound: "round",
  ShowScore: "drawHud",
  lives: "ships",
  "Sprite.speed": "fall",
  wind: "breeze",
};
const [WHOLE, SPLIT] = [generate(STARFALL), generate(STARFALL, { split: true })];

async function merged(base, user, next, options = {}) {
  const result = await mergeModules({ base, user, next }, options);
  expect(textOf(result)).not.toContain("<<<<<<<");
  expect(typeErrorsOf(result)).toEqual([]);
  return result;
}

describe.each([
  ["split", WHOLE, true],
  ["joined", SPLIT, false],
])("a program that is renamed and %s", (_, base, split) => {
  const next = generate(FIXED, { split, names: NAMES });
  const [before, after] = [base === SPLIT ? "state." : "", split ? "state." : ""];

  test("is the new text if nothing was edited", async () => {
    expect(await mergeModules({ base, user: base, next })).toEqual(next);
  });

  test("has the user's lines in the new names", async () => {
    const line = `if (${before}lives > wind + things[1].speed) showScore(); // mine`;
    const result = await merged(base, edit(base, ["let wind = 0;", `$&\n  ${line}`]), next);
    expect([...result.keys()].sort()).toEqual([...next.keys()].sort());
    expect(textOf(result)).toContain(`if (${after}ships > breeze + things[1].fall) drawHud(); // mine`);
    expect(textOf(result)).toContain("ships = 4");
  });

  test("keeps the user's names, also in new lines", async () => {
    const user = edit(base, [/\blives\b/g, "hearts"], [/\bdrop\b/g, "launch"]);
    const more = generate(FIXED.replace("lives = 4", "lives = 4: Drop things(lives)"), {
      split,
      names: NAMES,
    });
    const text = textOf(await merged(base, user, more));
    expect(text).toContain(`launch(things[${after}hearts]);`);
    expect(text).not.toMatch(/ships|lives|drop/);
  });

  test("keeps added declarations, files, imports and comments", async () => {
    const user = edit(
      base,
      ["let wind = 0;", "$&\n  bonus(twice(LIMIT));"],
      [
        /(export )?async function playRound/,
        'import { twice } from "./lib/mine.js"; // why\n\nconst LIMIT = 9;\n\nfunction bonus(n: number) { if (n) showScore() }\n\n$&',
      ],
    );
    user.set("lib/mine.ts", "export const twice = (n: number) => n*2\n");
    const result = await merged(base, user, next);
    expect(result.get("lib/mine.ts")).toBe(user.get("lib/mine.ts"));
    for (const part of ["// why", "LIMIT = 9", "if (n) drawHud();"]) expect(textOf(result)).toContain(part);
  });
});

test("state that was moved into a class is used there by new lines", async () => {
  const user = edit(
    WHOLE,
    [/\b(score|lives)\b/g, "game.$1"],
    [
      /let game.score = 0;\nlet game.lives = 0;/,
      "class Game {\n  score = 0;\n  lives = 0;\n}\nconst game = new Game();",
    ],
  );
  const text = textOf(await merged(WHOLE, user, generate(FIXED.replace("lives = 4", "lives = 4 + score"))));
  expect(text).toMatch(/game\.lives = .*4/);
  expect(text).toContain("class Game");
});

test("a state object that became a class follows a rename", async () => {
  const user = edit(
    SPLIT,
    [/function newState[^]*?\n}/, "class State {\n  score = 0;\n  lives = 0;\n  best = 0;\n}"],
    [/newState\(\)/g, "new State()"],
  );
  const text = textOf(await merged(SPLIT, user, generate(FIXED, { split: true, names: NAMES })));
  expect(text).toMatch(/state\.(lives|ships) = 4/);
  expect(text).toContain("class State");
});

test("a module that the user renamed, and a function that they deleted, stay so", async () => {
  const user = edit(
    SPLIT,
    [/play-round\.js/g, "round.js"],
    [/import .*paint-scenery.*\n| +paintScenery\(\);\n/g, ""],
  );
  user.set("round.ts", user.get("play-round.ts")!);
  for (const name of ["play-round.ts", "paint-scenery.ts"]) user.delete(name);
  const result = await merged(SPLIT, user, generate(FIXED, { split: true }));
  expect([...result.keys()].sort()).toEqual([...user.keys()].sort());
  expect(result.get("round.ts")).toContain("lives = 4");
});

test("a new name does not capture one of the user's", async () => {
  const user = edit(WHOLE, ["let wind = 0;", "$&\n  const ships = 7;\n  print(ships + lives);"]);
  expect(textOf(await merged(WHOLE, user, generate(STARFALL, { names: NAMES })))).toContain("ships + ships2");
});

test.each([[{}], [{ semi: false, singleQuote: true }]])(
  "layout is no conflict, under the options %j",
  async (options) => {
    const style = {
      parser: "typescript",
      semi: false,
      singleQuote: true,
      useTabs: true,
      printWidth: 50,
      endOfLine: "crlf",
    };
    const user = new Map([["game.ts", await format(WHOLE.get("game.ts")!.replace("304", "300"), style)]]);
    const text = textOf(await merged(WHOLE, user, generate(FIXED, { names: NAMES }), options));
    expect(text).toMatch(/\* 300[^]*ships = 4/);
  },
);

test("changes to different tokens of a line, and a comment beside a changed one, merge", async () => {
  const base = generate("LOCATE 1, 2\nCOLOR 20\n");
  const user = edit(base, ["(1,", "(5,"], ["color(20);", "$& // mine"]);
  expect(textOf(await merged(base, user, generate("LOCATE 1, 3\nCOLOR 21\nCLS\n")))).toMatch(
    /locate\(5, 3\);\n.*21\); \/\/ mine\n +cls/,
  );
});

test("a variable that the user added can still be assigned once its functions are parted", async () => {
  const user = edit(
    WHOLE,
    ["let best = 0;", "$&\nlet rounds: number = 0;\nlet skies = 0;"],
    ["let wind = 0;", "$&\n  rounds++;"],
    ["paint(258, 48, 30);", "$&\n  rounds += skies++;"],
  );
  const result = await merged(WHOLE, user, SPLIT);
  expect(result.get("paint-scenery.ts")).toMatch(/let skies = 0;[^]*rounds\.value \+= skies\+\+/);
});

test("an edit follows its line into a function that was extracted, by either side", async () => {
  const lines = 'PRINT "a"\nPRINT "b"\nPRINT "c"\n';
  const [inline, extracted] = [generate(`CLS\n${lines}`), generate(`CLS\nPart\nSUB Part\n${lines}END SUB\n`)];
  const edited = edit(inline, ['"b"', '"mine"']);
  const expected = textOf(edit(extracted, ['"b"', '"mine"']));
  expect(textOf(await merged(inline, edited, extracted))).toBe(expected);
  expect(textOf(await merged(inline, extracted, edited))).toBe(expected);
});

test("a line added beside a changed one is no conflict", async () => {
  const base = generate("CLS\n' old\nPRINT 1\n");
  const result = await merged(
    base,
    edit(base, ["cls();", "$& print(9);"]),
    generate("CLS\n' new\nPRINT 1\n"),
  );
  expect(textOf(result)).toMatch(/print\(9\);\s+\/\/ new\n/);
});

describe("a conflict is marked", () => {
  const SUBS = 'A\nSUB A\nPRINT "a"\nEND SUB\n';
  const base = generate(SUBS);

  test.each([
    [
      "where both change a token",
      ['"a"', '"mine"'],
      SUBS.replace('"a"', '"new"'),
      /<<<<<<< yours\n +print\("mine"\);\n=======\n +print\("new"\);\n>>>>>>> converted/,
    ],
    [
      "where an edited function goes",
      ['"a"', '"mine"'],
      "CLS\n",
      /<<<<<<< yours\nfunction a[^]*"mine"[^]*=======\n>>>>>>>/,
    ],
    [
      "where the user's call would not wait",
      [/$/, "function mine() {\n  a();\n}\n"],
      SUBS.replace('PRINT "a"', "SLEEP"),
      /<<<<<<< yours \(One side uses a, whose type/,
    ],
  ])("%s", async (_, change, basic, expected) => {
    expect(textOf(await mergeModules({ base, user: edit(base, change), next: generate(basic) }))).toMatch(
      expected,
    );
  });
});
