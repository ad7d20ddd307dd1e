export type SourceErrorCode =
  | "syntax-empty"
  | "syntax-not-basic"
  | "syntax-unsupported-format"
  | "syntax-damaged"
  | "syntax-too-large"
  | "syntax-code-page"
  | "syntax-project";

/** A file that cannot be read as BASIC at all. The message names the cause. */
export class SourceError extends Error {
  override readonly name = "SourceError";
  readonly code: SourceErrorCode;
  /** The file at fault, which may be an include or a module rather than the main program. */
  readonly file: string;

  constructor(code: SourceErrorCode, file: string, problem: string) {
    super(`${file} ${problem}`);
    this.code = code;
    this.file = file;
  }
}
