import { crc32 } from "node:zlib";

export type Content = string | Uint8Array;

export const bytesOf = (content: Content): Uint8Array =>
  typeof content === "string" ? Buffer.from(content) : content;

/** Tells whether content has changed. It guards against accidents only, and node:crypto is slow to load. */
export function fingerprint(content: Content): string {
  const bytes = bytesOf(content);
  return `${bytes.length.toString(36)}-${crc32(bytes).toString(36)}`;
}
