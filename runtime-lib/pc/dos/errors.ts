import { onPowerOn } from "../../core/power.js";
import { answer, registers, type Service } from "../bios/registers.js";
import { type DiskFault, faultOf } from "../disk/faults.js";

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

/** The faults that are not listed deny access. */
const FROM_DISK: Readonly<Partial<Record<DiskFault, number>>> = {
  fileNotFound: DosError.FileNotFound,
  badName: DosError.FileNotFound,
  noName: DosError.FileNotFound,
  pathNotFound: DosError.PathNotFound,
  noDrive: DosError.PathNotFound,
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
      const fault = faultOf(error);
      if (fault) lastCode = FROM_DISK[fault] ?? DosError.AccessDenied;
      else if (error instanceof DosFailure) lastCode = error.code;
      else throw error;
      answer({ ax: lastCode, carry: 1 });
    }
  };
}

onPowerOn(() => (lastCode = 0));
