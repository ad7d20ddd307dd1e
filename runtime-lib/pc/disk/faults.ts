// The drive serves both DOS and the program itself, and each has error numbers of its own.
export type DiskFault =
  | "noName"
  | "badName"
  | "fileNotFound"
  | "pathNotFound"
  | "noDrive"
  | "accessDenied"
  | "exists"
  | "inUse"
  | "diskFull"
  | "storageFailed";

const faults = new WeakMap<Error, DiskFault>();
let errorFor: (fault: DiskFault, detail?: string) => Error = (fault) => new Error(fault);

/** Says what the drive throws, so that a program can catch errors of its own kind. */
export function setDiskErrors(make: typeof errorFor): void {
  errorFor = make;
}

export function diskFault(fault: DiskFault, detail?: string): never {
  const error = errorFor(fault, detail);
  faults.set(error, fault);
  throw error;
}

/** The fault behind something thrown, if the drive threw it. */
export function faultOf(thrown: unknown): DiskFault | undefined {
  return faults.get(thrown as Error);
}
