import { ErrorCode, raise } from "../../core/errors.js";
import { parseDataNumber } from "./number-parsing.js";
import { convert, type NumberType } from "./numbers.js";

/** An unquoted item whose spelling matters if it is read as a string. */
export interface BareItem {
  readonly text: string;
}

export type DataItem = number | string | BareItem;

/** An unquoted DATA item, such as `007` or `&HFF`, that may be read as a number or as it is spelled. */
export function bare(text: string): BareItem {
  return { text };
}

/** A program's DATA statements: groups of rows, each group under the label that RESTORE knows it by. */
export class DataTable<Label extends string = string> {
  private readonly items: DataItem[] = [];
  private readonly starts = new Map<string, number>();
  private next = 0;

  constructor(groups: Readonly<Record<Label, readonly (readonly DataItem[])[]>>) {
    for (const [label, rows] of Object.entries<readonly (readonly DataItem[])[]>(groups)) {
      this.starts.set(label, this.items.length);
      for (const row of rows) for (const item of row) this.items.push(item);
    }
  }

  /** READ into a number. An item that does not fit raises an error and stays the next one. */
  readNumber(type: NumberType = "single"): number {
    const item = this.peek();
    const value =
      typeof item === "number" ? item : typeof item === "string" ? undefined : parseDataNumber(item.text);
    const converted = convert(
      value ?? raise(ErrorCode.SyntaxError, "the next DATA item is not a number"),
      type,
    );
    this.next++;
    return converted;
  }

  /** READ into a string. */
  readString(): string {
    const item = this.peek();
    this.next++;
    return typeof item === "object" ? item.text : String(item);
  }

  /** RESTORE: goes back to the first item, or to the first one of a group. */
  restore(label?: Label): void {
    this.next = label === undefined ? 0 : (this.starts.get(label) ?? raise(ErrorCode.LabelNotDefined));
  }

  private peek(): DataItem {
    return this.next < this.items.length ? this.items[this.next] : raise(ErrorCode.OutOfData);
  }
}
