// The file in which saves are downloaded and loaded again. docs/player.md gives its format.
import { MAX_SAVED_BYTES } from "../../../pc/disk/overlay.js";
import type { SavedFiles } from "./browser-saves.js";

const FORMAT = "qb2ts-saves";
const VERSION = 1;
const MAX_FILE_BYTES = MAX_SAVED_BYTES * 1.5;
const MAX_FILES = 16_384;
const LONGEST_PATH = 260;
/** Names joined by "/", of which none is empty or only dots. */
const PATH = /^(?:(?!\.+(?:\/|$))[^/\\:\0]+(?:\/|$))+$/;

export function toSaveFile(game: string | undefined, saved: SavedFiles): Blob {
  const files = Object.fromEntries(saved.entries().map(([path, bytes]) => [path, bytes.toBase64()]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, game, files }, undefined, 2);
  return new Blob([text], { type: "application/json" });
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

function decode([path, base64]: [string, unknown]): [string, Uint8Array] {
  const isValid =
    typeof base64 === "string" && /^[A-Za-z\d+/]*={0,2}$/.test(base64) && base64.length % 4 === 0;
  if (!isValid || path.length > LONGEST_PATH || !PATH.test(path)) throw new Error("it is damaged");
  return [path, Uint8Array.fromBase64(base64)];
}

/** Reads all of a file of saves, or throws an error that says why it cannot. */
export async function fromSaveFile(file: Blob): Promise<SavedFiles> {
  if (file.size > MAX_FILE_BYTES) throw new Error("it is too large");
  const { format, version, files } = parse(await file.text());
  if (format !== FORMAT || typeof files !== "object" || !files) throw new Error("it holds no saves of qb2ts");
  if (version !== VERSION) throw new Error(`only version ${VERSION} of the format can be read`);
  const entries = Object.entries(files);
  if (entries.length > MAX_FILES) throw new Error("it has too many files");
  return new Map(entries.map(decode));
}
