// Method 1, "Shrinking": LZW that forgets its leaves when it is full. See section 5.1 of PKWARE's APPNOTE.TXT.
import { BitReader } from "./bit-reader.js";

const [NARROWEST, WIDEST] = [9, 13];
const CODES = 1 << WIDEST;
const CONTROL = 256;
const [WIDEN, FORGET_LEAVES] = [1, 2];
const FREE = -1;
/** Packers forget only when their table is full. Doing it without end would make unpacking slow. */
const FEWEST_BYTES_BETWEEN_FORGETTING = 128;

class Strings {
  readonly #prefixes = new Int16Array(CODES).fill(FREE);
  readonly #lastBytes = Uint8Array.from({ length: CODES }, (_, code) => code);
  readonly #spelling = new Uint8Array(CODES);
  #next = CONTROL + 1;

  /** Spells `code`, and adds the string that is `previous` with the first byte of that. */
  follow(previous: number, previousFirst: number, code: number): Uint8Array {
    while (this.#next < CODES && this.#prefixes[this.#next] !== FREE) this.#next++;
    if (this.#next === CODES) return this.spell(code);
    // The new string may be the very one that `code` stands for.
    this.#prefixes[this.#next] = previous;
    this.#lastBytes[this.#next] = previousFirst;
    const bytes = this.spell(code);
    this.#lastBytes[this.#next] = bytes[0];
    return bytes;
  }

  spell(code: number): Uint8Array {
    for (let start = CODES - 1; start >= 0 && code !== FREE; start--, code = this.#prefixes[code]) {
      this.#spelling[start] = this.#lastBytes[code];
      if (code < CONTROL) return this.#spelling.subarray(start);
    }
    throw new Error("it has a code that stands for nothing");
  }

  forgetLeaves(): void {
    const isPrefix = new Uint8Array(CODES);
    for (const prefix of this.#prefixes) if (prefix !== FREE) isPrefix[prefix] = 1;
    for (let code = CONTROL + 1; code < CODES; code++) if (!isPrefix[code]) this.#prefixes[code] = FREE;
    this.#next = CONTROL + 1;
  }
}

export function unshrink(packed: Uint8Array, size: number): Uint8Array {
  const [input, strings, output] = [new BitReader(packed), new Strings(), new Uint8Array(size)];
  let [width, previous, previousStart, timesForgotten] = [NARROWEST, FREE, 0, 0];
  for (let at = 0; at < size;) {
    const code = input.bits(width);
    if (code === CONTROL) {
      const command = input.bits(width);
      const mayForget = timesForgotten * FEWEST_BYTES_BETWEEN_FORGETTING <= at;
      if (command === WIDEN && width < WIDEST) width++;
      else if (command === FORGET_LEAVES && mayForget) {
        timesForgotten++;
        strings.forgetLeaves();
      } else throw new Error("it has a wrong control code");
      continue;
    }
    const bytes = at === 0 ? strings.spell(code) : strings.follow(previous, output[previousStart], code);
    output.set(bytes.subarray(0, size - at), at);
    [previous, previousStart, at] = [code, at, at + bytes.length];
  }
  return output;
}
