// INT 21h's functions for files. Names go through the drive, as BASIC's do, so they reach nothing outside it.
import { fromBytes } from "../../core/code-page.js";
import { deviceNamed, parsePath } from "../disk/dos-names.js";
import { fileAt, placeOf } from "../disk/drive.js";
import { type FileAccess, FileContents, type OpenFile } from "../disk/file-contents.js";
import type { Entry } from "../disk/overlay.js";
import { sendToPrinter } from "../disk/printer.js";
import { moveEntry, removeFile } from "../disk/whole-files.js";
import { readBytes, writeBytes } from "../memory.js";
import { onPowerOn } from "../../core/power.js";
import { writeToConsole } from "./ansi.js";
import { DosError, fail, fallible } from "./errors.js";
import { attributesOf, fileStamp, isDriveC, pathAt } from "./folders.js";
import {
  answer,
  chosenBy,
  type Functions,
  inDs,
  inEs,
  type Registers,
  registers,
  type Service,
} from "../bios/registers.js";
import { client } from "../bios/client.js";
import { faultOf } from "../disk/faults.js";

/** Far above those of BASIC's own files, which FILEATTR gives. */
const HANDLES = { first: 200, last: 254 };
const STANDARD_DEVICES = ["CON", "CON", "CON", "AUX", "PRN"];
const ACCESSES: readonly FileAccess[] = ["read", "write", "readWrite"];
const Outcome = { Opened: 1, Created: 2, Replaced: 3 } as const;
const DEVICE_INFORMATION = { console: 0x80d3, driveC: 2 };

/** A string is the name of a device. */
const handles = new Map<number, OpenFile | string>();

const namedPath = (): string => pathAt(inDs(registers.dx));
const accessIn = (mode: number): FileAccess => ACCESSES[mode & 3] ?? "readWrite";

function chosenHandle(): OpenFile | string {
  const { bx } = registers;
  return (
    handles.get(bx) ?? STANDARD_DEVICES.at(bx) ?? client.fileWithHandle(bx) ?? fail(DosError.InvalidHandle)
  );
}

function open(path: string, access: FileAccess, ifMissing: "create" | "fail"): void {
  let handle = HANDLES.first;
  while (handles.has(handle)) handle++;
  if (handle > HANDLES.last) fail(DosError.TooManyFiles);
  const file = deviceNamed(parsePath(path).name) ?? {
    contents: FileContents.open(fileAt(path, ifMissing)),
    position: 0,
    access,
  };
  if (ifMissing === "create" && typeof file === "object") file.contents.truncate(0);
  handles.set(handle, file);
  registers.ax = handle;
}

function createNew(): void {
  if (placeOf(namedPath()).entry) fail(DosError.FileExists);
  open(namedPath(), "readWrite", "create");
}

/** DL says what to do if the file exists and if it does not, and CX tells what was done. */
function openOrCreate(): void {
  const path = pathAt(inDs(registers.si));
  const exists = placeOf(path).entry !== undefined;
  const action = exists ? registers.dl & 15 : registers.dl >> 4;
  if (action === 0) fail(exists ? DosError.FileExists : DosError.FileNotFound);
  const outcome = !exists ? Outcome.Created : action === 1 ? Outcome.Opened : Outcome.Replaced;
  open(path, accessIn(registers.bl), outcome === Outcome.Opened ? "fail" : "create");
  registers.cx = outcome;
}

/** BASIC's files and the standard devices stay open. */
function close(): void {
  const file = chosenHandle();
  if (handles.delete(registers.bx) && typeof file === "object") file.contents.close();
}

/** A device has nothing to read. */
function read(): void {
  const file = chosenHandle();
  if (typeof file === "string") return answer({ ax: 0 });
  if (file.access === "write") fail(DosError.AccessDenied);
  const bytes = file.contents.read(file.position, registers.cx);
  writeBytes(inDs(registers.dx), bytes);
  file.position += bytes.length;
  registers.ax = bytes.length;
}

/** Writing nothing makes the position the end of the file. */
function writeToFile(file: OpenFile, bytes: Uint8Array): void {
  const { contents, position } = file;
  if (file.access === "read") fail(DosError.AccessDenied);
  if (bytes.length > 0) contents.write(position, bytes);
  else if (position > contents.length) contents.write(position - 1, new Uint8Array(1));
  else contents.truncate(position);
  file.position += bytes.length;
}

function write(): void {
  const file = chosenHandle();
  const bytes = readBytes(inDs(registers.dx), registers.cx);
  registers.ax = bytes.length;
  try {
    if (typeof file === "object") writeToFile(file, bytes);
    else if (file === "CON") writeToConsole(fromBytes(bytes));
    else if (file === "PRN" || file === "LPT1") sendToPrinter(fromBytes(bytes));
  } catch (error) {
    // DOS tells of a full disk only by the count.
    if (faultOf(error) !== "diskFull") throw error;
    registers.ax = 0;
  }
}

function seek(): void {
  const file = chosenHandle();
  if (typeof file === "string") return answer({ ax: 0, dx: 0 });
  const origin = [0, file.position, file.contents.length].at(registers.al) ?? fail(DosError.InvalidFunction);
  file.position = (origin + ((registers.cx << 16) | registers.dx)) >>> 0;
  answer({ ax: file.position, dx: file.position >>> 16 });
}

function flush(): void {
  const file = chosenHandle();
  if (typeof file === "object") file.contents.flush();
}

function describeHandle(): void {
  const information =
    typeof chosenHandle() === "string" ? DEVICE_INFORMATION.console : DEVICE_INFORMATION.driveC;
  answer({ ax: information, dx: information });
}

/** A question about the drive in BL. */
const aboutDrive = (values: Partial<Registers>): Service =>
  fallible(() => (isDriveC(registers.bl) ? answer(values) : fail(DosError.InvalidDrive)));

const namedEntry = (): Entry => placeOf(namedPath()).entry ?? fail(DosError.FileNotFound);

// The drive keeps no attributes or dates, so setting them changes nothing.
export const FILE_FUNCTIONS: Functions = {
  0x3c: fallible(() => open(namedPath(), "readWrite", "create")),
  0x3d: fallible(() => open(namedPath(), accessIn(registers.al), "fail")),
  0x3e: fallible(close),
  0x3f: fallible(read),
  0x40: fallible(write),
  0x41: fallible(() => removeFile(fileAt(namedPath(), "fail"))),
  0x42: fallible(seek),
  0x43: fallible(() => {
    const attributes = attributesOf(namedEntry());
    if (registers.al === 0) registers.cx = attributes;
  }),
  0x44: chosenBy("al", 0x21, {
    0x00: fallible(describeHandle),
    0x01: fallible(chosenHandle),
    0x08: aboutDrive({ ax: 1 }), // It is fixed,
    0x09: aboutDrive({ dx: 0x0802 }), // local,
    0x0e: aboutDrive({ al: 0 }), // and has one letter.
  }),
  0x56: fallible(() => moveEntry(namedEntry(), pathAt(inEs(registers.di)))),
  0x57: fallible(() => {
    chosenHandle();
    if (registers.al === 0) answer({ cx: fileStamp().time, dx: fileStamp().date });
  }),
  0x5b: fallible(createNew),
  0x67: fallible(() => {}), // The number of handles
  0x68: fallible(flush),
  0x6c: fallible(openOrCreate),
};

onPowerOn(() => handles.clear());
