import { ErrorCode, raise } from "./errors.js";
import { double } from "./numbers.js";

const IGNORED = /[ \t\n]+/g;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:[de]([+-]?)(\d*))?[!#%&]?/i;
const WITH_RADIX = /^([+-]?)&(?:h([\da-f]*)|o?([0-7]*))([%&]?)/i;

/** The number that a text starts with, and what follows it. Blanks count for nothing, even between digits. */
function scanNumber(text: string): { value: number; rest: string } {
  const compact = text.replace(IGNORED, "");
  const withRadix = WITH_RADIX.exec(compact);
  if (withRadix) {
    const [matched, sign, hexDigits, octalDigits = "", suffix] = withRadix;
    const bits = hexDigits ? parseInt(hexDigits, 16) : parseInt(`0${octalDigits}`, 8);
    if (bits > 0xffffffff) raise(ErrorCode.Overflow);
    const value = bits <= 0xffff && suffix !== "&" ? (bits << 16) >> 16 : bits | 0;
    return { value: sign === "-" ? 0 - value : value, rest: compact.slice(matched.length) };
  }
  const [matched = "", sign, whole, fraction = "", exponentSign = "", exponent = ""] =
    DECIMAL.exec(compact) ?? [];
  const value = double(Number(`${sign}0${whole}.${fraction}e${exponentSign}0${exponent}`));
  return { value: value + 0, rest: compact.slice(matched.length) };
}

/** The value of a short run of digits, perhaps after blanks; -1 for any other text. */
function wholeNumberIn(text: string): number {
  if (text.length > 9) return -1;
  let value = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (text[i] !== " ") return -1;
  }
  return value;
}

/** VAL: the number at the start of a text, or 0. It reads exponents, `&H` and `&O`, and ignores blanks. */
export function val(text: string): number {
  const whole = wholeNumberIn(text);
  return whole >= 0 ? whole : scanNumber(text).value;
}

/** The number that a whole text is, as READ and INPUT demand; undefined if anything else is in it. Empty is 0. */
export function parseNumber(text: string): number | undefined {
  const { value, rest } = scanNumber(text);
  return rest === "" ? value : undefined;
}
