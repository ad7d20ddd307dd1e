import { ErrorCode, raise } from "../../core/errors.js";
import type { Client } from "../../pc/bios/client.js";
import { Exception } from "../../pc/cpu/jumps-and-calls.js";
import { channelWithHandle } from "../files/channels.js";
import { resetGraphics } from "../graphics/viewport.js";
import { resetConsole } from "../screen/text-state.js";
import { farHeap } from "../variables/addresses.js";

/** What the BIOS and DOS see of BASIC. */
export const BASIC_CLIENT: Client = {
  services: {
    [Exception.Divide]: () => raise(ErrorCode.DivisionByZero),
    [Exception.Overflow]: () => raise(ErrorCode.Overflow),
  },
  memory: farHeap,
  fileWithHandle: channelWithHandle,
  // BASIC follows the change, where on a PC it would go on drawing for the old mode.
  modeChanged(): void {
    resetConsole();
    resetGraphics();
  },
  textGridChanged: resetConsole,
};
