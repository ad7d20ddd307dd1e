/** A copy of all that decides what is seen. Only the video card reads its fields. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** A byte for each pixel, or two for each cell of a text screen. */
  readonly contents: Uint8Array;
  /** RGBA, with red in the lowest byte, for each value of a pixel. */
  readonly colors: Int32Array;
  /** The colours of each row of pixels, where they change down the screen. */
  readonly rowColors: readonly Int32Array[] | undefined;
  /** Only on a text screen. */
  readonly font: Uint8Array | undefined;
  readonly cellHeight: number;
  /** How many scan lines a text screen is scrolled up. */
  readonly firstLine: number;
  readonly blinks: boolean;
  /** Its column, its row, and its first and last scan line in that cell; empty if it is hidden. */
  readonly cursor: readonly number[];
}

function sameWords(first: ArrayBufferView | undefined, second: ArrayBufferView | undefined): boolean {
  if (!first || !second || first.byteLength !== second.byteLength) return first === second;
  const a = new DataView(first.buffer);
  const b = new DataView(second.buffer);
  const lastWord = first.byteLength - 4;
  for (let at = 0; at < lastWord; at += 4) if (a.getInt32(at, true) !== b.getInt32(at, true)) return false;
  return lastWord < 0 || a.getInt32(lastWord) === b.getInt32(lastWord);
}

export function sameFrame(a: Frame, b: Frame): boolean {
  const shapeOf = (frame: Frame): string =>
    [frame.width, frame.height, frame.cellHeight, frame.firstLine, frame.blinks, frame.cursor].join();
  return (
    shapeOf(a) === shapeOf(b) &&
    sameWords(a.colors, b.colors) &&
    (a.rowColors ?? b.rowColors ?? []).every((_, row) => sameWords(a.rowColors?.[row], b.rowColors?.[row])) &&
    sameWords(a.contents, b.contents) &&
    sameWords(a.font, b.font)
  );
}
