// The AdLib card at ports 388h and 389h: its registers, and the two timers by which programs find it.
import { now } from "../../core/clock.js";
import { OPEN_BUS, type PortDevice } from "../ports.js";
import { onPowerOn } from "../../core/power.js";

const Register = { FirstTimer: 2, TimerControl: 4 } as const;
const CLEAR_FLAGS = 0x80;
const ANY_EXPIRED = 0x80;
/** The bits that an OPL2 sets in its status, and an OPL3 does not. */
const OPL2_MARK = 0x06;
/** A timer's flag in the status is also the bit that masks it. */
const TIMERS = [
  { stepMs: 0.08, flag: 0x40, startBit: 1 },
  { stepMs: 0.32, flag: 0x20, startBit: 2 },
];
interface Card {
  selected: number;
  control: number;
  flags: number;
  readonly presets: number[];
  /** When each timer next runs out. */
  readonly expiries: number[];
}

const newCard = (): Card => ({
  selected: 0,
  control: 0,
  flags: 0,
  presets: [0, 0],
  expiries: [Infinity, Infinity],
});
let card = newCard();
let soundListener: ((register: number, byte: number) => void) | undefined;

/** The listener gets what is written to the registers that make sound. */
export function onAdlibSound(listener: typeof soundListener): void {
  soundListener = listener;
}

const periodOf = (timer: number): number => (256 - card.presets[timer]) * TIMERS[timer].stepMs;

function runTimers(time: number): void {
  TIMERS.forEach(({ flag }, timer) => {
    const late = time - card.expiries[timer];
    if (late < 0) return;
    card.flags |= flag & ~card.control;
    card.expiries[timer] = time + periodOf(timer) - (late % periodOf(timer));
  });
}

function controlTimers(byte: number, time: number): void {
  runTimers(time);
  card.flags &= byte & CLEAR_FLAGS ? 0 : ~byte;
  if (byte & CLEAR_FLAGS) return;
  TIMERS.forEach(({ startBit }, timer) => {
    if ((byte ^ card.control) & startBit)
      card.expiries[timer] = byte & startBit ? time + periodOf(timer) : Infinity;
  });
  card.control = byte;
}

export const adlibPorts: PortDevice = {
  read(port: number): number {
    if (port & 1) return OPEN_BUS;
    runTimers(now());
    return (card.flags && card.flags | ANY_EXPIRED) | OPL2_MARK;
  },
  write(port: number, byte: number): void {
    if ((port & 1) === 0) card.selected = byte;
    else if (card.selected === Register.TimerControl) controlTimers(byte, now());
    else if (card.selected >> 1 === Register.FirstTimer >> 1) card.presets[card.selected & 1] = byte;
    else soundListener?.(card.selected, byte);
  },
};

onPowerOn(() => (card = newCard()));
