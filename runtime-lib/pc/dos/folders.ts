// INT 21h's functions for drives and folders, and for searching them.
import { storeBytes } from "../../core/code-page.js";
import {
  changeFolder,
  currentFolder,
  disk,
  type Listed,
  listingOf,
  makeFolder,
  pathOf,
  placeOf,
  removeFolder,
} from "../disk/drive.js";
import { MAX_SAVED_BYTES } from "../disk/overlay.js";
import { host } from "../../core/host.js";
import { DEFAULT_SEGMENT, type FarAddress, readByte, readWord, writeBytes } from "../memory.js";
import { onPowerOn } from "../../core/power.js";
import { DosError, fail, fallible } from "./errors.js";
import {
  always,
  answer,
  type Functions,
  inDs,
  inEs,
  readText,
  registers,
  unknownService,
  writeText,
} from "../bios/registers.js";

const MAX_PATH = 128;
const Attribute = { Label: 0x08, Folder: 0x10, Archive: 0x20 } as const;
/** What a search leaves in the transfer area. Its first bytes are DOS's own, and here hold the search's number. */
const Found = { Attributes: 21, Time: 22, Date: 24, Length: 26, Name: 30, Size: 43 } as const;
const Geometry = { SectorBytes: 512, ClusterSectors: 8, ClusterBytes: 4096 } as const;
const FIRST_TRANSFER_AREA: FarAddress = { segment: DEFAULT_SEGMENT, offset: 0x0100 };
/** Programs need not finish a search, so those untouched for longest are forgotten. */
const MAX_SEARCHES = 1024;
const EXTENDED_CONTROL_BLOCK = 0xff;

let transferArea = FIRST_TRANSFER_AREA;
/** What each search has still to report, the last first. */
const searches = new Map<number, Listed[]>();
let searchCount = 0;

export const pathAt = (address: number): string => readText(address, "\0", MAX_PATH);
export const attributesOf = ({ isFolder }: Listed): number =>
  isFolder ? Attribute.Folder : Attribute.Archive;
/** Drives count from 1, and 0 is the current one. */
export const isDriveC = (drive: number): boolean => drive === 0 || drive === 3;

/** Every file bears the date and the time of the machine's start. */
export function fileStamp(): { date: number; time: number } {
  const start = new Date(host.startDate);
  return {
    date: ((start.getUTCFullYear() - 1980) << 9) | ((start.getUTCMonth() + 1) << 5) | start.getUTCDate(),
    time: (start.getUTCHours() << 11) | (start.getUTCMinutes() << 5) | (start.getUTCSeconds() >> 1),
  };
}

const transferAddress = (): number => transferArea.segment * 16 + transferArea.offset;

function reportNext(search: number, rest: Listed[] = searches.get(search) ?? []): void {
  searches.delete(search);
  const entry = rest.pop() ?? fail(DosError.NoMoreFiles);
  searches.set(search, rest);
  if (searches.size > MAX_SEARCHES) searches.delete([...searches.keys()][0]);
  const bytes = new Uint8Array(Found.Size);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, search, true);
  view.setUint8(Found.Attributes, attributesOf(entry));
  view.setUint16(Found.Time, fileStamp().time, true);
  view.setUint16(Found.Date, fileStamp().date, true);
  view.setUint32(Found.Length, entry.size, true);
  storeBytes(entry.name, bytes, Found.Name);
  writeBytes(transferAddress(), bytes);
  registers.ax = 0;
}

function findFirst(): void {
  const { folder, name } = placeOf(pathAt(inDs(registers.dx)));
  const isWanted = ({ isFolder }: Listed): boolean =>
    isFolder ? (registers.cx & Attribute.Folder) !== 0 : registers.cl !== Attribute.Label;
  reportNext(++searchCount & 0xffff, listingOf(folder, name).filter(isWanted).reverse());
}

/** File control blocks are still used for the volume's label. There is none, and none can be made. */
function refuseLabel(): void {
  const block = inDs(registers.dx);
  if (readByte(block) !== EXTENDED_CONTROL_BLOCK || readByte(block + 6) !== Attribute.Label)
    unknownService(0x21);
  registers.al = 0xff;
}

function describeSpace(): void {
  if (!isDriveC(registers.dl)) return answer({ ax: -1 });
  const [bx, dx] = [disk().freeBytes, MAX_SAVED_BYTES].map((bytes) => bytes / Geometry.ClusterBytes);
  answer({ ax: Geometry.ClusterSectors, bx, cx: Geometry.SectorBytes, dx });
}

function describeGeometry(drive: number): void {
  const dx = MAX_SAVED_BYTES / Geometry.ClusterBytes;
  answer(isDriveC(drive) ? { al: Geometry.ClusterSectors, cx: Geometry.SectorBytes, dx } : { al: 0xff });
}

function describeCurrentFolder(): void {
  if (!isDriveC(registers.dl)) fail(DosError.InvalidDrive);
  writeText(inDs(registers.si), `${pathOf(currentFolder()).slice("C:\\".length)}\0`);
}

function writeFullPath(): void {
  const { folder, name, entry } = placeOf(pathAt(inDs(registers.si)));
  writeText(inEs(registers.di), `${entry ? pathOf(entry) : pathOf(folder).replace(/\\?$/, "\\") + name}\0`);
}

export const FOLDER_FUNCTIONS: Functions = {
  0x0d: always(), // Flush the disk's buffers
  0x0e: always({ al: 3 }), // Choose a drive: there are three letters, and C: stays current.
  ...Object.fromEntries([0x10, 0x11, 0x13, 0x16, 0x17].map((number) => [number, refuseLabel])),
  0x19: always({ al: 2 }), // The current drive, from 0
  0x1a: () => void (transferArea = { segment: registers.ds, offset: registers.dx }),
  0x1b: () => describeGeometry(0),
  0x1c: () => describeGeometry(registers.dl),
  0x2f: () => answer({ es: transferArea.segment, bx: transferArea.offset }),
  0x36: describeSpace,
  0x39: fallible(() => makeFolder(pathAt(inDs(registers.dx)))),
  0x3a: fallible(() => removeFolder(pathAt(inDs(registers.dx)))),
  0x3b: fallible(() => changeFolder(pathAt(inDs(registers.dx)))),
  0x47: fallible(describeCurrentFolder),
  0x4e: fallible(findFirst),
  0x4f: fallible(() => reportNext(readWord(transferAddress()))),
  0x60: fallible(writeFullPath),
  0x69: fallible(() => fail(DosError.AccessDenied)), // The disk has no serial number.
};

onPowerOn(() => {
  transferArea = FIRST_TRANSFER_AREA;
  searches.clear();
  searchCount = 0;
});
