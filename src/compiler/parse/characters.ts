import type { SimpleType } from "./syntax.js";

export const TAB = 9;
export const LINE_FEED = 10;
const FORM_FEED = 12;
export const SPACE = 32;
export const QUOTE = 34;
export const HASH = 35;
export const DOLLAR = 36;
export const AMPERSAND = 38;
export const APOSTROPHE = 39;
export const DOT = 46;
export const UNDERSCORE = 95;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isLetter(code: number): boolean {
  return (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}

export function isNamePart(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === DOT || code === UNDERSCORE;
}

export function isBlank(code: number): boolean {
  return code === SPACE || code === TAB || code === FORM_FEED;
}

/** The type that `%`, `&`, `!`, `#` or `$` stands for. */
export function suffixType(code: number): SimpleType | undefined {
  switch (code) {
    case 37:
      return "integer";
    case AMPERSAND:
      return "long";
    case 33:
      return "single";
    case HASH:
      return "double";
    case DOLLAR:
      return "string";
    default:
      return undefined;
  }
}
