import { ErrorCode, QbError } from "../../core/errors.js";
import type { DiskFault } from "../../pc/disk/faults.js";

const CODES: Readonly<Record<DiskFault, number>> = {
  noName: ErrorCode.BadFileNameOrNumber,
  badName: ErrorCode.BadFileName,
  fileNotFound: ErrorCode.FileNotFound,
  pathNotFound: ErrorCode.PathNotFound,
  noDrive: ErrorCode.DeviceUnavailable,
  accessDenied: ErrorCode.PathFileAccessError,
  exists: ErrorCode.FileAlreadyExists,
  inUse: ErrorCode.FileAlreadyOpen,
  diskFull: ErrorCode.DiskFull,
  storageFailed: ErrorCode.DeviceIoError,
};

export function diskError(fault: DiskFault, detail?: string): QbError {
  return new QbError(CODES[fault], detail);
}
