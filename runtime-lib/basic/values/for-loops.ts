// Overflow and rounding in FOR loops.
import { binade, sum, toExtended } from "./extended.js";
import { int, long, single, within, wrapInt } from "./numbers.js";

/** Stands after a FOR whose limit may be at the edge of its type, and raises the Overflow of its last NEXT. */
export function checkCounter(counter: number, type: "integer" | "long" = "integer"): void {
  if (type === "integer") int(counter);
  else long(counter);
}

/**
 * The NEXT of a SINGLE counter. QBasic compares the sum with the limit before it rounds it, so `0 TO .5 STEP .1` makes
 * five passes. A sum that only rounding would bring back to the limit is given as it is, to end the loop.
 */
export function nextSingle(counter: number, step: number, limit: number): number {
  const exact = counter + step;
  const rounded = single(exact);
  return rounded !== limit || within(exact, limit, step) ? rounded : exact;
}

/** The same for a DOUBLE counter, whose sum has 64 bits. One that ends the loop so is given a last bit too many. */
export function nextDouble(counter: number, step: number, limit: number): number {
  if (counter + step !== limit) return counter + step;
  const [, lost] = toExtended(sum([counter, 0], [step, 0]));
  return lost * step > 0 ? limit + Math.sign(step) * binade(limit) * Number.EPSILON : limit;
}

/** How often the body of a FOR runs, before rounding down. */
export function loopPasses(start: number, limit: number, step: number): number {
  return (limit - start) / step + 1;
}

/** The limit and step of a FOR whose head may fail under ON ERROR. A head that fails leaves them as they were. */
export class ForHead {
  limit = 0;
  step = 0;
  /** How often the body runs, if nothing in it interferes. */
  passes = 0;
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
export function checkNext(next: number, wrap: () => void): number {
  if (wrapInt(next) !== next) wrap();
  return int(next);
}
