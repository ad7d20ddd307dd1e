// What the statements that use the screen accept, which depends on its mode.
import type { Bounds, Domains, Screen } from "../builtin.js";

const WHOLE: Bounds = [-32768, 32767];
/** A coordinate becomes a LONG, which is then cut to 16 bits. */
const COORDINATE: Bounds = [-(2 ** 30), 2 ** 30];
const SCAN_LINE: Bounds = [0, 31];

export const clsDomains = (): Domains => ({ area: [0, 2] });

export function colorDomains({ mode: { screen, maxColor } }: Screen): Domains | undefined {
  if (screen === 0) return { foreground: [0, 31], background: [0, 15], border: [0, 15] };
  if (screen === 1) return { foreground: [0, 255], background: [0, 255] };
  if (maxColor === 1) return undefined;
  return screen < 10 ? { foreground: [0, maxColor], background: [0, 15] } : { foreground: [0, maxColor] };
}

export function locateDomains({ mode, isRowBarred }: Screen, given: ReadonlyMap<string, number>): Domains {
  return {
    row: isRowBarred ? undefined : [1, mode.rowChoices[0]],
    column: [1, mode.width / 8],
    cursor: [0, 1],
    start: SCAN_LINE,
    stop: given.has("start") ? SCAN_LINE : undefined,
  };
}

/** Points, lines and boxes are clipped. */
export function figureDomains({ mode, hasWindow }: Screen): Domains | undefined {
  if (mode.screen === 0 || hasWindow) return undefined;
  const corners = ["x", "y", "x1", "y1", "x2", "y2"].map((name): [string, Bounds] => [name, COORDINATE]);
  return { ...Object.fromEntries(corners), color: WHOLE, style: WHOLE };
}

export function pageDomains({ mode }: Screen): Domains {
  return { source: [0, mode.pages - 1], destination: [0, mode.pages - 1] };
}

/** A VGA has SCREEN 0 to 2 and 7 to 13, and each has a first page. */
export function screenDomains(_: Screen, given: ReadonlyMap<string, number>): Domains {
  const mode: Bounds = (given.get("mode") ?? 0) < 7 ? [0, 2] : [7, 13];
  return { mode, colorSwitch: [0, 255], activePage: [0, 0], visiblePage: [0, 0] };
}
