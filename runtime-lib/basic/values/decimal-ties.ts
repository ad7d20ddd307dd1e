// BASIC finds a DOUBLE's digits by scaling it to a fraction with 64 bits, adding just under half of the 16th digit, and
// cutting off the rest. So a value that lies exactly halfway, as many a SINGLE does, mostly goes down, but not always.

const ALMOST_HALF_A_DIGIT = 922n;
/** Enough binary places to hold every factor and product exactly. */
const PLACES = 256n;

/** Rounds to 64 significant bits, halves to even. */
function toExtended(bits: bigint): bigint {
  const excess = BigInt(bits.toString(2).length - 64);
  return ((bits + (1n << (excess - 1n)) - 1n + ((bits >> excess) & 1n)) >> excess) << excess;
}

/** Whether a number with `point` digits before its point has exactly 17 digits, the last a 5, and loses that 5. */
export function isTieRoundedDown(magnitude: number, point: number): boolean {
  if (point > 16 || (magnitude * 2 ** (17 - point)) % 2 !== 1) return false;
  const value = BigInt(magnitude * 2 ** Number(PLACES));
  const power = 10n ** BigInt(Math.abs(point));
  const scale = toExtended(point > 0 ? (1n << PLACES) / power : power << PLACES);
  const fraction = toExtended(value * scale) + (ALMOST_HALF_A_DIGIT << (2n * PLACES - 64n));
  const digits = (fraction * 10n ** 16n) >> (2n * PLACES);
  return digits === (value * 10n ** BigInt(16 - point)) >> PLACES;
}
