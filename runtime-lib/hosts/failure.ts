import { ErrorCode, FatalError, QbError } from "../core/errors.js";

/** A program's own failure, in BASIC's terms. */
export interface Failure {
  readonly message: string;
  readonly hint?: string;
}

/** A place in a script. Its line and column count from 1. */
export interface StackFrame {
  readonly script: string;
  readonly line: number;
  readonly column: number;
}

/** A frame of V8, SpiderMonkey or JavaScriptCore: its script, its line and its column. */
const FRAME = /(?:\(|@|at (?:async )?)([a-z\d+.-]+:\/\/\S*|[^\s()@]+):(\d+):(\d+)\)?$/;

/** The frames of an error's stack, the innermost first. */
export function framesOf({ stack = "", message }: Error): StackFrame[] {
  // V8 puts the message first, and a program can write anything there.
  return stack
    .replace(`: ${message}`, "")
    .split("\n")
    .flatMap((text) => {
      const [, script, line, column] = FRAME.exec(text) ?? [];
      return script ? { script, line: Number(line), column: Number(column) } : [];
    });
}

/** Explains the error that stopped a program. Gives nothing for one that is not the BASIC program's fault. */
export function explainFailure(error: Error, compiled: boolean): Failure | undefined {
  if (!(error instanceof QbError || error instanceof FatalError)) return undefined;
  const mightWrap = error instanceof QbError && error.code === ErrorCode.Overflow && !compiled;
  return {
    message: error.message,
    hint: mightWrap
      ? "If the program was written for the compiler, where integers wrap, use --compiled."
      : undefined,
  };
}
