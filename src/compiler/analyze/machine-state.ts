// What may be so of the machine at some point of a program, and how a statement changes that.
import { GRAPHICS_MODES, textMode } from "../../../runtime-lib/pc/video/modes.js";
import type { Screen } from "../dialects/builtin.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { BuiltinUse } from "../model/accesses.js";
import { constantNumber } from "../model/constant-value.js";

/** Bits of `May`. None is set where nothing leads. */
export type MachineState = bigint;

const bit = (index: number): MachineState => 1n << BigInt(index);
const FIRST_GRAPHICS_BIT = 10;

export const May = {
  showText: bit(0),
  have40Columns: bit(1),
  have80Columns: bit(2),
  /** WIDTH has put the mode of the other width in place of the one that SCREEN chose. */
  haveOtherWidth: bit(3),
  /** VIEW PRINT or KEY ON. */
  barRows: bit(4),
  haveWindow: bit(5),
  /** A handler that never resumes is armed, so that an error is trapped outside any `attempt`. */
  trapStrayErrors: bit(6),
  useSegment0: bit(7),
  useBiosDataSegment: bit(8),
  useOtherSegment: bit(9),
} as const;

export const STATE_BITS = FIRST_GRAPHICS_BIT + GRAPHICS_MODES.length;
export const ANY_STATE = bit(STATE_BITS) - 1n;
export const AT_POWER_ON = May.showText | May.have80Columns | May.useOtherSegment;

const GRAPHICS = ANY_STATE - (bit(FIRST_GRAPHICS_BIT) - 1n);
const COLUMNS = May.have40Columns | May.have80Columns;
const MODES = May.showText | GRAPHICS | May.haveOtherWidth;
const SEGMENTS = May.useSegment0 | May.useBiosDataSegment | May.useOtherSegment;
const BIOS_DATA_SEGMENT = 0x40;

export interface Change {
  readonly ends: MachineState;
  readonly starts: MachineState;
}

const starting = (starts: MachineState): Change => ({ ends: 0n, starts });
const columnsBit = (columns: number): MachineState =>
  columns === 40 ? May.have40Columns : May.have80Columns;

function screenChange({ args: [given] }: BuiltinUse): Change | undefined {
  if (!given) return undefined;
  const screen = constantNumber(given);
  // Text keeps the number of columns.
  if (screen === 0) return { ends: MODES, starts: May.showText };
  const index = GRAPHICS_MODES.findIndex((mode) => mode.screen === screen);
  if (index < 0) return starting(May.showText | GRAPHICS | COLUMNS);
  const starts = bit(FIRST_GRAPHICS_BIT + index) | columnsBit(GRAPHICS_MODES[index].width / 8);
  return { ends: MODES | COLUMNS, starts };
}

function widthChange({ args: [given] }: BuiltinUse): Change {
  const columns = constantNumber(given);
  const starts = May.showText | May.haveOtherWidth;
  if (columns === 40 || columns === 80) return { ends: COLUMNS, starts: starts | columnsBit(columns) };
  return starting(given ? starts | COLUMNS : starts);
}

function segmentChange({ args: [given] }: BuiltinUse): Change {
  const segment = given ? constantNumber(given) : Infinity;
  if (segment === undefined) return starting(SEGMENTS);
  const known = segment === BIOS_DATA_SEGMENT ? May.useBiosDataSegment : May.useOtherSegment;
  return { ends: SEGMENTS, starts: segment === 0 ? May.useSegment0 : known };
}

/** What a built-in does to the state if it succeeds. */
export function changeBy(use: BuiltinUse): Change | undefined {
  const [first] = use.args;
  switch (use.builtin) {
    case STATEMENTS.SCREEN:
      return screenChange(use);
    case STATEMENTS.WIDTH:
      return widthChange(use);
    case STATEMENTS["DEF SEG"]:
      return segmentChange(use);
    case STATEMENTS["VIEW PRINT"]:
      return first && starting(May.barRows);
    case STATEMENTS["KEY/display"]:
      return first?.kind === "word" && first.word === "on" ? starting(May.barRows) : undefined;
    case STATEMENTS.WINDOW:
      return first && starting(May.haveWindow);
    case STATEMENTS.SHELL:
    case STATEMENTS["WIDTH/device"]:
    case STATEMENTS["WIDTH/file"]:
      return starting(May.showText | May.haveOtherWidth | COLUMNS);
    default:
      if (use.builtin.traits.clears) return starting(May.useOtherSegment);
      return use.builtin.traits.callsDos ? starting(MODES | COLUMNS | May.barRows) : undefined;
  }
}

/** Every screen that the state allows. Text is given its fewest rows and pages. */
export function screensIn(state: MachineState): Screen[] {
  const graphics = GRAPHICS_MODES.filter((_, index) => state & bit(FIRST_GRAPHICS_BIT + index));
  const isOtherWidth = state & May.haveOtherWidth && graphics.length > 0;
  const widths = state & May.showText ? [40, 80].filter((columns) => state & columnsBit(columns)) : [];
  const text = widths.map((columns) => textMode(columns, 50));
  return [...text, ...(isOtherWidth ? GRAPHICS_MODES : graphics)].map((mode) => ({
    mode,
    isRowBarred: (state & May.barRows) !== 0n,
    hasWindow: (state & May.haveWindow) !== 0n,
  }));
}

/** The address at which the segment of PEEK and POKE starts, if that is surely one through which the BIOS's data is reached. */
export function lowSegmentIn(state: MachineState): number | undefined {
  const segments = state & SEGMENTS;
  if (segments === May.useBiosDataSegment) return BIOS_DATA_SEGMENT * 16;
  return segments === May.useSegment0 ? 0 : undefined;
}
