// The printer on LPT1, whose paper is a file in the save store.
import { onPowerOn } from "../../core/power.js";
import { fileAt } from "./drive.js";
import { FileContents } from "./file-contents.js";

const PAPER_FILE = "C:\\PRINTER.TXT";

let paper: FileContents | undefined;

onPowerOn(() => (paper = undefined));

export function sendToPrinter(text: string): void {
  paper ??= FileContents.open(fileAt(PAPER_FILE, "create"));
  paper.writeText(paper.length, text);
}

/** Saves what has been printed. */
export function closePrinter(): void {
  const printed = paper;
  paper = undefined;
  printed?.close();
}
