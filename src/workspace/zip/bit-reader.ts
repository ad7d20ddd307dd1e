/** Reads the bits of each byte from the lowest up, as all of PKZIP's methods store them. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #position = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  bit(): number {
    const index = this.#position >>> 3;
    if (index >= this.#bytes.length) throw new Error("its data is cut short");
    return (this.#bytes[index] >> (this.#position++ & 7)) & 1;
  }

  bits(count: number): number {
    let value = 0;
    for (let place = 0; place < count; place++) value |= this.bit() << place;
    return value;
  }
}
