// What the author may have meant by a variable that is never assigned, or never read.
import type { Variable } from "../../model/symbols.js";

/** Most short names are one letter from another. */
const SHORTEST_MISSPELT = 4;
/** `score1` and `score2`, or `shipx` and `shipy`, are meant to differ. */
const SERIES = /^(?:\d*|[xyz]*)$/;

/** Whether one letter is added, dropped or changed, or two are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || Math.max(a.length, b.length) < SHORTEST_MISSPELT) return false;
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [left, right] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  if (SERIES.test(left + right)) return false;
  return Math.max(left.length, right.length) === 1 || (left.length === 2 && left[1] + left[0] === right);
}

/** Among variables in sight: one of the same name and another type, or else one that is a slip of the hand away. */
export function nearSpelling(suspect: Variable, others: readonly Variable[]): Variable | undefined {
  const name = suspect.name.toLowerCase();
  const alike = others.filter((other) => !other.array === !suspect.array);
  return (
    alike.find((other) => name.length > 1 && other.name.toLowerCase() === name) ??
    alike.find((other) => isOneSlipApart(name, other.name.toLowerCase()))
  );
}
