// Overflow in FOR loops.
import { int, long, within, wrapInt } from "./numbers.js";

/** Stands after a FOR whose limit may be at the edge of its type, and raises the Overflow of its last NEXT. */
export function checkCounter(counter: number, type: "integer" | "long" = "integer"): void {
  if (type === "integer") int(counter);
  else long(counter);
}

/** How often the body of a FOR runs, before rounding down. */
export function loopPasses(start: number, limit: number, step: number): number {
  return (limit - start) / step + 1;
}

/** The limit and step of a FOR whose head may fail under ON ERROR. A head that fails leaves them as they were. */
export class ForHead {
  step = 0;
  /** How often the body runs, if nothing in it interferes. */
  passes = 0;
  private limit = 0;
  private hasFailed = false;

  /** Takes the values of the head, and gives the counter's first. */
  set(start: number, limit: number, step = 1): number {
    this.limit = limit;
    this.step = step;
    this.passes = step === 0 ? 0 : loopPasses(start, limit, step);
    return start;
  }

  /** RESUME NEXT after a failed head, which goes into the body untested. Gives the counter back. */
  skip(counter: number): number {
    this.hasFailed = true;
    return counter;
  }

  /** Whether the body is to run with this counter. */
  admits(counter: number): boolean {
    if (!this.hasFailed) return within(counter, this.limit, this.step);
    this.hasFailed = false;
    return true;
  }
}

export function forHead(): ForHead {
  return new ForHead();
}

/** The NEXT of an INTEGER loop with a STEP, which stores a sum that does not fit, wrapped, before it raises Overflow. */
export function checkNext(sum: number, wrap: () => void): number {
  if (wrapInt(sum) !== sum) wrap();
  return int(sum);
}
