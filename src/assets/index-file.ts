import { AssetError } from "./asset-error.js";
import type { Frame } from "./canvas.js";
import type { Colour } from "./colours.js";
import type { AssetFile } from "./identify.js";
import type { Size } from "./picture.js";

/** What the way back needs. The original is kept whole, since a PNG has no room for headers, padding and slack. */
export interface AssetIndex {
  readonly kind: string;
  readonly mode: number | undefined;
  /** The mode that the user gave, so that the original is read again as it was then. */
  readonly givenMode: number | undefined;
  readonly palette: readonly Colour[];
  readonly files: readonly AssetFile[];
}

const VERSION = 1;
const MAX_PLANES = 4;

export function printIndex(
  { kind, mode, givenMode, palette, files }: AssetIndex,
  { width, height }: Size,
  frames: readonly Frame[],
): string {
  const index = {
    version: VERSION,
    kind,
    mode,
    givenMode,
    width,
    height,
    frames,
    palette: palette.map((colour) => `#${colour.toString(16).padStart(6, "0")}`),
    originals: files.map(({ name, bytes }) => ({
      name,
      base64: bytes.toBase64(),
    })),
  };
  return `${JSON.stringify(index, undefined, 2)}\n`;
}

export function parseIndex(json: string): AssetIndex {
  try {
    const { version, kind, mode, givenMode, palette, originals } = fieldsOf(
      JSON.parse(json.replace(/^\ufeff/, "")),
    );
    if (version !== VERSION || typeof kind !== "string") throw new Error(`it is not of version ${VERSION}`);
    const files = listOf(originals).map(fileOf);
    if (files.length === 0 || files.length > MAX_PLANES)
      throw new Error("it must hold one to four originals");
    return {
      kind,
      mode: modeIn(mode),
      givenMode: modeIn(givenMode),
      palette: listOf(palette).map(colourOf),
      files,
    };
  } catch (error) {
    throw new AssetError(`has a damaged index: ${error instanceof Error ? error.message : String(error)}`);
  }
}

function modeIn(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

function fileOf(value: unknown): AssetFile {
  const { name, base64 } = fieldsOf(value);
  // The name is where the file will be written, so it must not be a path.
  if (typeof name !== "string" || /^\.*$|[\\/:\0]/.test(name))
    throw new Error("an original needs a plain file name");
  if (typeof base64 !== "string") throw new Error(`the bytes of ${name} are missing`);
  return { name, bytes: Uint8Array.fromBase64(base64) };
}

function colourOf(value: unknown): Colour {
  if (typeof value !== "string" || !/^#[\da-f]{6}$/i.test(value))
    throw new Error("a colour is not like #00aaff");
  return Number.parseInt(value.slice(1), 16);
}

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) throw new Error("an object is missing");
  return { ...value };
}

function listOf(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new Error("a list is missing");
  return value;
}
