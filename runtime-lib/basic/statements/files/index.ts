export { close, type FileMode, freeFile } from "../../files/channels.js";
export type { FileAccess } from "../../../pc/disk/file-contents.js";
export { deviceError, deviceErrorName, ioctl, ioctlStatus } from "./devices.js";
export { chdir, files, kill, mkdir, rename, rmdir } from "./folders.js";
export { readTypedBytes, readTypedLine, readTypedNumber, readTypedString } from "./keyboard-device.js";
export { open, openByLetter, type OpenOptions } from "./open.js";
export { eof, fileAttribute, loc, lock, lof, seek, seekPosition, unlock } from "./position.js";
export * from "./records.js";
export {
  fileWidth,
  printInlineTo,
  printTo,
  readBytes,
  readLine,
  readNumber,
  readString,
  writeTo,
} from "./sequential.js";
