/** A hash of 64 bits that tells changes apart. It is no defence against forgery. */
export class Digest {
  private low = 0x811c9dc5;
  private high = 0x9e3779b9;

  add(numbers: ArrayLike<number>): this {
    let { low, high } = this;
    for (let at = 0; at < numbers.length; at++) {
      low = Math.imul(low ^ numbers[at], 0x01000193);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x5bd1e995);
      high ^= high >>> 13;
    }
    [this.low, this.high] = [low, high];
    return this;
  }

  addText(text: string): this {
    return this.add(new TextEncoder().encode(text));
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

const LONGEST_EXCERPT = 2000;

/** Stands for a text of any length: its start, and a hash of the rest. */
export class Excerpt {
  length = 0;
  private start = "";
  private readonly rest = new Digest();

  add(text: string): this {
    const room = LONGEST_EXCERPT - this.start.length;
    this.start += text.slice(0, room);
    if (text.length > room) this.rest.addText(text.slice(room));
    this.length += text.length;
    return this;
  }

  toString(): string {
    const more = this.length - this.start.length;
    return more === 0 ? this.start : `${this.start}… (${more} more, ${this.rest.toString()})`;
  }
}
