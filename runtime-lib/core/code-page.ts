// Strings hold bytes 0 to 127 as themselves and bytes 128 to 255 as the glyphs of the program's code page.
import { onPowerOn } from "./power.js";

const CODE_PAGE_437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const QUESTION_MARK = 63;

const charCodes = new Uint16Array(256);
const byteValues = new Uint8Array(0x10000);

/** Says which 128 glyphs stand for bytes 128 to 255, in a program that was not written for code page 437. */
export function useCodePage(upperHalfGlyphs: string): void {
  byteValues.fill(QUESTION_MARK);
  for (let byte = 255; byte >= 0; byte--) {
    charCodes[byte] = byte < 128 ? byte : upperHalfGlyphs.charCodeAt(byte - 128);
    byteValues[charCodes[byte]] = byte;
  }
}

useCodePage(CODE_PAGE_437);
onPowerOn(() => useCodePage(CODE_PAGE_437));

/** The byte that a character of a string stands for; that of "?" if the code page lacks it. */
export function byteOf(charCode: number): number {
  return byteValues[charCode];
}

/** The one-character string that stands for a byte. */
export function glyphOf(byte: number): string {
  return String.fromCharCode(charCodes[byte]);
}

/** Stores a string's bytes in `target`, from `offset` on. */
export function storeBytes(text: string, target: Uint8Array, offset: number): void {
  for (let i = 0; i < text.length; i++) target[offset + i] = byteValues[text.charCodeAt(i)];
}

export function toBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  storeBytes(text, bytes, 0);
  return bytes;
}

/** Few enough to pass as arguments in one call. */
const CHUNK = 4096;

/** The string for the bytes from `start` up to `end`. */
export function fromBytes(bytes: Uint8Array, start = 0, end: number = bytes.length): string {
  if (end - start === 1) return glyphOf(bytes[start]);
  let text = "";
  for (let from = start; from < end; from += CHUNK) {
    const codes: number[] = [];
    const to = Math.min(from + CHUNK, end);
    for (let i = from; i < to; i++) codes.push(charCodes[bytes[i]]);
    text += String.fromCharCode(...codes);
  }
  return text;
}

/** Changes a to z, and no accented letter. */
export function upperCaseAscii(text: string): string {
  return text.replace(/[a-z]+/g, (run) => run.toUpperCase());
}
