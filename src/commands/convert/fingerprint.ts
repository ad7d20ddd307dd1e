import { crc32 } from "node:zlib";
import type { Content } from "../whole-file.js";

/** Tells whether content has changed. It guards against accidents only, and node:crypto is slow to load. */
export function fingerprint(content: Content): string {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return `${bytes.length.toString(36)}-${crc32(bytes).toString(36)}`;
}
