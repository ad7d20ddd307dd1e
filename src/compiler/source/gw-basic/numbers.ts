import type { ByteReader } from "../byte-reader.js";
import { floatLiteral, type Precision } from "../float-literal.js";

/** Reads the constant that a token introduces, or nothing when the token is of another kind. */
export function readNumber(token: number, reader: ByteReader): string | undefined {
  if (token >= 0x11 && token <= 0x1b) return String(token - 0x11);
  switch (token) {
    case 0x0b:
      return `&O${reader.word().toString(8)}`;
    case 0x0c:
      return `&H${reader.word().toString(16).toUpperCase()}`;
    case 0x0e:
      return String(reader.word());
    case 0x0f:
      return String(reader.byte());
    case 0x1c:
      return String(reader.view(2).getInt16(0, true));
    case 0x1d:
      return mbfLiteral(reader.take(4), "single");
    case 0x1f:
      return mbfLiteral(reader.take(8), "double");
    default:
      return undefined;
  }
}

/** Microsoft Binary Format has a 56-bit mantissa, so its digits are worked out in integers. */
function mbfLiteral(bytes: Uint8Array, precision: Precision): string {
  const exponent = bytes[bytes.length - 1];
  if (exponent === 0) return floatLiteral("0e0", precision);
  const bits = (bytes.length - 1) * 8;
  const stored = bytes.subarray(0, -1).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const signBit = 1n << BigInt(bits - 1);
  const decimals = 128 + bits;
  // mantissa * 2^(exponent - decimals), times 10^decimals, is whole.
  const exact = String(((stored | signBit) << BigInt(exponent)) * 5n ** BigInt(decimals));
  const width = precision === "single" ? 7 : 16;
  const rounded = String((BigInt(exact.slice(0, width + 1)) + 5n) / 10n);
  const power = exact.length - 1 - decimals + rounded.length - width;
  return (stored & signBit ? "-" : "") + floatLiteral(`${rounded}e${power}`, precision);
}
