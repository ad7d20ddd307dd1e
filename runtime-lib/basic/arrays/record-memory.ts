// A record is an object, so its memory grows with its fields and not with its size in BASIC.
import { host } from "../../core/host.js";
import { ErrorCode, raise } from "../../core/errors.js";

/** The most fields that the records of one array may have together. More is "Out of memory". */
const MAX_ARRAY_FIELDS = 2 ** 24;
const FIELDS_PER_WATCH = 4096;

function fieldCountOf(record: object): number {
  let count = 0;
  for (const value of Object.values(record) as (object | string | number)[])
    count += typeof value === "object" ? 1 + fieldCountOf(value) : 1;
  return count;
}

/** Lets the host stop a program that is filling its memory. Very large records call it as they are made. */
export function watchMemory(): void {
  host.watchdog?.();
}

/** The elements of a new array of records. */
export function createRecords<T extends object>(create: () => T, count: number): T[] {
  const records = [create()];
  const fields = fieldCountOf(records[0]);
  if ((count - 1) * fields > MAX_ARRAY_FIELDS)
    raise(ErrorCode.OutOfMemory, `the records of an array may have ${MAX_ARRAY_FIELDS} fields in all`);
  const recordsPerWatch = Math.ceil(FIELDS_PER_WATCH / fields);
  while (records.length < count) if (records.push(create()) % recordsPerWatch === 0) watchMemory();
  return records;
}
