import { ErrorCode, FatalError, QbError } from "../core/errors.js";

/** Ties a statement of generated code to its BASIC. Lines and columns count from 1. */
export interface StatementPlace {
  readonly line: number;
  readonly column: number;
  readonly sourceFile: string;
  readonly sourceLine: number;
  readonly sourceColumn: number;
}

/** A program's own failure, in BASIC's terms. */
export interface Failure {
  readonly message: string;
  /** The statement that was running, if the stack shows one. */
  readonly place?: StatementPlace;
  readonly hint?: string;
}

/** The places of each generated file in the order of its text, by the name that stack traces give that file. */
export type PlacesByScript = ReadonlyMap<string, readonly StatementPlace[]>;

/** Finds the innermost generated statement in a stack trace of V8, SpiderMonkey or JavaScriptCore. */
export function placeInStack(stack: string, scripts: PlacesByScript): StatementPlace | undefined {
  for (const frame of stack.split("\n")) {
    const position = /:(\d+):(\d+)\)?$/.exec(frame);
    if (!position) continue;
    const [line, column] = [Number(position[1]), Number(position[2])];
    for (const [script, places] of scripts) {
      if (!frame.endsWith(script, position.index)) continue;
      const place = places.findLast((start) => (start.line - line || start.column - column) <= 0);
      if (place) return place;
    }
  }
  return undefined;
}

/** Explains the error that stopped a program. Gives nothing for one that is not the BASIC program's fault. */
export function explainFailure(
  error: Error,
  scripts: PlacesByScript,
  compiled: boolean,
): Failure | undefined {
  if (!(error instanceof QbError || error instanceof FatalError)) return undefined;
  const mightWrap = error instanceof QbError && error.code === ErrorCode.Overflow && !compiled;
  return {
    message: error.message,
    place: placeInStack(error.stack ?? "", scripts),
    hint: mightWrap
      ? "If the program was written for the compiler, where integers wrap, use --compiled."
      : undefined,
  };
}
