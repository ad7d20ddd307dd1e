import type { Span } from "../diagnostic.js";

export type NumericType = "integer" | "long" | "single" | "double";

export interface FixedStringType {
  readonly kind: "fixedString";
  readonly length: number;
}

/** The comments that belong to a declaration, without their `'` or REM. */
export interface Comments {
  readonly leading: readonly string[];
  readonly trailing?: string;
}

export interface RecordField {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  readonly comments?: Comments;
}

export interface RecordType {
  readonly kind: "record";
  readonly name: string;
  readonly fields: readonly RecordField[];
  readonly size: number;
  readonly span: Span;
  readonly comments?: Comments;
}

export type Type = NumericType | "string" | FixedStringType | RecordType;

export function isNumeric(type: Type): type is NumericType {
  return typeof type === "string" && type !== "string";
}

export function isIntegral(type: Type): type is "integer" | "long" {
  return type === "integer" || type === "long";
}

export function isRecord(type: Type): type is RecordType {
  return typeof type === "object" && type.kind === "record";
}

export function isFixedString(type: Type): type is FixedStringType {
  return typeof type === "object" && type.kind === "fixedString";
}

export function isText(type: Type): type is "string" | FixedStringType {
  return type === "string" || isFixedString(type);
}

const SIZES = { integer: 2, long: 4, single: 4, double: 8, string: 4 } as const;

/** Bytes that a value takes in memory; for a string, those of its descriptor. */
export function sizeOf(type: Type): number {
  if (typeof type === "string") return SIZES[type];
  return type.kind === "record" ? type.size : type.length;
}
