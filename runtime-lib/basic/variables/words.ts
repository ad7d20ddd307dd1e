// A record, an array or a slice of one, seen as the row of INTEGERs that CALL INTERRUPT takes it for.
import { BasicArray, bytesOf } from "../arrays/index.js";
import {
  type Layout,
  loadRecord,
  type RecordLayout,
  recordLayout,
  storeValue,
  viewOf,
} from "../values/layout.js";
import { wrapInt } from "../values/numbers.js";
import { sliceOf } from "./addresses.js";

/** Such a record has INTEGERs, and perhaps fixed-length strings for their halves. */
function layoutOf(record: object): RecordLayout {
  const layoutOfValue = (value: unknown): Layout =>
    typeof value === "number"
      ? "integer"
      : typeof value === "string"
        ? value.length
        : layoutOf(value as object);
  const fields = Object.entries(record).map(([name, value]) => [name, layoutOfValue(value)] as const);
  return recordLayout<object>(() => record, Object.fromEntries(fields));
}

function withBytes<Result>(holder: object, use: (view: DataView) => Result): Result {
  if (holder instanceof BasicArray || ("array" in holder && holder.array instanceof BasicArray)) {
    return use(viewOf(bytesOf(sliceOf(holder))));
  }
  const layout = layoutOf(holder);
  const view = new DataView(new ArrayBuffer(layout.size));
  storeValue(view, 0, layout, holder);
  const result = use(view);
  loadRecord(view, 0, layout, holder);
  return result;
}

/** The usual record needs no detour through bytes, which matters to loops that poll the mouse. */
function isAllNumbers(holder: object): holder is Record<string, number> {
  return Object.values(holder).every((value) => typeof value === "number");
}

/** The first so many words, or as many as there are. */
export function readWords(holder: object, count: number): number[] {
  if (isAllNumbers(holder)) return Object.values(holder).slice(0, count);
  return withBytes(holder, (view) =>
    Array.from({ length: Math.min(count, view.byteLength >> 1) }, (_, index) =>
      view.getInt16(index * 2, true),
    ),
  );
}

/** Stores as many of the words as there is room for. */
export function writeWords(holder: object, words: readonly number[]): void {
  if (isAllNumbers(holder)) {
    Object.keys(holder)
      .slice(0, words.length)
      .forEach((name, index) => (holder[name] = wrapInt(words[index])));
  } else {
    withBytes(holder, (view) =>
      words.slice(0, view.byteLength >> 1).forEach((word, index) => view.setInt16(index * 2, word, true)),
    );
  }
}
