import { isRecord, type RecordType, type Type } from "../model/types.js";

const counts = new WeakMap<RecordType, number>();

/** How many fields a value has, with those of the records within it. Its memory here grows with that, not its size. */
export function fieldCountOf(type: Type): number {
  if (!isRecord(type)) return 0;
  const count = counts.get(type) ?? type.fields.reduce((sum, field) => sum + 1 + fieldCountOf(field.type), 0);
  counts.set(type, count);
  return count;
}
