// Every code that a diagnostic can have. Reports store them, so a released code keeps its spelling.

/**
 * - `syntax`: text that cannot be read. `semantic`: text that can be read, and that BASIC refuses.
 * - `unsupported`: valid BASIC that is not translated. `missing`: something that the program uses is not there.
 * - `encoding`, `assets`: doubts about the text's code page, and about the data files. `note`: any other remark.
 * - `suspect`: what is usually a bug of the original, and is translated as it stands.
 * - `command`: a fault around the translation, and not in it.
 */
export type CodeKind =
  "syntax" | "semantic" | "unsupported" | "missing" | "encoding" | "assets" | "note" | "suspect" | "command";

interface CodeDescription {
  readonly kind: CodeKind;
  /** The best status that a program with this diagnostic can have. */
  readonly status: "converted" | "partial" | "failed" | "skipped";
  readonly meaning: string;
}

function group<Code extends string>(
  kind: CodeKind,
  status: CodeDescription["status"],
  meanings: Record<Code, string>,
): Record<Code, CodeDescription> {
  const entries = Object.entries<string>(meanings).map(([code, meaning]) => [
    code,
    { kind, status, meaning },
  ]);
  return Object.fromEntries(entries) as Record<Code, CodeDescription>;
}

export const CODES = {
  ...group("syntax", "skipped", {
    "syntax-empty": "The main file has no text",
    "syntax-not-basic": "The file is binary data, or text that is not BASIC",
  }),
  ...group("syntax", "failed", {
    "syntax-unsupported-format": "The file is UTF-16, or in another BASIC's binary format",
    "syntax-damaged": "A binary program is cut short or changed",
    "syntax-too-large": "A file or project is past its limit of size",
    "syntax-code-page": "The code page is unknown",
    "syntax-project": "The main module of a .MAK project is missing",
    "syntax-dialect": "The program is in another dialect of BASIC",
    "syntax-error": "A statement cannot be read",
    "syntax-unknown-statement": "A statement starts with a name that is no keyword or SUB",
    "syntax-number": "A number is too large for its type",
    "syntax-block": "A block lacks its start or its end",
    "syntax-limit": "Something is nested too deep, or a list is too long",
    "syntax-include-cycle": "A file includes itself",
  }),
  ...group("semantic", "failed", {
    "argument-count": "A call has too many or too few arguments",
    dimensions: "An array has impossible bounds, or the wrong number of them",
    "division-by-zero": "A constant expression divides by zero",
    "duplicate-definition": "A name is declared twice",
    "duplicate-label": "A label or line number stands twice",
    "invalid-constant": "A value that must be constant is not",
    "misplaced-statement": "A statement cannot stand where it does",
    overflow: "A constant expression does not fit its type",
    "parameter-type": "An argument's type is not its parameter's",
    "type-mismatch": "A value has the wrong type",
    "type-too-large": "A TYPE has too many bytes",
    "undefined-array": "An array is used whole, and never dimensioned",
    "undefined-field": "A TYPE has no such field",
    "undefined-function": "No DEF FN has this name",
    "undefined-label": "There is no such label or line number",
    "undefined-type": "No TYPE has this name",
    "variable-required": "Only a variable can stand here",
  }),
  ...group("unsupported", "partial", {
    "unsupported-arguments": "A call's arguments do not fit the procedure that it reaches",
    "unsupported-command": "SHELL is given a command that the sandboxed DOS lacks",
    "unsupported-common": "Modules give one place in COMMON different types",
    "unsupported-redefinition": "A listing defines a DEF FN a second time",
    "unsupported-run": "RUN with a line number stands inside a procedure",
    "unsupported-statement": "A statement is not translated, and throws if it is reached",
  }),
  ...group("missing", "partial", {
    "missing-file": "A data file that the program needs is not there",
    "missing-include": "A file that $INCLUDE names is not there",
    "missing-module": "A module that the .MAK project lists is not there",
    "missing-procedure": "A SUB or FUNCTION has no source",
    "missing-program": "A program that CHAIN or RUN starts could not be converted",
  }),
  ...group("encoding", "converted", {
    "encoding-character": "A character is not in the code page, or was changed on the way",
    "encoding-windows": "The text seems to be in a Windows code page",
  }),
  ...group("assets", "converted", {
    "assets-left-out": "Data files were left out",
    "assets-unmatched": "A pattern of --assets matches no file",
    "unresolved-file": "It cannot be told which files a statement reads",
  }),
  ...group("note", "converted", {
    "replaced-line": "A later line has the same number, and takes its place",
    "stray-loop-end": "A NEXT or WEND has no loop, and is an error if it is reached",
    "undefined-line": "A jump names a line that is not there, and is an error if it is taken",
    "unreachable-statement": "A statement is not translated, and is never reached",
    "unused-module": "An entry of `modules` fits no function",
    "unused-name": "A chosen name fits nothing in the program",
  }),
  ...group("suspect", "converted", {
    "never-assigned": "Variables are read, and nothing assigns them",
    "never-reached": "Nothing leads to some code",
    "never-read": "Variables are assigned, and nothing reads them",
    "swallowed-errors": "An error handler only goes on with the next statement",
  }),
  ...group("note", "skipped", { part: "The file is a module or an include of another program" }),
  ...group("command", "failed", {
    archive: "An archive, or a file in it, cannot be unpacked",
    internal: "qb2ts has a bug",
    "not-found": "An input does not exist",
    "run-time": "The program stopped with an error",
    settings: "The settings file is wrong",
    typecheck: "The output does not type-check",
    unreadable: "An input cannot be read",
  }),
};

export type DiagnosticCode = keyof typeof CODES;
