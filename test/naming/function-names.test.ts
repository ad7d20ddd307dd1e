import { expect, test } from "vitest";
import { headingWords } from "../../src/compiler/naming/comment-words.js";
import { messageWords, promptWords } from "../../src/compiler/naming/text-words.js";
import { wholeCodeOf } from "../support/transpile-text.js";

const namesIn = (code: string) =>
  [...code.matchAll(/function (\w+)/g)]
    .map(([, name]) => name)
    .filter((name) => !/^(main|reset)$/.test(name));
const called = (body: string) => `10 GOSUB 100: GOSUB 100: END\n100 ${body}\n110 RETURN`;

test.each([
  ["*** D R A W ***", "draw"],
  ["This subroutine draws the map", "draw map"],
  ["╔═ Größe ändern ═╗", "grosse andern"],
  ["Рисуем карту", "risuem kartu"],
  ["Åα¿óÑΓ ¼¿α", undefined],
  ["--- 2ND CHAR ON 3RD WHEEL", "second char on third wheel"],
  ["x = x + 1", undefined],
  ["----------", undefined],
])("the comment %s gives %s", (comment, words) => expect(headingWords(comment)).toBe(words));

test.each([
  ["You are in a dark cellar. It is cold.", "dark cellar"],
  ["│Magic Shop│", "magic shop"],
  ["Press any key to continue", undefined],
  ["###  ##", undefined],
  ["│ 2051-A.BAS │", undefined],
])("the message %s gives %s", (text, words) => expect(messageWords(text)).toBe(words));

test.each([
  ["What is your name? ", "name"],
  ["Do you want instructions (Y/N)? ", "instructions"],
])("the prompt %s gives %s", (text, words) => expect(promptWords(text)).toBe(words));

test.each([
  ['INPUT "Your bet"; B: PRINT B', "askBet"],
  ['PRINT "Score:"; S', "showScore"],
  ['PRINT "YOU NOW HAVE"; Q; "DOLLARS"', "showDollars"],
  ["CLS\n101 REM Draw the planet\n102 CIRCLE (9, 9), 5: CIRCLE (9, 9), 6: PAINT (9, 9)", "drawPlanet"],
  ['PLAY "CDE"', "playTune"],
  ["CIRCLE (9, 9), 5", "drawCircle"],
  ["LIVES = LIVES - 1", "decreaseLives"],
  ['OPEN "SCORES.DAT" FOR OUTPUT AS 1: PRINT #1, 5: CLOSE', "saveScores"],
  ["A = B + 1: B = C * 2: C = D - A: D = E + B: E = A / 2", "line100"],
])("%s is %s", (body, name) => expect(namesIn(wholeCodeOf(called(body)))).toEqual([name]));

test("a name outlasts lines that are added elsewhere, and the line stays in its doc comment", () => {
  const basic = called('PLAY "CDE"');
  expect(namesIn(wholeCodeOf(`5 PRINT "Hello"\n${basic}`))).toEqual(namesIn(wholeCodeOf(basic)));
  expect(wholeCodeOf(basic)).toContain("/** Line 100. */");
});

test("the user's name comes before ours, even where we would give it to another", () => {
  const basic = '10 GOSUB 100: GOSUB 200: END\n100 PLAY "C": RETURN\n200 CLS: RETURN';
  expect(namesIn(wholeCodeOf(basic, { names: { "200": "playTune" } }))).toEqual(["playNotes", "playTune"]);
});

test("a bare REM is a blank line, except within a comment", () => {
  const lines = ["CLS", "REM", "REM", "REM One", "REM", "REM Two", "REM", "BEEP", "REM", "CLS", "REM"];
  expect(wholeCodeOf(lines.map((line, index) => `${index + 1} ${line}`).join("\n"))).toContain(
    "  cls();\n\n  // One\n  //\n  // Two\n  await beep();\n\n  cls();\n}",
  );
});
