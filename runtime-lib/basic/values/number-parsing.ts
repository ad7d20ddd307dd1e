import { ErrorCode, raise } from "../../core/errors.js";
import { double } from "./numbers.js";

const IGNORED = /^[ \t\n\r]+|[ \t\n]+/g;
const AS_IN_JAVASCRIPT = /^[ -]?(?:\d+(?:\.\d*)?|\.\d+)(?:E[+-]\d+)?$/;
const DECIMAL = /^([+-]?)(\d*)(\.\d*)?(?:[de]([+-]?)(\d*))?([!#%&]?)/i;
const WITH_RADIX = /^([+-]?)&(?:h([\da-f]*)|o?([0-7]*))([!#%&]?)/i;

interface Scanned {
  /** Undefined if the text starts like a number but breaks a rule of one, as `1.5%` does. */
  readonly value: number | undefined;
  /** How much of the text that took. */
  readonly length: number;
}

function scanWithRadix([matched, sign, hexDigits, octalDigits = "", suffix]: string[]): Scanned {
  const bits = hexDigits ? parseInt(hexDigits, 16) : parseInt(`0${octalDigits}`, 8);
  if (bits > 0xffffffff) raise(ErrorCode.Overflow);
  const value = bits <= 0xffff && suffix !== "&" ? (bits << 16) >> 16 : bits | 0;
  const isSound = sign === "" && (suffix !== "%" || bits <= 0xffff);
  return { value: isSound ? value : undefined, length: matched.length };
}

function scanDecimal([
  matched,
  sign,
  whole,
  fraction = "",
  exponentSign = "",
  exponent,
  suffix,
]: string[]): Scanned {
  // An E or a D with no digits after it spoils the whole number.
  const value =
    exponent === "" ? 0 : double(Number(`${sign}0${whole}${fraction}e${exponentSign}0${exponent ?? ""}`)) + 0;
  const isWhole = fraction === "" && exponent === undefined;
  const fits =
    suffix === "%"
      ? isWhole && (value << 16) >> 16 === value
      : suffix !== "&" || (isWhole && (value | 0) === value);
  return { value: fits ? value : undefined, length: matched.length };
}

/** The number that a text without blanks starts with. */
function scanNumber(compact: string): Scanned {
  const withRadix = WITH_RADIX.exec(compact);
  return withRadix ? scanWithRadix(withRadix) : scanDecimal(DECIMAL.exec(compact) ?? []);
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

function valueOf(text: string): number {
  if (AS_IN_JAVASCRIPT.test(text)) return double(Number(text)) + 0;
  return scanNumber(text.replace(IGNORED, "")).value ?? raise(ErrorCode.TypeMismatch);
}

/** VAL: the number at the start of a text, or 0. It reads exponents, `&H` and `&O`, and ignores blanks. */
export function val(text: string): number {
  const whole = wholeNumberIn(text);
  return whole >= 0 ? whole : valueOf(text);
}

/** The number that a whole text is, as INPUT demands; undefined if anything else is in it. Empty is 0. */
export function parseNumber(text: string): number | undefined {
  const compact = text.replace(IGNORED, "");
  const { value, length } = scanNumber(compact);
  return length === compact.length ? value : undefined;
}

/** As `parseNumber`, for READ, to which a number that breaks a rule is a Type mismatch whatever follows it. */
export function parseDataNumber(text: string): number | undefined {
  const compact = text.replace(IGNORED, "");
  const { value = raise(ErrorCode.TypeMismatch), length } = scanNumber(compact);
  return length === compact.length ? value : undefined;
}
