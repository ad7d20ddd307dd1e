import { ErrorCode, raise } from "../../../core/errors.js";
import { type OutputDevice, StreamDevice } from "../../printing/output.js";
import { ucase } from "../../values/strings.js";
import { type Channel, channelOf, type FileMode } from "../../files/channels.js";
import { deviceNamed, parsePath } from "../../../pc/disk/dos-names.js";
import { sendToPrinter } from "../../../pc/disk/printer.js";
import { FileReader, type Reader } from "../../files/readers.js";
import { writeToConsole } from "../../../pc/dos/ansi.js";
import { consoleReader, keyboardReader } from "./keyboard-device.js";
import { consoleFile, screenFile } from "../screen-devices.js";
import { printer } from "../../printing/printer.js";

/** The device that a file name means: one of BASIC's, such as "SCRN:", or one of DOS's, such as "NUL". */
export function deviceIn(name: string): string | undefined {
  return /^(SCRN|KYBD|CONS|LPT\d|COM\d):/.exec(ucase(name.trim()))?.[1] ?? deviceNamed(parsePath(name).name);
}

/** The modes that BASIC's own devices can be opened in. Those of DOS take all. */
const MODES: Readonly<Partial<Record<string, readonly FileMode[]>>> = {
  "KYBD:": ["input"],
  "SCRN:": ["output", "random"],
  "CONS:": ["output"],
  "LPT1:": ["output", "random"],
};

function outputTo(device: string): OutputDevice {
  if (device === "SCRN") return screenFile;
  if (device === "CONS") return consoleFile;
  if (device === "CON") return new StreamDevice(writeToConsole);
  if (device === "NUL") return new StreamDevice(() => undefined);
  if (device === "LPT1" || device === "PRN") return new StreamDevice(sendToPrinter, printer().columns);
  raise(ErrorCode.DeviceUnavailable, device);
}

function readerOf(device: string, channel: Channel): Reader {
  if (device === "KYBD") return keyboardReader(channel);
  if (device === "CON") return consoleReader(channel);
  if (device === "NUL") return new FileReader(channel, 1);
  if (device === "LPT1" || device === "PRN") raise(ErrorCode.BadFileMode);
  raise(ErrorCode.DeviceUnavailable, device);
}

/** `name` is what the program wrote for `device`. */
export function connectDevice(device: string, name: string, channel: Channel): Channel {
  const modes = MODES[ucase(name.trim().slice(0, 5))];
  if (modes && !modes.includes(channel.mode)) raise(ErrorCode.BadFileMode);
  if (modes)
    channel.positionError = device === "CONS" ? ErrorCode.BadFileMode : ErrorCode.IllegalFunctionCall;
  if (channel.mode === "input") channel.reader = readerOf(device, channel);
  else channel.output = outputTo(device);
  return channel;
}

/** IOCTL: no device here takes control strings. */
export function ioctl(file: number, text: string): void;
export function ioctl(file: number): void {
  channelOf(file);
  raise(ErrorCode.IllegalFunctionCall);
}

/** IOCTL$: no device here gives control strings. */
export function ioctlStatus(file: number): string {
  channelOf(file);
  return raise(ErrorCode.IllegalFunctionCall);
}

/** ERDEV: always 0, since no device here reports errors of its own. */
export function deviceError(): number {
  return 0;
}

/** ERDEV$: always empty. */
export function deviceErrorName(): string {
  return "";
}
