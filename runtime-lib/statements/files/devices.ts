import { ErrorCode, raise } from "../../language/errors.js";
import { StreamDevice } from "../../language/printing/output.js";
import { ucase } from "../../language/strings.js";
import { type Channel, channelOf } from "../../machine/disk/channels.js";
import { deviceNamed, parsePath } from "../../machine/disk/dos-names.js";
import { printer, sendToPrinter } from "../../machine/disk/printer.js";
import { takeKey } from "../../machine/keyboard/reading.js";
import { screenDevice } from "../print.js";

/** The device that a file name means: one of BASIC's, such as "SCRN:", or one of DOS's, such as "NUL". */
export function deviceIn(name: string): string | undefined {
  return /^(SCRN|KYBD|CONS|LPT\d|COM\d):/.exec(ucase(name.trim()))?.[1] ?? deviceNamed(parsePath(name).name);
}

/** Reading a file cannot wait, so it gets only the keys that have been typed already. */
function connectKeyboard(channel: Channel): void {
  channel.refill = () => channel.contents.writeText(channel.contents.length, takeKey());
}

export function connectDevice(device: string, channel: Channel): Channel {
  const reads = channel.mode === "input";
  const writes = channel.mode === "output" || channel.mode === "append";
  if (device === "NUL") {
    if (!reads) channel.output = new StreamDevice(() => undefined);
  } else if (device === "KYBD" || (device === "CON" && reads)) {
    if (writes) raise(ErrorCode.BadFileMode);
    connectKeyboard(channel);
  } else if (["SCRN", "CONS", "CON", "LPT1", "PRN"].includes(device)) {
    if (reads) raise(ErrorCode.BadFileMode);
    const isPrinter = device === "LPT1" || device === "PRN";
    channel.output = isPrinter ? new StreamDevice(sendToPrinter, printer().columns) : screenDevice;
  } else {
    raise(ErrorCode.DeviceUnavailable, device);
  }
  return channel;
}

/** IOCTL: no device here takes control strings. */
export function ioctl(file: number, _text: string): void {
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
