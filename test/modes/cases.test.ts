import { expect, test } from "vitest";
import { compareModes } from "./compare-modes.js";

/** Programs on which the modes once differed, or on which a careless analysis would, with what QBasic does. */
const CASES = [
  {
    name: "a SINGLE counter that reaches 2^24",
    text: "FOR x! = 16777214 TO 16777216: PRINT CDBL(x!); : NEXT\nPRINT CDBL(x!)\n",
    output: " 16777214  16777215  16777216  16777216 \n",
    ending: "end",
  },
  {
    name: "a palette write whose last value fails",
    text: "DIM t#(1 TO 2)\nOUT &H3C8, 4\nOUT &H3C9, 0\nOUT &H3C9, 0\nOUT &H3C9, t#(n%) AND 63\n",
    output: "",
    ending: "5: Subscript out of range",
  },
  {
    name: "a printed SINGLE that overflows under a handler",
    text: "ON ERROR GOTO Mend\nb% = 4\nPRINT b% * 1E+38\nEND\nMend: PRINT ERR: RESUME NEXT\n",
    output: " 6 \n",
    ending: "end",
  },
  {
    name: "a counter that is read at a RESUME's target",
    text: "ON ERROR GOTO Mend\nFOR a! = 16777216 TO 16777216\nn! = n! + 1\nNEXT\n250 PRINT CDBL(a!)\nEND\nMend: RESUME 250\n",
    output: " 16777216 \n",
    ending: "end",
  },
  {
    name: "one element passed twice, where another call makes the second parameter a Ref",
    text: "DIM SHARED c%\nDIM t%(1)\nAct t%(1), t%(1)\nAct (0), c%\nPRINT t%(1)\nSUB Act (a%, b%)\nb% = c% + 5\na% = 3 + c% * 0\nEND SUB\n",
    output: " 3 \n",
    ending: "end",
  },
  {
    name: "a store that overflows",
    text: 'x% = 32767\nPRINT "before"\nx% = x% + 1\nPRINT "after"\n',
    output: "before\n",
    ending: "3: Overflow",
  },
];

test.each(CASES)("both modes agree on $name", async ({ text, output, ending }) => {
  const { reference, actual } = await compareModes(text);
  expect(reference).toMatchObject({ output, ending });
  expect(actual).toMatchObject({ output, ending });
});

test("the mode that proves nothing keeps the checks that the default mode drops", async () => {
  const { reference, actual } = await compareModes(
    "DIM t%(3)\nFOR i% = 0 TO 3: t%(i%) = i% + 1: NEXT\nPRINT t%(2)\n",
  );
  expect(reference.code).toMatch(/t\.set\(i, .*int\(/);
  expect(actual?.code).toContain("t[i] = i + 1");
});
