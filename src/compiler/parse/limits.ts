import type { Span } from "../diagnostic.js";
import { Refusal } from "./refusal.js";

// Each is far past what QuickBASIC had room for, and low enough that no later phase runs out of stack on it.

/** Blocks within blocks, parentheses within parentheses, or records within records. */
export const MAX_NESTING = 100;
/** Operators in one expression, or ELSEIF arms of IFs within one another. */
export const MAX_CHAIN = 1000;
/** Operators in a row other than `+`, each of which may become a call around those before it. */
export const MAX_ROW = 300;
/** Items of one statement other than DATA, which may all become the arguments of one call. */
export const MAX_LIST = 1000;
/** Variables in a COMMON block, which CHAIN hands over in one call. */
export const MAX_COMMON = 10_000;
export const MAX_PARAMETERS = 255;
export const MAX_INCLUDE_DEPTH = 16;
/** Characters that one module may include in all, counting a file each time. */
export const MAX_INCLUDED_TEXT = 8_000_000;
/** Reading stops here, since later errors mostly follow from earlier ones. */
export const MAX_ERRORS = 100;

export const TOO_DEEP = {
  code: "syntax-limit",
  message: "Blocks, ELSEIF arms and operators lie too deep within one another",
  hint: "Split the longest IF or expression into parts.",
} as const;

export function pastLimit(what: string, limit: number, span?: Span): Refusal {
  return new Refusal("syntax-limit", `Too many ${what}: the limit is ${limit}`, "Split it into parts.", span);
}
