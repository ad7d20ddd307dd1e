// Text that came with a program has often been saved again on the way, by git or an editor. Its bytes are left as
// they are, and reading lines and items makes up for that. What the program writes itself is never repaired.

const [LF, CR] = [10, 13];
export const BYTE_ORDER_MARK: readonly number[] = [0xef, 0xbb, 0xbf];

/** Stretches of a file, as the ascending positions at which one starts, ends, the next starts, and so on. */
type Stretches = number[];

export interface ImportedText {
  /** Where an LF stands for CR LF. */
  readonly bareLineFeeds: Stretches;
  /** What followed a byte-order mark, with that mark. */
  readonly utf8: Stretches;
}

export function noImportedText(): ImportedText {
  return { bareLineFeeds: [], utf8: [] };
}

export function needsRepair({ bareLineFeeds, utf8 }: ImportedText): boolean {
  return bareLineFeeds.length + utf8.length > 0;
}

/** Of one of the program's own files. */
export function importedTextIn(bytes: Uint8Array): ImportedText {
  const hasMark = BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte);
  return {
    bareLineFeeds: !bytes.includes(CR) && bytes.includes(LF) ? [0, bytes.length] : [],
    utf8: hasMark ? [0, bytes.length] : [],
  };
}

/** How many edges lie at or before a position: an odd number, if it is in a stretch. */
function edgesUpTo(stretches: Stretches, position: number): number {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stretches[middle] <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function covers(stretches: Stretches, position: number): boolean {
  return edgesUpTo(stretches, position) % 2 === 1;
}

function cutOut(stretches: Stretches, start: number, end: number): void {
  const [first, last] = [edgesUpTo(stretches, start - 1), edgesUpTo(stretches, end)];
  stretches.splice(
    first,
    last - first,
    ...(first % 2 === 1 ? [start] : []),
    ...(last % 2 === 1 ? [end] : []),
  );
}

/** Notes that the program has written these bytes of a file. Only those that could be mistaken are kept apart. */
export function noteWritten(text: ImportedText, bytes: Uint8Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    if (bytes[at] === LF) cutOut(text.bareLineFeeds, at, at + 1);
    else if (bytes[at] > 127) cutOut(text.utf8, at, at + 1);
  }
}

export function noteTruncated({ bareLineFeeds, utf8 }: ImportedText, length: number): void {
  for (const stretches of [bareLineFeeds, utf8]) cutOut(stretches, length, Infinity);
}

/** Notes that another file, with `part` in it, has been copied to the end of this one. */
export function noteJoined(text: ImportedText, part: ImportedText, position: number): void {
  for (const edge of part.bareLineFeeds) text.bareLineFeeds.push(position + edge);
  for (const edge of part.utf8) text.utf8.push(position + edge);
}
