import { isArmed, newTrap, type Trap, trigger } from "./events.js";
import { onPowerOn } from "../../core/power.js";
import { ANY_SHIFT, type PhysicalKey, Scan, Shift } from "../../pc/keyboard/layout.js";
import { interceptKeys } from "../../pc/keyboard/controller.js";

export const FIRST_USER_KEY = 15;
export const LAST_USER_KEY = 25;
const EXTENDED = 128;
/** Up, left, right and down. */
const ARROWS = [72, 75, 77, 80];

interface UserKey {
  readonly flags: number;
  readonly scan: number;
}

const userKeys = new Map<number, UserKey>();

/** By the numbers of ON KEY. */
export const keyTraps = new Map<number, Trap>();
for (let number = 1; number <= 31; number++) {
  if (number <= LAST_USER_KEY || number >= 30) keyTraps.set(number, newTrap());
}

export function defineUserKey(number: number, key: UserKey): void {
  userKeys.set(number, key);
}

function fixedScan(number: number): number | undefined {
  if (number <= 10) return Scan.F1 + number - 1;
  return number >= 30 ? Scan.F11 + number - 30 : ARROWS[number - 11];
}

/** Either Shift key stands for both. */
function normalized(flags: number): number {
  return (flags & ANY_SHIFT ? flags | ANY_SHIFT : flags) & ~Shift.Scroll;
}

/**
 * How well a trap fits a key press, or 0. BASIC also demands the very lock keys and the very one of two arrow keys
 * that the author used. Here those only break ties, since today's keyboards may lack them.
 */
function fit(number: number, { scan, isExtended }: PhysicalKey, flags: number): number {
  const userKey = userKeys.get(number);
  if (!userKey) return fixedScan(number) === scan ? 1 : 0;
  const difference = normalized(userKey.flags) ^ normalized((flags & 127) | (isExtended ? EXTENDED : 0));
  if (userKey.scan !== scan || difference & (ANY_SHIFT | Shift.Control | Shift.Alt)) return 0;
  return difference === 0 ? 3 : 2;
}

/** Returns whether a trap took the key, which then never reaches the buffer. */
function trapKey(key: PhysicalKey, flags: number): boolean {
  let best: Trap | undefined;
  let bestFit = 0;
  for (const [number, trap] of keyTraps) {
    const thisFit = isArmed(trap) ? fit(number, key, flags) : 0;
    if (thisFit > bestFit) [best, bestFit] = [trap, thisFit];
  }
  if (best) trigger(best);
  return best !== undefined;
}

interceptKeys(trapKey);
onPowerOn(() => userKeys.clear());
