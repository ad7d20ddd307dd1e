import { type Diagnostic, isError } from "../../compiler/diagnostic.js";

export const ExitStatus = {
  Done: 0,
  ProgramAtFault: 1,
  WrongUsage: 2,
  OurBug: 70,
  Interrupted: 130,
} as const;

/** A failure that the user can mend, which is shown without a stack trace. */
export class CommandError extends Error {
  readonly exitStatus: number;

  constructor(message: string, exitStatus: number = ExitStatus.WrongUsage) {
    super(message);
    this.exitStatus = exitStatus;
  }
}

/** Whether the user can mend it. An error from another thread has lost its class, so `instanceof` cannot tell. */
export function isCommandError(error: unknown): error is Error & Partial<CommandError> {
  return error instanceof Error && ("exitStatus" in error || "settingsOrigin" in error);
}

/** Whether the operating system refused something, such as a write to a full disk. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

export function exitStatusFor(diagnostics: readonly Diagnostic[]): number {
  return diagnostics.some(isError) ? ExitStatus.ProgramAtFault : ExitStatus.Done;
}
