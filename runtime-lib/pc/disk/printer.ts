// The printer on LPT1, whose paper is a file in the save store.
import { StreamDevice } from "../../basic/printing/output.js";
import { onPowerOn } from "../../core/power.js";
import { fileAt } from "./drive.js";
import { FileContents } from "./file-contents.js";

const PAPER_FILE = "C:\\PRINTER.TXT";
const COLUMNS = 80;

let paper: FileContents | undefined;
let device: StreamDevice | undefined;

onPowerOn(() => (paper = device = undefined));

export function sendToPrinter(text: string): void {
  paper ??= FileContents.open(fileAt(PAPER_FILE, "create"));
  paper.writeText(paper.length, text);
}

/** What LPRINT prints on. */
export function printer(): StreamDevice {
  return (device ??= new StreamDevice(sendToPrinter, COLUMNS));
}

/** Saves what has been printed. */
export function closePrinter(): void {
  const printed = paper;
  paper = undefined;
  printed?.close();
}
