import type { Operation, Operations } from "./lister.js";

/*
 * The operations that only arrange their operands. In a template:
 *   {0} {1}  operands from the stack, in the order in which they were pushed
 *   @        the name or label in the next word
 *   ~        a word to skip: a jump target or a link, which the editor fills in
 * Opcodes follow each other within a run, and an empty template marks one that is not listed here.
 */

const CONTROL: Readonly<Record<number, string>> = {
  0x1d: "END TYPE~",
  0x20: "TYPE ~@",
  0x25: "BYVAL {0}",
  0x27: "COM({0}) | ON {0} GOSUB @ | KEY({0}) | {0} OFF | {0} ON | {0} STOP | PEN | PLAY | PLAY({0})",
  0x30: "SIGNAL({0}) | STRIG({0}) | TIMER | TIMER({0})",
  0x36: "SEG {0}",
  0x3a: "CASE ELSE",
  0x43: "CHAIN {0}",
  0x46: "DO | DO UNTIL {0}~ | DO WHILE {0}~ | | @",
  0x4e: "END | END DEF~~ | END IF | | END SELECT | EXIT DO~ | EXIT FOR~",
  0x56: "FOR {0} = {1} TO {2}~~ | FOR {0} = {1} TO {2} STEP {3}~~ | | GOSUB @ | | GOTO @",
  0x5e: "IF {0} THEN @ | | IF {0} GOTO @ | | LOOP~ | LOOP UNTIL {0}~ | LOOP WHILE {0}~ | NEXT~~",
  0x6a: "RESTORE | RESTORE @ | RESUME | RESUME @ | RESUME NEXT | RETURN | RETURN @",
  0x71: "RUN {0} | RUN @ | RUN | SELECT CASE {0}~ | STOP | | WAIT {0}, {1} | WAIT {0}, {1}, {2} | WEND~",
  0x7a: "WHILE {0}~",
};

const STATEMENTS: Readonly<Record<number, string>> = {
  0x81: "({0}, {1}) | STEP({0}, {1})",
  0x86: "{0} AS {1}",
  0x8a: "#{0}",
  0x9a: "BEEP | BLOAD {0} | BLOAD {0}, {1} | BSAVE {0}, {1}, {2} | CHDIR {0}",
  0xa3: "CLS {0}",
  0xa7: "DATE$ = {0} | DEF SEG | DEF SEG = {0} | DRAW {0} | ENVIRON {0} | | ERROR {0} | FILES | FILES {0}",
  0xb0: "GET {0} | GET {0}, {1} | GET {0}, , {1}~ | GET {0}, {1}, {2}~ | GET {0}, {1}",
  0xb7: "IOCTL {0}, {1} | | KEY {0}, {1} | KILL {0}",
  0xc4: "LSET {1} = {0} | MID$({2}, {0}) = {1} | MID$({3}, {0}, {1}) = {2} | MKDIR {0} | NAME {0} AS {1}",
  0xcb: "OPEN {0}, {1}, {2} | OPEN {0}, {1}, {2}, {3} | OPTION BASE 0 | OPTION BASE 1 | OUT {0}, {1}",
  0xd0: "PAINT {0}, {1}, {2} | PAINT {0}, {1}, {2}, {3} | PALETTE | PALETTE {0}, {1} | PALETTE USING {0}",
  0xd5: "PCOPY {0}, {1} | PLAY {0} | POKE {0}, {1} | PRESET {0} | PRESET {0}, {1} | PSET {0} | PSET {0}, {1}",
  0xdc: "PUT {0} | PUT {0}, {1} | PUT {0}, , {1}~ | PUT {0}, {1}, {2}~ | RANDOMIZE | RANDOMIZE {0}",
  0xe4: "RESET | RMDIR {0} | RSET {1} = {0} | | SEEK {0}, {1} | SHELL | SHELL {0} | SLEEP | SOUND {0}, {1}",
  0xed: "SWAP {0}, {1}~ | SYSTEM | TIME$ = {0} | TROFF | TRON",
  0xf3: "VIEW ({0}, {1})-({2}, {3}), {4}, {5} | VIEW | VIEW PRINT | VIEW PRINT {0} TO {1}",
  0xf7: "VIEW SCREEN ({0}, {1})-({2}, {3}), {4}, {5} | WIDTH {0}, {1} | WIDTH LPRINT {0} | WIDTH {0}, {1}",
  0xfb: "WINDOW ({0}, {1})-({2}, {3}) | WINDOW | WINDOW SCREEN ({0}, {1})-({2}, {3})",
  0x17a: "UEVENT | SLEEP {0}",
};

const EXPRESSIONS: Readonly<Record<number, string>> = {
  0x100: "{0} + {1} | {0} AND {1} | {0} / {1} | {0} = {1} | {0} EQV {1} | ABS({0}) | ASC({0}) | ATN({0})",
  0x109: "CHR$({0}) | COMMAND$ | COS({0}) | CSRLIN | CVD({0}) | CVDMBF({0}) | CVI({0}) | CVL({0}) | CVS({0})",
  0x112: "CVSMBF({0}) | DATE$ | ENVIRON$({0}) | EOF({0}) | ERDEV | ERDEV$ | ERL | ERR | EXP({0})",
  0x11b: "FILEATTR({0}, {1}) | FIX({0}) | FRE({0}) | FREEFILE | HEX$({0}) | INKEY$ | INP({0}) | INPUT$({0})",
  0x123: "INPUT$({0}, {1}) | INSTR({0}, {1}) | INSTR({0}, {1}, {2}) | INT({0}) | IOCTL$({0}) | LBOUND({0})",
  0x129: "LBOUND({0}, {1}) | LCASE$({0}) | LTRIM$({0}) | LEFT$({0}, {1}) | LEN({0})~ | LOC({0}) | LOF({0})",
  0x130: "LOG({0}) | LPOS({0}) | MID$({0}, {1}) | MID$({0}, {1}, {2}) | MKD$({0}) | MKDMBF$({0}) | MKI$({0})",
  0x137:
    "MKL$({0}) | MKS$({0}) | MKSMBF$({0}) | OCT$({0}) | PEEK({0}) | PEN({0}) | PLAY({0}) | PMAP({0}, {1})",
  0x13f:
    "POINT({0}) | POINT({0}, {1}) | POS({0}) | RIGHT$({0}, {1}) | RND | RND({0}) | RTRIM$({0}) | SADD({0})",
  0x147:
    "SCREEN({0}, {1}) | SCREEN({0}, {1}, {2}) | SEEK({0}) | SETMEM({0}) | SGN({0}) | SHELL({0}) | SIN({0})",
  0x14e:
    "SPACE$({0}) | SQR({0}) | STICK({0}) | STR$({0}) | STRIG({0}) | STRING$({0}, {1}) | TAN({0}) | TIME$",
  0x156: "TIMER | UBOUND({0}) | UBOUND({0}, {1}) | UCASE$({0}) | VAL({0}) | VARPTR({0}) | VARPTR$({0})~",
  0x15d: "VARSEG({0}) | {0} >= {1} | {0} > {1} | {0} \\ {1} | {0} IMP {1} | {0} <= {1} | {0} < {1}",
  0x16e: "({0}) | {0} MOD {1} | {0} * {1} | {0} <> {1} | | | NOT {0} | {0} OR {1} | {0} ^ {1} | {0} - {1}",
  0x178: "-{0} | {0} XOR {1}",
};

/** Enough of BASIC 7 to recover its text, so that the parser can name the dialect. */
const PDS: Readonly<Record<number, string>> = {
  0x17f: "CHDRIVE {0} | ERR = {0} | CURDIR$ | CURDIR$({0}) | DIR$ | DIR$({0}) | | BOF({0}) | CVC({0})",
  0x188:
    "GETINDEX$({0}) | MKC$({0}) | SAVEPOINT | SSEG({0}) | SSEGADD({0}) | STACK | BEGINTRANS | CHECKPOINT",
  0x190: "COMMITTRANS | | DELETE {0} | DELETEINDEX {0}, {1} | DELETETABLE {0}, {1} | END {0}",
  0x197: "INSERT {0}, {1} | | | | RETRIEVE {0}, {1} | ROLLBACK | ROLLBACK {0} | ROLLBACK ALL",
  0x1a1: "SETINDEX {0}, {1} | SETINDEX {0} | STACK | STACK {0} | STOP {0} | UPDATE {0}, {1}",
};

export function templateOperations(): Operations {
  const templates = Object.entries({ ...CONTROL, ...STATEMENTS, ...EXPRESSIONS, ...PDS }).flatMap(
    ([first, run]) =>
      run.split("|").map((template, index) => ({ opcode: Number(first) + index, template: template.trim() })),
  );
  return Object.fromEntries(
    templates
      .filter(({ template }) => template !== "")
      .map(({ opcode, template }) => [opcode, arrange(template)]),
  );
}

/** Makes the operation that a template describes. Omitted operands at the end take their commas with them. */
export function arrange(template: string): Operation {
  const parts = template.split(/(\{\d\}|[@~])/);
  const operandCount = parts.filter((part) => part.startsWith("{")).length;
  return (lister) => {
    const operands = lister.popMany(operandCount);
    let text = "";
    for (const part of parts) {
      if (part === "~") lister.code.word();
      else if (part === "@") text += lister.name();
      else text += part.startsWith("{") ? operands[Number(part[1])] : part;
    }
    lister.push(operands.at(-1) === "" ? withoutTrailingCommas(text) : text);
  };
}

export function withoutTrailingCommas(text: string): string {
  let end = text.length;
  while (text.endsWith(", ", end)) end -= 2;
  return text.slice(0, end);
}
