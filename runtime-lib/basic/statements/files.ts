export { close, type FileAccess, type FileMode, freeFile } from "../../pc/disk/channels.js";
export { deviceError, deviceErrorName, ioctl, ioctlStatus } from "./files/devices.js";
export { chdir, files, kill, mkdir, rename, rmdir } from "./files/folders.js";
export { readTypedBytes, readTypedLine, readTypedNumber, readTypedString } from "./files/keyboard-device.js";
export { open, openByLetter, type OpenOptions } from "./files/open.js";
export { eof, fileAttribute, loc, lock, lof, seek, seekPosition, unlock } from "./files/position.js";
export * from "./files/records.js";
export {
  fileWidth,
  printInlineTo,
  printTo,
  readBytes,
  readLine,
  readNumber,
  readString,
  writeTo,
} from "./files/sequential.js";
