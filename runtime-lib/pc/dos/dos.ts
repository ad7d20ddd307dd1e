// INT 21h: what concerns the system. Files, folders and the console have modules of their own.
import { end } from "../../core/signals.js";
import { setVector, vectorOf } from "../bios-data.js";
import { currentDate, setCurrentDate, setSecondsToday } from "../calendar.js";
import { host } from "../../core/host.js";
import { DEFAULT_SEGMENT, writeWord } from "../memory.js";
import { CONSOLE_FUNCTIONS } from "./console.js";
import { DosError, fail, fallible, lastFailure } from "./errors.js";
import { FILE_FUNCTIONS } from "./files.js";
import { FOLDER_FUNCTIONS } from "./folders.js";
import {
  always,
  answer,
  chosenBy,
  inDs,
  type Registers,
  registers,
  type Service,
  writeText,
} from "../bios/registers.js";
import { client } from "../bios/client.js";

const VERSION = 5;
const LAST_FUNCTION = 0x6c;
const LONG_NAMES = 0x71;
const INVALID = 0xff;
/** The program segment prefix, and the environment after it, lie below the default segment. */
const PREFIX_SEGMENT = DEFAULT_SEGMENT - 0x20;
const ENVIRONMENT_SEGMENT = PREFIX_SEGMENT + 0x10;
/** The date's order, the currency, the separators of thousands, decimals, dates and times, and the formats of money. */
const UNITED_STATES = "\0\0$\0\0\0\0,\0.\0-\0:\0\0\x02\0\0\0\0\0,".padEnd(34, "\0");

/** Checking for Ctrl+Break, which stays off; the boot drive; and the true version. */
const SETTINGS: Readonly<Partial<Record<number, Partial<Registers>>>> = {
  0x00: { dl: 0 },
  0x01: {},
  0x05: { dl: 3 },
  0x06: { bx: VERSION, dx: 0x1000 },
};

function describeProgram(): void {
  const tail = host.commandLine ? ` ${host.commandLine}`.slice(0, 126) : "";
  writeWord(PREFIX_SEGMENT * 16 + 0x2c, ENVIRONMENT_SEGMENT);
  writeText(PREFIX_SEGMENT * 16 + 0x80, `${String.fromCharCode(tail.length)}${tail}\r`);
  writeText(ENVIRONMENT_SEGMENT * 16, "PATH=C:\\\0\0\x01\0C:\\QBASIC.EXE\0");
  registers.bx = PREFIX_SEGMENT;
}

function setDate(): void {
  const { cx: year, dh: month, dl: day } = registers;
  const isValid =
    year >= 1980 && year <= 2099 && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  if (isValid) setCurrentDate(year, month, day);
  registers.al = isValid ? 0 : INVALID;
}

function setTime(): void {
  const { ch: hours, cl: minutes, dh: seconds, dl: hundredths } = registers;
  const isValid = hours < 24 && minutes < 60 && seconds < 60 && hundredths < 100;
  if (isValid) setSecondsToday((hours * 60 + minutes) * 60 + seconds + hundredths / 100);
  registers.al = isValid ? 0 : INVALID;
}

function allocate(): void {
  const address = client.memory.reserve(registers.bx * 16);
  if (address === undefined) {
    registers.bx = client.memory.largestRoom() / 16;
    fail(DosError.NoMemory);
  }
  registers.ax = address / 16;
}

const dosFunction = chosenBy("ah", 0x21, {
  ...CONSOLE_FUNCTIONS,
  ...FILE_FUNCTIONS,
  ...FOLDER_FUNCTIONS,
  0x00: end,
  0x25: () => setVector(registers.al, { segment: registers.ds, offset: registers.dx }),
  0x2a() {
    const date = currentDate();
    answer({
      cx: date.getUTCFullYear(),
      dh: date.getUTCMonth() + 1,
      dl: date.getUTCDate(),
      al: date.getUTCDay(),
    });
  },
  0x2b: setDate,
  0x2c() {
    const date = currentDate();
    answer({
      ch: date.getUTCHours(),
      cl: date.getUTCMinutes(),
      dh: date.getUTCSeconds(),
      dl: date.getUTCMilliseconds() / 10,
    });
  },
  0x2d: setTime,
  0x2e: always(), // Verify after writing
  0x30: always({ ax: VERSION, bx: 0xff00, cx: 0 }),
  0x31: end, // Nothing stays resident after the program.
  0x33: () => answer(SETTINGS[registers.al] ?? { al: INVALID }),
  0x35() {
    const { segment, offset } = vectorOf(registers.al);
    answer({ es: segment, bx: offset });
  },
  0x38: fallible(() => {
    writeText(inDs(registers.dx), UNITED_STATES);
    answer({ ax: 1, bx: 1 });
  }),
  0x48: fallible(allocate),
  0x49: fallible(() => client.memory.release(registers.es * 16) || fail(DosError.InvalidBlock)),
  0x4b: fallible(() => fail(DosError.FileNotFound)), // There are no other programs to run.
  0x4c: end,
  0x4d: always({ ax: 0 }), // The exit code of the last of them
  0x51: describeProgram,
  0x54: always({ al: 0 }), // Verify after writing
  0x59: () => answer({ ax: lastFailure() }),
  0x5e: fallible(() => fail(DosError.InvalidFunction)), // There is no network.
  0x5f: fallible(() => fail(DosError.InvalidFunction)),
  0x62: describeProgram,
});

/** Higher functions are those of Windows and of networks, and programs call them to see whether they are there. */
export const dosService: Service = () => {
  if (registers.ah === LONG_NAMES) answer({ al: 0, carry: 1 });
  else if (registers.ah <= LAST_FUNCTION) return dosFunction();
};
