// The mouse as the host reports it. The driver behind INT 33h turns it into the coordinates of the screen mode.
import { noteActivity } from "../../core/pacing.js";
import { onPowerOn } from "../../core/power.js";

/** A place on the picture, from 0 to 1 across and down. */
export interface MousePlace {
  x: number;
  y: number;
}

/** How often a button went down, or up, since the driver last set `count` to 0, and where it last did. */
export interface MouseClicks extends MousePlace {
  count: number;
}

export interface Mouse extends MousePlace {
  /** Bit 0 is the left button, bit 1 the right and bit 2 the middle one. */
  buttons: number;
  /** Whether the program has asked for a pointer. The host draws it. */
  isShown: boolean;
  /** The sum of all moves. */
  readonly travel: MousePlace;
  readonly presses: readonly MouseClicks[];
  readonly releases: readonly MouseClicks[];
}

function newMouse(): Mouse {
  const clicks = (): MouseClicks[] => [0, 1, 2].map(() => ({ count: 0, x: 0, y: 0 }));
  return {
    x: 0.5,
    y: 0.5,
    buttons: 0,
    isShown: false,
    travel: { x: 0, y: 0 },
    presses: clicks(),
    releases: clicks(),
  };
}

export const mouse = newMouse();

const MOVED = 1;
/** Where the host last saw the pointer. The driver may have moved `mouse` since. */
let hostPlace: MousePlace | undefined;
let listener: ((events: number) => void) | undefined;

/** The listener gets a bit for a move, and then one for the press and one for the release of each button. */
export function onMouseChange(next: (events: number) => void): void {
  listener = next;
}

function follow(place: MousePlace): number {
  if (place.x === hostPlace?.x && place.y === hostPlace.y) return 0;
  mouse.travel.x += place.x - (hostPlace ?? place).x;
  mouse.travel.y += place.y - (hostPlace ?? place).y;
  hostPlace = place;
  Object.assign(mouse, place);
  return MOVED;
}

/** Tells the machine where the pointer is, and which buttons are down, as `MouseEvent.buttons` has them. */
export function setMouse(x: number, y: number, buttons: number): void {
  noteActivity();
  let events = follow({ x: Math.min(Math.max(x, 0), 1), y: Math.min(Math.max(y, 0), 1) });
  for (let button = 0; button < 3; button++) {
    if (!((buttons ^ mouse.buttons) & (1 << button))) continue;
    const isDown = (buttons & (1 << button)) !== 0;
    const clicks = (isDown ? mouse.presses : mouse.releases)[button];
    Object.assign(clicks, { count: clicks.count + 1, x: mouse.x, y: mouse.y });
    events |= (isDown ? 2 : 4) << (button * 2);
  }
  mouse.buttons = buttons & 7;
  listener?.(events);
}

onPowerOn(() => {
  Object.assign(mouse, newMouse());
  hostPlace = undefined;
});
