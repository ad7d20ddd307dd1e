import type { Narrowed } from "./types.js";

/** What TypeScript may believe at one point of a function. */
export interface Narrowing {
  readonly narrowed: Narrowed;
  readonly reachable: boolean;
}

export interface Branches {
  readonly whenTrue: Narrowing;
  readonly whenFalse: Narrowing;
}

export const START: Narrowing = { narrowed: new Map(), reachable: true };
export const UNREACHABLE: Narrowing = { narrowed: START.narrowed, reachable: false };

export function narrow(
  narrowing: Narrowing,
  reference: string | undefined,
  type: string | undefined,
): Narrowing {
  if (reference === undefined || type === undefined || narrowing.narrowed.has(reference)) return narrowing;
  return { narrowed: new Map(narrowing.narrowed).set(reference, type), reachable: narrowing.reachable };
}

export function narrowAll(narrowing: Narrowing, references: Narrowed | undefined): Narrowing {
  if (!references?.size) return narrowing;
  return { narrowed: new Map([...narrowing.narrowed, ...references]), reachable: narrowing.reachable };
}

export function forget(narrowing: Narrowing, reference: string | undefined): Narrowing {
  if (reference === undefined || !narrowing.narrowed.has(reference)) return narrowing;
  const narrowed = new Map(narrowing.narrowed);
  narrowed.delete(reference);
  return { narrowed, reachable: narrowing.reachable };
}

/** Where two paths meet, a reference is narrow only if it was so on both. */
export function join(a: Narrowing, b: Narrowing): Narrowing {
  if (a === b || b === UNREACHABLE) return a;
  if (a === UNREACHABLE) return b;
  if (a.reachable !== b.reachable) return a.reachable ? a : b;
  if (a.narrowed.size === 0) return a;
  if (b.narrowed.size === 0) return b;
  const narrowed = new Map([...a.narrowed].filter(([reference]) => b.narrowed.has(reference)));
  return { narrowed, reachable: a.reachable };
}
