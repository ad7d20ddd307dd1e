import { bodyOf, type Body } from "./bsave.js";
import { findScreen, isVideoMemory } from "./find-screen.js";
import { findSprites } from "./find-sprites.js";
import type { Reading } from "./layout.js";
import { LIKELY_MODES } from "./modes.js";
import { findPalette } from "./palette-file.js";

export interface AssetFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A SCREEN 13 picture that was saved from an array, alone or with a palette after it. */
const WHOLE_SCREENS = [64_000, 64_768];

/** Data that fits only these modes is far more often a font or a map than a sprite. */
const RARE_SCREENS = [10, 11];

/**
 * Works out what a file holds. Several files are the planes of one screen, and offsets then count through them all.
 * @param screen The SCREEN mode, when the user knows it.
 */
export function identify(files: readonly AssetFile[], screen: number | undefined): Reading | undefined {
  const bodies: Body[] = [];
  let offset = 0;
  for (const { bytes } of files) {
    const body = bodyOf(bytes);
    bodies.push({ ...body, start: offset + body.start });
    offset += bytes.length;
  }
  const [body] = bodies;
  if (files.length > 1 || isVideoMemory(body)) return findScreen(bodies, screen);

  const [{ name, bytes }] = files;
  const palette = findPalette(bytes, body);
  if (palette && /\.pal$/i.test(name)) return { layout: palette, notes: [] };
  const modes = LIKELY_MODES.filter((mode) =>
    screen === undefined ? !RARE_SCREENS.includes(mode.screen) : mode.screen === screen,
  );
  const sprites = findSprites(bytes, body, modes);
  if (sprites) return sprites;
  if (palette?.count === 256 && palette.brightest === 63) {
    return { layout: palette, notes: ["read as a palette, because it has a palette's size and values"] };
  }
  if (WHOLE_SCREENS.includes(body.length) || (screen !== undefined && body.address !== undefined))
    return findScreen(bodies, screen);
  return undefined;
}
