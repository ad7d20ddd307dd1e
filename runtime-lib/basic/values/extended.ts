// QBasic's intermediate results have a mantissa of 64 bits. Here one is the sum of two doubles.

export type Extended = readonly [high: number, low: number];

function exactSum(a: number, b: number): Extended {
  const high = a + b;
  const part = high - a;
  return [high, a - (high - part) + (b - part)];
}

/** The leading 26 bits, so that products of such halves are exact. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

function exactProduct(a: number, b: number): Extended {
  const [high, a1, b1] = [a * b, upperHalf(a), upperHalf(b)];
  const [a2, b2] = [a - a1, b - b1];
  return [high, a1 * b1 - high + a1 * b2 + a2 * b1 + a2 * b2];
}

// These keep about 104 bits, and leave the rounding to `toExtended`.

export const negation = ([high, low]: Extended): Extended => [-high, -low];

export function sum(a: Extended, b: Extended): Extended {
  const [high, low] = exactSum(a[0], b[0]);
  return exactSum(high, low + (a[1] + b[1]));
}

export function product(a: Extended, b: Extended): Extended {
  const [high, low] = exactProduct(a[0], b[0]);
  return exactSum(high, low + (a[0] * b[1] + a[1] * b[0]));
}

export function quotient(a: Extended, b: Extended): Extended {
  const first = a[0] / b[0];
  return exactSum(first, sum(a, product(b, [-first, 0]))[0] / b[0]);
}

export function squareRoot(a: Extended): Extended {
  const first = Math.sqrt(a[0]);
  return first === 0 ? a : exactSum(first, sum(a, exactProduct(-first, first))[0] / (2 * first));
}

const bits = new DataView(new ArrayBuffer(8));

/** The largest power of two that is no greater than the size of a number. */
export function binade(value: number): number {
  bits.setFloat64(0, value);
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Rounds to 64 bits, halves to even. */
export function toExtended([high, low]: Extended): Extended {
  const power = binade(high);
  const isBelowPower = Math.abs(high) === power && high * low < 0;
  // Adding this leaves no bits below the 64th, so the processor rounds them off.
  const rounder = (isBelowPower ? power / 2 : power) * 1.5 * 2 ** -11;
  return [high, low + rounder - rounder];
}

const LN2 = toExtended([Math.LN2, 2.3190468138462996e-17]);
const SERIES_TERMS = 16;

/** Rounds the exponent's share and the mantissa's apart, as QBasic does. */
export function logarithm(value: Extended): Extended {
  const exponent = Math.round(Math.log2(value[0]));
  const mantissa = product(value, [2 ** -exponent, 0]);
  const ratio = quotient(sum(mantissa, [-1, 0]), sum(mantissa, [1, 0]));
  const square = product(ratio, ratio);
  let series: Extended = [0, 0];
  for (let term = SERIES_TERMS; term >= 0; term--) {
    series = sum(product(series, square), quotient([2, 0], [2 * term + 1, 0]));
  }
  return sum(toExtended(product(LN2, [exponent, 0])), toExtended(product(ratio, series)));
}
