import { ErrorCode, raise } from "../../core/errors.js";

/** Memory lent to a variable. */
export interface Block {
  readonly address: number;
  readonly size: number;
  lastUse: number;
  /** Gives the variable its own storage back. */
  readonly moveOut: () => void;
}

/** A statement may hold this many addresses at once, so these blocks are the last to be taken back. */
const RECENT_USES = 8;

/**
 * Lends a range of memory to variables whose address is taken. Nothing says when a local variable dies, so when the
 * range is full some move out again, which changes their address but not their value.
 */
export class Heap {
  private readonly start: number;
  private readonly unit: number;
  /** For each unit, 1 if it is lent. */
  private readonly taken: Uint8Array;
  private readonly blocks = new Set<Block>();
  /** The blocks that DOS has given out, by address. They are never taken back. */
  private readonly reserved = new Map<number, Block>();
  private searchFrom = 0;
  private uses = 0;

  constructor(start: number, end: number, unit: number) {
    this.start = start;
    this.unit = unit;
    this.taken = new Uint8Array((end - start) / unit);
  }

  allocate(size: number, moveOut: () => void): Block {
    const block = this.borrow(size, moveOut);
    this.blocks.add(block);
    this.use(block);
    return block;
  }

  /** A block that is not taken back before `giveBack`. */
  borrow(size: number, moveOut = (): void => {}): Block {
    const units = Math.ceil(Math.max(size, 1) / this.unit);
    if (units > this.taken.length)
      raise(ErrorCode.OutOfMemory, `${size} bytes are too many to have an address`);
    let first = this.findRoom(units, this.searchFrom) ?? this.findRoom(units, 0);
    while (first === undefined) {
      if (this.blocks.size === 0)
        raise(ErrorCode.OutOfMemory, `there is no room for ${size} bytes with an address`);
      this.evictSome();
      first = this.findRoom(units, 0);
    }
    this.searchFrom = first + units;
    this.mark(first, first + units, 1);
    return { address: this.start + first * this.unit, size: units * this.unit, lastUse: 0, moveOut };
  }

  /** The address of a block that the program is asking for. */
  use(block: Block): number {
    block.lastUse = ++this.uses;
    return block.address;
  }

  free(block: Block): void {
    if (this.blocks.delete(block)) this.giveBack(block);
  }

  giveBack(block: Block): void {
    const first = (block.address - this.start) / this.unit;
    const end = first + block.size / this.unit;
    this.mark(first, end, 0);
    if (this.searchFrom === end) this.searchFrom = first;
  }

  /** The address of memory that stays where it is until `release`, if there is room without moving a variable. */
  reserve(size: number): number | undefined {
    if (Math.max(size, 1) > this.largestRoom()) return undefined;
    const block = this.borrow(size);
    this.reserved.set(block.address, block);
    return block.address;
  }

  /** Returns false if `reserve` did not give this address. */
  release(address: number): boolean {
    const block = this.reserved.get(address);
    if (!block) return false;
    this.giveBack(block);
    return this.reserved.delete(address);
  }

  largestRoom(): number {
    let [run, longest] = [0, 0];
    for (const isTaken of this.taken) longest = Math.max(longest, (run = isTaken ? 0 : run + 1));
    return longest * this.unit;
  }

  clear(): void {
    this.reserved.clear();
    for (const block of this.blocks) this.evict(block);
    this.taken.fill(0);
    this.searchFrom = 0;
  }

  /** Most blocks are an argument's one unit, for which `fill` is slow. */
  private mark(first: number, end: number, isTaken: number): void {
    for (let index = first; index < end; index++) this.taken[index] = isTaken;
  }

  private findRoom(units: number, from: number): number | undefined {
    let run = 0;
    for (let index = from; index < this.taken.length; index++) {
      run = this.taken[index] ? 0 : run + 1;
      if (run === units) return index + 1 - units;
    }
    return undefined;
  }

  private evict(block: Block): void {
    block.moveOut();
    this.free(block);
  }

  /**
   * Those used longest ago go first. The lower half is spared for as long as possible: it filled first, and so holds
   * the buffers and machine code whose addresses programs note once, at their start.
   */
  private evictSome(): void {
    const middle = this.start + (this.taken.length * this.unit) / 2;
    const rank = (block: Block): number =>
      this.uses - block.lastUse < RECENT_USES ? 2 : block.address < middle ? 1 : 0;
    const order = [...this.blocks].sort((a, b) => rank(a) - rank(b) || a.lastUse - b.lastUse);
    const candidates = order.filter((block) => rank(block) === rank(order[0]));
    for (const block of candidates.slice(0, Math.ceil(candidates.length / 2))) this.evict(block);
  }
}
