const BSAVE_MARK = 0xfd;
const HEADER_BYTES = 7;

/** Where a file's data lies: after a BSAVE header, or in the whole of a file that PUT # wrote. */
export interface Body {
  readonly start: number;
  readonly length: number;
  /** The linear address that BSAVE copied from. */
  readonly address: number | undefined;
}

export function bodyOf(file: Uint8Array): Body {
  if (file[0] !== BSAVE_MARK || file.length < HEADER_BYTES)
    return { start: 0, length: file.length, address: undefined };
  const length = Math.min(wordAt(file, 5), file.length - HEADER_BYTES);
  return { start: HEADER_BYTES, length, address: wordAt(file, 1) * 16 + wordAt(file, 3) };
}

export function wordAt(bytes: Uint8Array, offset: number): number {
  return bytes[offset] | (bytes[offset + 1] << 8);
}
