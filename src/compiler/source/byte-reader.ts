/** A binary program that breaks its format's rules. `decodeSource` adds the file's name. */
export class FormatError extends Error {}

/** Reads little-endian fields in order, and never past the end. */
export class ByteReader {
  private readonly bytes: Uint8Array;
  position: number;

  constructor(bytes: Uint8Array, position = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  get remaining(): number {
    return this.bytes.length - this.position;
  }

  peek(ahead = 0): number | undefined {
    return this.bytes[this.position + ahead];
  }

  byte(): number {
    return this.bytes[this.advance(1)];
  }

  word(): number {
    return this.byte() | (this.byte() << 8);
  }

  take(length: number): Uint8Array {
    const start = this.advance(length);
    return this.bytes.subarray(start, start + length);
  }

  view(length: number): DataView {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset + this.advance(length), length);
  }

  /** One character for each byte. The code page is applied to the finished listing. */
  text(length: number): string {
    let text = "";
    for (const byte of this.take(length)) text += String.fromCharCode(byte);
    return text;
  }

  private advance(length: number): number {
    if (length < 0 || length > this.remaining) throw new FormatError("it is cut short");
    this.position += length;
    return this.position - length;
  }
}
