/** The link to the next line, and the line's number. */
const LINE_HEAD_BYTES = 4;
/** GW-BASIC stores each number after one of these bytes, where the TRS-80 keeps its digits. */
const isNumberToken = (character: string): boolean => character >= "\x0b" && character < " ";
/** The TRS-80's GOTO, GOSUB, THEN or = before a digit, or its PRINT before an item. */
const OWN_TOKENS = /[\x8d\x91\xca\xd5] ?\d|\xb2 ?["@\d]/;

/** Whether a program that begins like tokenised GW-BASIC is a TRS-80's, whose keywords have other bytes. */
export function isTrs80Program(body: Uint8Array): boolean {
  let hasOwnTokens = false;
  for (let at = 0; at + LINE_HEAD_BYTES < body.length && (body[at] | body[at + 1]) !== 0;) {
    const end = body.indexOf(0, at + LINE_HEAD_BYTES);
    if (end < 0) break;
    const line = Array.from(body.subarray(at + LINE_HEAD_BYTES, end), (byte) => String.fromCharCode(byte));
    const code = line.join("").replace(/"[^"]*"?/g, '"');
    if (code.split("").some(isNumberToken)) return false;
    hasOwnTokens ||= OWN_TOKENS.test(code);
    at = end + 1;
  }
  return hasOwnTokens;
}
