import { str, strDouble, strLong } from "../values/number-text.js";
import { int } from "../values/numbers.js";

/** A number that is not printed as an INTEGER or a SINGLE. */
export interface TypedNumber {
  readonly kind: "long" | "double";
  readonly value: number;
}

/** A comma, TAB or SPC. */
export interface Spacing {
  readonly kind: "zone" | "tab" | "spc";
  readonly value: number;
}

export interface Formatted {
  readonly kind: "using";
  readonly format: string;
  readonly items: readonly PrintItem[];
}

/** Something in a PRINT list. A plain number is printed as an INTEGER or a SINGLE. */
export type PrintItem = string | number | TypedNumber | Spacing | Formatted;

/** A comma in a PRINT list: moves to the next zone of 14 columns. */
export const ZONE: Spacing = { kind: "zone", value: 0 };

/** Prints a number as a LONG: all of its digits. */
export function asLong(value: number): TypedNumber {
  return { kind: "long", value };
}

/** Prints a number as a DOUBLE: up to 16 digits. */
export function asDouble(value: number): TypedNumber {
  return { kind: "double", value };
}

/** TAB: moves to a column (the first is 1), on the next line if the cursor is past it. */
export function tab(column: number): Spacing {
  return { kind: "tab", value: Math.max(int(column), 1) };
}

/** SPC: prints blanks. */
export function spc(count: number): Spacing {
  return { kind: "spc", value: Math.max(int(count), 0) };
}

/** PRINT USING: the items, laid out by a format such as `"$$#,###.##"` or `"\  \"`. */
export function using(format: string, ...items: PrintItem[]): Formatted {
  return { kind: "using", format, items };
}

export type Value = string | number | TypedNumber;

export function isValue(item: PrintItem): item is Value {
  return typeof item !== "object" || item.kind === "long" || item.kind === "double";
}

/** What STR$ gives for a number in a PRINT list. */
export function numberText(item: number | TypedNumber): string {
  if (typeof item === "number") return str(item);
  return item.kind === "long" ? strLong(item.value) : strDouble(item.value);
}
