import { gzipSync } from "fflate";

/** The checksum of PNG and zip. fflate has none of its own to call, but gzip ends with the same one. */
export function crc32(bytes: Uint8Array): number {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}
