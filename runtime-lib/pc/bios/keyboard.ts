// INT 16h.
import { host } from "../../core/host.js";
import { heldKeyFlags, SHIFT_FLAGS } from "../keyboard/controller.js";
import { peekKeystroke, storeKeystroke, takeKeystroke } from "../keyboard/ring.js";
import { ram } from "../memory.js";
import { waitFor } from "../../core/pacing.js";
import { always, answer, chosenBy, registers, type Service } from "./registers.js";

/** Functions from here on belong to resident programs, of which there are none. */
const FIRST_RESIDENT_FUNCTION = 0x20;

export async function awaitKeystroke(): Promise<number> {
  await waitFor(
    Infinity,
    () => peekKeystroke() !== undefined,
    () => host.offerKey?.(true),
  );
  return takeKeystroke() ?? 0;
}

async function read(): Promise<void> {
  registers.ax = await awaitKeystroke();
}

function look(): Promise<void> | void {
  const keystroke = peekKeystroke();
  answer(keystroke === undefined ? { zero: 1 } : { zero: 0, ax: keystroke });
  return keystroke === undefined ? host.offerKey?.(false) : undefined;
}

const biosFunction = chosenBy("ah", 0x16, {
  0x00: read,
  0x01: look,
  0x02: () => answer({ al: ram[SHIFT_FLAGS] }),
  0x03: always(), // The rate at which keys repeat
  0x05: () => answer({ al: storeKeystroke(registers.cx) ? 0 : 1 }),
  0x10: read,
  0x11: look,
  0x12: () => answer({ al: ram[SHIFT_FLAGS], ah: heldKeyFlags() }),
});

export const keyboardService: Service = () =>
  registers.ah < FIRST_RESIDENT_FUNCTION ? biosFunction() : undefined;
