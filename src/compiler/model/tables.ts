// Constant tables, which take the place of DATA that is read in known slices.
import type { Builtin } from "../dialects/builtin.js";
import type { Span } from "../diagnostic.js";
import type { Location } from "./expressions.js";
import type { Variable } from "./symbols.js";
import type { Comments } from "./types.js";

export type TableShape =
  | { readonly kind: "item" }
  | { readonly kind: "list"; readonly length: number; readonly of: TableShape }
  | { readonly kind: "record"; readonly fields: readonly { target: Location; shape: TableShape }[] };

export interface TableItem {
  readonly value: number | string;
  readonly radix?: 16;
  /** Those of the DATA statement that it opens. */
  readonly comments?: Comments;
}

export interface Table {
  readonly name: string;
  /** The array whose place it takes. */
  readonly array?: Variable;
  readonly shape: TableShape;
  /** In the order of reading. */
  readonly items: readonly TableItem[];
  readonly span: Span;
}

/** A pure function that gives an item. It takes an index for each list on the way there. */
export interface TableLookup extends Builtin {
  readonly table: Table;
  /** Which field it takes of each record on the way. */
  readonly fields: readonly number[];
}

export const isTableLookup = (builtin: Builtin): builtin is TableLookup => "table" in builtin;

export const linesOf = ({ leading, trailing }: Comments): string[] => [...leading, trailing ?? []].flat();
