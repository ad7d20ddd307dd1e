import type { Diagnostic, Span } from "../diagnostic.js";
import type { SourceFile } from "../source/source-file.js";
import { KEYWORDS } from "./keywords.js";
import { diagnosticAt } from "./refusal.js";

/** What only each dialect has, as patterns over one line of code in capitals, without strings or comments. */
const DIALECTS: Readonly<Record<string, RegExp>> = {
  QB64: /(?<![\w.$%&!#])_[A-Z]{2,}\w*|^\$(?:CONSOLE|RESIZE|CHECKING|NOPREFIX|IF [A-Z].* THEN|EXEICON|SCREENHIDE|VERSIONINFO|LET|DEBUG|COLOR)\b|\bDECLARE (?:DYNAMIC |CUSTOMTYPE )?LIBRARY\b|\w(?:~[%&]|&&|%%)/,
  FreeBASIC:
    /^#(?:INCLUDE|DEFINE|IFN?DEF|LANG|MACRO|INCLIB)\b|\b(?:SCREENRES|SCREENLOCK|IMAGECREATE|MULTIKEY)\b|\bAS (?:UBYTE|UINTEGER|USHORT|ULONG|ZSTRING|LONGINT|\w+ PTR)\b|^[\w.()]+ ?[-+*]= /,
  "QB64 or FreeBASIC": /^(?:DIM|REDIM|CONST) (?:SHARED )?AS\b/,
  "Visual Basic":
    /^ATTRIBUTE VB_|^VERSION \d|^BEGIN (?:VB\.)?FORM\b|^(?:PRIVATE|PUBLIC|GLOBAL) (?:SUB|FUNCTION|CONST|DECLARE|TYPE|\w+ AS)\b|^OPTION EXPLICIT|\bAS (?:VARIANT|BOOLEAN|FORM|CONTROL)\b|^MSGBOX\b|^DECLARE \w+ \w+ LIB\b|\bDOEVENTS\b/,
  PowerBASIC:
    /^[$#](?:COMPILE|CPU|LIB|LINK|ERROR|OPTIMIZE|DIM|STACK|STRING|SOUND|COM|FLOAT|INLINE|SEGMENT|EVENT|OPTION|IF (?:NOT )?(?=%)|INCLUDE (?="))|^(?:INCR|DECR|LOCAL|ASM|REG|DELAY|ITERATE) +[\w%.]|^! *[A-Z]{2}|^%\w+ *=|\bAS (?:BYTE|WORD|DWORD|QUAD|ASCIIZ|EXT)\b|[A-Z\d]\?{1,3}(?:[,)(]| ?=)|^DIM .*\(\w+:\w|^CALL INTERRUPT &|\b(?:PUT|GET|POKE|PEEK)\$|^ARRAY (?:SORT|SCAN)\b|\bEXIT (?:LOOP|IF|SELECT)\b|^SUB .*\b(?:PUBLIC|PRIVATE|INLINE)$|\b(?:INSTAT|PBMAIN|STRPTR|STRSEG|CODEPTR)\b|^FUNCTION *=/,
  "Liberty BASIC":
    /^\[[\w.]+\]|^NOMAINWIN\b|^(?:BUTTON|GRAPHICBOX|LISTBOX|COMBOBOX|TEXTBOX|STATICTEXT|CALLDLL) #|\bFOR (?:WINDOW|GRAPHICS|DIALOG|DLL)\w* AS #/,
  RapidQ: /^\$(?:APPTYPE|TYPECHECK)\b|^CREATE \w+ AS Q/,
  "TRS-80 BASIC": /(?:PRINT|\?) ?@|(?:^\d+|:|THEN|ELSE) ?(?:(?:RE)?SET ?\([^=]*,[^=]*\)(?: ?:|$)|CMD ?")/,
  "BASIC PDS 7":
    /\bON (?:LOCAL ERROR|ERROR RESUME NEXT)\b|\bREDIM PRESERVE\b|\bAS CURRENCY\b|\bDEFCUR\b|\b(?:SSEG|SSEGADD)\(|\b(?:CUR)?DIR\$\(|\bCHDRIVE\b|[A-Z\d](?<!PRINT)@|\bFOR ISAM\b|^(?:END|SYSTEM|STOP) \d|^\w+ ?\([^()]*\) +AS \w/,
};

/** Longer lines are no one's BASIC, and are not worth searching. */
const MAX_SEARCHED = 300;

function codeOf(line: string): string {
  const blanked = line.slice(0, MAX_SEARCHED).replace(/"[^"]*"?/g, '""');
  return blanked
    .replace(/(?:'|\b(?:REM|DATA)\b).*/i, "")
    .trim()
    .replace(/\s+/g, " ")
    .toUpperCase();
}

function looksLikeBasic(code: string): boolean {
  const [, first = "", assignment] =
    /^\d* ?([A-Z][\w.]*[$%&!#]?) ?((?:\(.*\)[\w.]* ?)?=|:$)?/.exec(code) ?? [];
  return (KEYWORDS.has(first) || assignment !== undefined) && !/[{}]|==|[^"];$|\w\.$/.test(code);
}

/** One diagnostic to stand for all the errors of a file, if it is in another dialect or is not BASIC at all. */
export function explainForeign(file: SourceFile, errors: readonly Diagnostic[]): Diagnostic | undefined {
  const lines = file.text.split("\n");
  const code = lines.map(codeOf);
  const faulty = new Set(errors.filter((error) => error.file === file.name).map(({ line }) => line));
  const written = code.filter((line) => /[^\d ]/.test(line));
  const unreadable = errors.filter(
    (error) => error.code === "syntax-error" || error.code === "syntax-unknown-statement",
  );
  const spanOf = (index: number): Span => ({
    file: file.name,
    line: index + 1,
    column: 1,
    length: Math.max(1, lines[index].length),
  });

  // A dialect must explain an error. Of several that do, the one with most signs in the whole file wins.
  let best: { name: string; index: number; signs: number } | undefined;
  for (const [name, pattern] of Object.entries(DIALECTS)) {
    const line = faulty.values().find((line) => pattern.test(code[line - 1] ?? ""));
    const signs = line === undefined ? 0 : written.filter((text) => pattern.test(text)).length;
    if (line !== undefined && signs > (best?.signs ?? 0)) best = { name, index: line - 1, signs };
  }
  const share = written.filter(looksLikeBasic).length / written.length;
  if (share < (best ? 0.15 : 0.35) && unreadable.length >= Math.min(written.length / 2, 20)) {
    const hint = "Few of its lines start as a BASIC statement does.";
    return diagnosticAt(errors[0], "error", {
      code: "syntax-not-basic",
      message: `${file.name} is not a BASIC program`,
      hint,
    });
  }
  if (!best) return undefined;
  const { index } = best;
  return diagnosticAt(spanOf(index), "error", {
    code: "syntax-dialect",
    message: `This looks like ${best.name}, not QBasic or QuickBASIC 4.5`,
    hint: `\`${DIALECTS[best.name].exec(code[index])?.[0].trim()}\` belongs to ${best.name}. Rewrite what is particular to it, then convert again.`,
  });
}
