// The BIOS and DOS serve a program that is not machine code, and that keeps a screen, files and memory of its own.
import type { OpenFile } from "../disk/file-contents.js";
import type { Functions } from "./registers.js";

export interface Client {
  /** The interrupts that it handles itself. */
  readonly services: Functions;
  /** What DOS gives out, by linear address. */
  readonly memory: {
    reserve(size: number): number | undefined;
    release(address: number): boolean;
    largestRoom(): number;
  };
  /** One of the files that it has opened itself. */
  fileWithHandle(handle: number): OpenFile | undefined;
  modeChanged(): void;
  textGridChanged(): void;
}

/** Set before the processor first runs. */
export let client: Client;

export function setClient(next: Client): void {
  client = next;
}
