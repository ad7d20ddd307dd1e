import { graphicsMode, type VideoMode } from "../../runtime-lib/pc/video/modes.js";

export const TEXT_MODE = 0;

/** The graphics modes, the likeliest first, by how many real programs use each. */
export const LIKELY_MODES: readonly VideoMode[] = [13, 12, 9, 7, 1, 2, 8, 11, 10].flatMap(
  (screen) => graphicsMode(screen) ?? [],
);
