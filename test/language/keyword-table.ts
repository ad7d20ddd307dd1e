// Writes the table of docs/compatibility.md from the description of the built-ins and the parser's keywords.
import type { Builtin } from "../../src/compiler/dialects/builtin.js";
import { FUNCTIONS } from "../../src/compiler/dialects/qbasic/functions.js";
import { STATEMENTS } from "../../src/compiler/dialects/qbasic/statements.js";
import { KEYWORDS } from "../../src/compiler/parse/keywords.js";

const OPERATOR = "An operator";
const DECLARATION = "A declaration";
const CONTROL = "[Control flow](control-flow.md)";

/** What the keywords become that have no built-in of their own. */
const SYNTAX: Record<string, string> = {
  "AND,EQV,IMP,MOD,NOT,OR,XOR": OPERATOR,
  "AS,COMMON,CONST,DECLARE,DEFDBL,DEFINT,DEFLNG,DEFSNG,DEFSTR,DIM,OPTION BASE,SHARED,STATIC,TYPE":
    DECLARATION,
  "$DYNAMIC,$STATIC": DECLARATION,
  "CASE,DO,ELSE,ELSEIF,ENDIF,EXIT,FOR,GOSUB,GOTO,IF,LOOP,NEXT,RESUME,RETURN,SELECT,STEP,THEN,TO": CONTROL,
  "ON ERROR,ON … GOSUB,ON … GOTO,UNTIL,WEND,WHILE": CONTROL,
  "CALL,CALLS": "A call",
  "DEF FN,FUNCTION,SUB": "A function",
  "LET,SWAP": "An assignment",
  $INCLUDE: "[The included text](source-files.md#modules-and-includes)",
  DATA: "`DataTable`",
  INPUT: "`input`, `inputNumber`, `inputString`",
  REDIM: "An array's `redim`",
  REM: "A comment",
  RESTORE: "A `DataTable`'s `restore`",
  USING: "`using`",
};

/** The names of keys that are not what a program says. */
const SPELLINGS: Record<string, string> = { "ON/index": "ON … GOTO" };
/** Built-ins that are not functions of the runtime. */
const RUNTIME_NAMES: Record<string, string> = { LEN: ".length" };

const keywordOf = ({ key }: Builtin) => SPELLINGS[key] ?? key.split("/")[0];

function stateOf(builtins: readonly Builtin[]) {
  if (builtins.every(({ traits }) => traits.inert)) return "No effect";
  return builtins.some(({ traits }) => traits.hardware) ? "[Modelled](machine.md)" : "Yes";
}

function builtinRows(table: Record<string, Builtin>, kind: string) {
  const forms = new Map<string, Builtin[]>();
  for (const builtin of Object.values(table))
    forms.set(keywordOf(builtin), [...(forms.get(keywordOf(builtin)) ?? []), builtin]);
  return [...forms].map(([keyword, builtins]) => {
    const names = builtins.map(
      ({ key, runtimeName, traits }) =>
        `\`${traits.waits ? "await " : ""}${RUNTIME_NAMES[key] ?? runtimeName}\``,
    );
    return [keyword, kind, stateOf(builtins), [...new Set(names)].join(", ")];
  });
}

export function keywordRows() {
  const syntax = Object.entries(SYNTAX).flatMap(([keywords, becomes]) =>
    keywords.split(",").map((keyword) => [keyword, "Syntax", "Yes", becomes]),
  );
  const rows = [...builtinRows(STATEMENTS, "Statement"), ...builtinRows(FUNCTIONS, "Function"), ...syntax];
  return rows.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
}

/** Words that the parser reserves and the table lacks. */
export function unlistedKeywords() {
  const listed = new Set(keywordRows().map(([keyword]) => keyword.split(" ")[0]));
  return [...KEYWORDS].filter((keyword) => !listed.has(keyword));
}

export function keywordTable() {
  const rows = keywordRows().map(([keyword, ...rest]) => [`\`${keyword}\``, ...rest]);
  const heading = ["Keyword", "Kind", "State", "Becomes"];
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
