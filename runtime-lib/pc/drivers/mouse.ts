// INT 33h, the mouse driver. Its screen is 640 wide in every mode, and has 8 units for each row of text.
import { mouse, type MouseClicks, type MousePlace } from "../devices/mouse.js";
import type { FarAddress } from "../memory.js";
import { onPowerOn } from "../../core/power.js";
import { signed } from "../cpu/state.js";
import { display } from "../video/adapter.js";
import type { VideoMode } from "../video/modes.js";
import { always, answer, chosenBy, type Registers, registers, type Service } from "../bios/registers.js";

type Axis = keyof MousePlace;
type Range = readonly [low: number, high: number];

const WIDTH = 640;
/** The units of motion in a sweep across the whole picture. */
const MICKEYS: MousePlace = { x: 640, y: 400 };
const BUTTONS = 3;
const SENSITIVITY = 50;

interface Driver {
  /** The pointer shows when this is 0. */
  timesHidden: number;
  /** The mode that `ranges` are for. */
  mode?: VideoMode;
  ranges: Partial<Record<Axis, Range>>;
  /** Where the count of motion was last 0. */
  motionOrigin: MousePlace;
  subscriber: { readonly events: number; readonly handler: FarAddress };
}

function newDriver(): Driver {
  const subscriber = { events: 0, handler: { segment: 0, offset: 0 } };
  return { timesHidden: 1, ranges: {}, motionOrigin: { ...mouse.travel }, subscriber };
}

let driver = newDriver();

const isText = (): boolean => display.mode.layout === "text";
const screenSize = (axis: Axis): number =>
  axis === "x" ? WIDTH : isText() ? display.rows * 8 : display.mode.height;

function rangeOf(axis: Axis): Range {
  return driver.ranges[axis] ?? [0, screenSize(axis) - 1];
}

/** How many units the picture spans. A program that draws its own pointer may choose any scale by the range. */
function spanOf(axis: Axis): number {
  const [low, high] = rangeOf(axis);
  const isOwnScale = !mouse.isShown && low === 0 && high > 0;
  return isOwnScale ? high + 1 : Math.max(high + 1, screenSize(axis));
}

function coordinateOf(place: MousePlace, axis: Axis): number {
  const [low, high] = rangeOf(axis);
  const grain = axis === "x" ? WIDTH / (isText() ? display.columns : display.mode.width) : isText() ? 8 : 1;
  return Math.min(Math.max(Math.floor(place[axis] * spanOf(axis)), low), high) & -grain;
}

function positionOf(place: MousePlace): Partial<Registers> {
  return { cx: coordinateOf(place, "x"), dx: coordinateOf(place, "y") };
}

/** The pointer stays there until the host next reports it. */
function moveTo(axis: Axis, coordinate: number): void {
  const [low, high] = rangeOf(axis);
  mouse[axis] = (Math.min(Math.max(coordinate, low), high) + 0.5) / spanOf(axis);
}

/** Changes what the scale depends on, without moving the pointer in the program's eyes. */
function keepingPosition(change: () => void): void {
  const [x, y] = [coordinateOf(mouse, "x"), coordinateOf(mouse, "y")];
  const spans = [spanOf("x"), spanOf("y")];
  change();
  if (spanOf("x") !== spans[0]) moveTo("x", x);
  if (spanOf("y") !== spans[1]) moveTo("y", y);
}

function hideBy(times: number): void {
  driver.timesHidden = Math.max(0, driver.timesHidden + times);
  keepingPosition(() => (mouse.isShown = driver.timesHidden === 0));
}

function setRange(axis: Axis): void {
  const [a, b] = [signed(registers.cx, 2), signed(registers.dx, 2)];
  keepingPosition(() => (driver.ranges[axis] = [Math.min(a, b), Math.max(a, b)]));
}

function reset(): void {
  driver = { ...newDriver(), mode: display.mode };
  Object.assign(mouse, { x: 0.5, y: 0.5, isShown: false });
  for (const clicks of [...mouse.presses, ...mouse.releases]) clicks.count = 0;
  answer({ ax: -1, bx: BUTTONS });
}

function reportClicks(byButton: readonly MouseClicks[]): void {
  const clicks = byButton[Math.min(registers.bx, BUTTONS - 1)];
  answer({ ax: mouse.buttons, bx: clicks.count, ...positionOf(clicks) });
  clicks.count = 0;
}

function motion(axis: Axis): number {
  return Math.trunc((mouse.travel[axis] - driver.motionOrigin[axis]) * MICKEYS[axis]);
}

function takeMotion(axis: Axis): number {
  const mickeys = motion(axis);
  driver.motionOrigin[axis] += mickeys / MICKEYS[axis];
  return mickeys;
}

function subscribe(): void {
  driver.subscriber = { events: registers.cx, handler: { segment: registers.es, offset: registers.dx } };
}

/** The call that the program's handler is to get for these events, if it asked for any of them. */
export function mouseEvent(
  events: number,
): { handler: FarAddress; registers: Partial<Registers> } | undefined {
  const { events: wanted, handler } = driver.subscriber;
  if (!(events & wanted)) return undefined;
  const state = { ax: events, bx: mouse.buttons, ...positionOf(mouse), si: motion("x"), di: motion("y") };
  return { handler, registers: state };
}

/** The host draws the pointer and knows its speed, so these change nothing. */
const LOOKS_AND_SPEED = [0x09, 0x0a, 0x0d, 0x0e, 0x0f, 0x10, 0x13, 0x1a, 0x1c, 0x1d, 0x20, 0x22];

const driverFunction = chosenBy("ax", 0x33, {
  ...Object.fromEntries(LOOKS_AND_SPEED.map((number) => [number, always()])),
  0x00: reset,
  0x01: () => hideBy(-1),
  0x02: () => hideBy(1),
  0x03: () => answer({ bx: mouse.buttons, ...positionOf(mouse) }),
  0x04() {
    moveTo("x", signed(registers.cx, 2));
    moveTo("y", signed(registers.dx, 2));
  },
  0x05: () => reportClicks(mouse.presses),
  0x06: () => reportClicks(mouse.releases),
  0x07: () => setRange("x"),
  0x08: () => setRange("y"),
  0x0b: () => answer({ cx: takeMotion("x"), dx: takeMotion("y") }),
  0x0c: subscribe,
  0x14() {
    const { events, handler } = driver.subscriber;
    subscribe();
    answer({ cx: events, es: handler.segment, dx: handler.offset });
  },
  0x1b: always({ bx: SENSITIVITY, cx: SENSITIVITY, dx: SENSITIVITY }),
  0x1e: always({ bx: 0 }), // The page of the pointer
  0x1f: () => hideBy(1),
  0x21: reset,
  0x23: always({ bx: 0 }), // English
  0x24: always({ bx: 0x0805, cx: 0x0400 }), // Version 8.05, for a PS/2 mouse
  0x26: () => answer({ bx: 0, cx: rangeOf("x")[1], dx: rangeOf("y")[1] }),
});

export const mouseService: Service = () => {
  if (driver.mode !== display.mode) Object.assign(driver, { mode: display.mode, ranges: {} });
  return driverFunction();
};

onPowerOn(() => (driver = newDriver()));
