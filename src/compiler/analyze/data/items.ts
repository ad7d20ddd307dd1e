import type { Module } from "../../model/program.js";
import type { DataGroup, DataItem, DataRow, Label } from "../../model/symbols.js";
import { isNumeric, type Type } from "../../model/types.js";
import { TYPE_RANGES } from "../range.js";
import { numberIn } from "../ranges/data.js";
import { forEachItem, type Reading } from "./readings.js";

/** What READ gives for an item before converting it, if it raises no error. */
function valueOf(item: DataItem, type: Type): number | string | undefined {
  if (!isNumeric(type)) return item.text;
  const value = numberIn(item) ?? NaN;
  const { low, high } = TYPE_RANGES[type];
  return value >= low && value <= high && !Object.is(value, -0) ? value : undefined;
}

/** A module's DATA, by the position of the pointer. */
export class DataItems {
  readonly all: { readonly item: DataItem; readonly row: DataRow; readonly opensRow: boolean }[] = [];
  readonly starts = new Map<DataGroup | undefined, number>([[undefined, 0]]);
  readonly labels = new Map<number, Label>();

  constructor({ data }: Module) {
    for (const group of data) {
      this.starts.set(group, this.all.length);
      if (group.label) this.labels.set(this.all.length, group.label);
      for (const row of group.rows)
        row.items.forEach((item, index) => this.all.push({ item, row, opensRow: index === 0 }));
    }
  }

  /** What a reading gets from this position on, if none of its READs fails. */
  valuesAt(start: number, { parts, count, mayMiscount }: Reading): (number | string)[] | undefined {
    if (mayMiscount || start + count > this.all.length) return undefined;
    const values: (number | string | undefined)[] = [];
    forEachItem(parts, ({ target }) =>
      values.push(valueOf(this.all[start + values.length].item, target.type)),
    );
    return values.every((value) => value !== undefined) ? values : undefined;
  }
}
