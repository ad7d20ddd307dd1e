import { dialectOf, type Vocabulary } from "../dialect.js";
import { FUNCTIONS } from "./functions.js";
import { STATEMENTS } from "./statements.js";

/** QBasic reserves a few more, such as APPEND and BASE, which the parser tells by where they stand. */
const GRAMMAR_WORDS = `AND AS CALL CALLS CASE COMMON CONST DATA DECLARE DEF DEFDBL DEFINT DEFLNG DEFSNG DEFSTR DIM
  DO ELSE ELSEIF ENDIF EQV EXIT FOR FUNCTION GOSUB GOTO IF IMP LET LOOP MOD NEXT NOT OPTION OR REDIM REM RESTORE
  RESUME RETURN SELECT SHARED STATIC STEP SUB SWAP THEN TO TYPE UNTIL USING WEND WHILE XOR`;

export const QBASIC_VOCABULARY: Vocabulary = {
  grammarWords: GRAMMAR_WORDS.split(/\s+/),
  statements: STATEMENTS,
  functions: FUNCTIONS,
};

/** QBasic 1.1 and QuickBASIC 4.5, with the procedures of QB.QLB. */
export const QBASIC = dialectOf(QBASIC_VOCABULARY);
