/** Keywords in the order of their tokens, which count from 81h. A dot holds the place of an unused token. */
const KEYWORDS_BY_PREFIX: Readonly<Record<number, string>> = {
  0: `END FOR NEXT DATA INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM STOP PRINT CLEAR LIST NEW ON WAIT
    DEF POKE CONT . . OUT LPRINT LLIST . WIDTH ELSE TRON TROFF SWAP ERASE EDIT ERROR RESUME DELETE AUTO RENUM
    DEFSTR DEFINT DEFSNG DEFDBL LINE WHILE WEND CALL . . . WRITE OPTION RANDOMIZE OPEN CLOSE LOAD MERGE SAVE COLOR
    CLS MOTOR BSAVE BLOAD SOUND BEEP PSET PRESET SCREEN KEY LOCATE . TO THEN TAB( STEP USR FN SPC( NOT ERL ERR
    STRING$ USING INSTR ' VARPTR CSRLIN POINT OFF INKEY$ . . . . . . . > = < + - * / ^ AND OR XOR EQV IMP MOD \\`,
  0xfd: "CVI CVS CVD MKI$ MKS$ MKD$ . . . . EXTERR",
  0xfe: `FILES FIELD SYSTEM NAME LSET RSET KILL PUT GET RESET COMMON CHAIN DATE$ TIME$ PAINT COM CIRCLE DRAW PLAY
    TIMER ERDEV IOCTL CHDIR MKDIR RMDIR SHELL ENVIRON VIEW WINDOW PMAP PALETTE LCOPY CALLS . . NOISE PCOPY TERM
    LOCK UNLOCK`,
  0xff: `LEFT$ RIGHT$ MID$ SGN INT ABS SQR RND SIN LOG EXP COS TAN ATN FRE INP POS LEN STR$ VAL ASC CHR$ PEEK
    SPACE$ OCT$ HEX$ LPOS CINT CSNG CDBL FIX PEN STICK STRIG EOF LOC LOF`,
};

let keywords: Map<number, string> | undefined;

/** The keyword of a one-byte token, or of a two-byte one with its prefix in the high byte. */
export function keywordOf(token: number): string | undefined {
  keywords ??= new Map(
    Object.entries(KEYWORDS_BY_PREFIX).flatMap(([prefix, words]) =>
      words
        .split(/\s+/)
        .map((word, index): [number, string] => [Number(prefix) * 256 + 0x81 + index, word])
        .filter(([, word]) => word !== "."),
    ),
  );
  return keywords.get(token);
}
