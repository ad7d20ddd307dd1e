import { onPowerOn } from "../../core/power.js";
import { sendToPrinter } from "../../pc/disk/printer.js";
import { StreamDevice } from "./output.js";

const COLUMNS = 80;

let device: StreamDevice | undefined;

onPowerOn(() => (device = undefined));

/** What LPRINT prints on. */
export function printer(): StreamDevice {
  return (device ??= new StreamDevice(sendToPrinter, COLUMNS));
}
