import { ErrorCode, QbError } from "../../core/errors.js";
import { onPowerOn } from "../../core/power.js";
import { answer, registers, type Service } from "./registers.js";

export const DosError = {
  InvalidFunction: 1,
  FileNotFound: 2,
  PathNotFound: 3,
  TooManyFiles: 4,
  AccessDenied: 5,
  InvalidHandle: 6,
  NoMemory: 8,
  InvalidBlock: 9,
  InvalidDrive: 15,
  NoMoreFiles: 18,
  FileExists: 80,
} as const;

/** The drive speaks in BASIC's errors. Those not listed deny access. */
const FROM_BASIC: Readonly<Partial<Record<number, number>>> = {
  [ErrorCode.FileNotFound]: DosError.FileNotFound,
  [ErrorCode.BadFileName]: DosError.FileNotFound,
  [ErrorCode.BadFileNameOrNumber]: DosError.FileNotFound,
  [ErrorCode.PathNotFound]: DosError.PathNotFound,
  [ErrorCode.DeviceUnavailable]: DosError.PathNotFound,
};

class DosFailure extends Error {
  readonly code: number;

  constructor(code: number) {
    super();
    this.code = code;
  }
}

let lastCode = 0;

export function fail(code: number): never {
  throw new DosFailure(code);
}

export function lastFailure(): number {
  return lastCode;
}

/** A function of DOS that clears the carry flag, or sets it and gives the error in AX. */
export function fallible(work: () => unknown): Service {
  return () => {
    try {
      registers.carry = 0;
      work();
    } catch (error) {
      if (error instanceof QbError) lastCode = FROM_BASIC[error.code] ?? DosError.AccessDenied;
      else if (error instanceof DosFailure) lastCode = error.code;
      else throw error;
      answer({ ax: lastCode, carry: 1 });
    }
  };
}

onPowerOn(() => (lastCode = 0));
