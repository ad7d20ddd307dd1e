import { QBASIC } from "../dialects/qbasic/qbasic.js";

export const KEYWORDS = QBASIC.keywords;

/** Keywords that came after GW-BASIC, whose programs use them as names. */
export const LATER_KEYWORDS: ReadonlySet<string> = new Set(
  `CASE CLNG COMMAND$ CONST CVDMBF CVL CVSMBF DECLARE DEFLNG DO ELSEIF ENDIF EXIT FILEATTR FREEFILE FUNCTION LBOUND
  LCASE$ LOOP LTRIM$ MKDMBF$ MKL$ MKSMBF$ REDIM RTRIM$ SADD SEEK SELECT SETMEM SHARED SLEEP STATIC SUB TYPE UBOUND
  UCASE$ UEVENT UNTIL VARSEG AS`.split(/\s+/),
);

/** With them, the statements that the first IBM BASIC did not have yet. */
export const POSSIBLE_NAMES: ReadonlySet<string> = new Set([
  ...LATER_KEYWORDS,
  ..."LOCK PALETTE PCOPY SHELL UNLOCK VIEW WINDOW".split(" "),
]);

let runTogether: RegExp | undefined;

/** Where the word at `start` ends, in a listing whose keywords touch their neighbours, as in `FORI=ATOB`. */
export function endOfRunTogetherWord(text: string, start: number): number {
  if (!runTogether) {
    const keywords = [...KEYWORDS]
      .filter((word) => word === "AS" || !LATER_KEYWORDS.has(word))
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace("$", "(?=\\$)"));
    const name = "[A-Z](?:(?!THEN|ELSE|GOTO|GOSUB|STEP|TO|AND|OR|MOD)[A-Z\\d.])*";
    runTogether = new RegExp(`${keywords.join("|")}|SEG|BASE|${name}`, "iy");
  }
  runTogether.lastIndex = start;
  runTogether.test(text);
  return runTogether.lastIndex;
}

/** The words such as `rem_count` that stand where no statement starts, in capitals. */
export function findNamesLikeRem(text: string): ReadonlySet<string> {
  const code = text
    .toUpperCase()
    .replace(/"[^"\n]*"?|'.*|(?:^[ \t\d]*|(?::|\bTHEN|\bELSE)[ \t]*)REM(?![A-Z\d.]).*/gm, " ");
  return new Set(code.match(/\bREM_[\w.]*/g));
}
