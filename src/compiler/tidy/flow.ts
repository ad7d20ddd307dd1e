import type { Narrowed } from "./types.js";

/** What TypeScript may believe at one point of a function. */
export interface Flow {
  readonly narrowed: Narrowed;
  readonly reachable: boolean;
}

export interface Branches {
  readonly whenTrue: Flow;
  readonly whenFalse: Flow;
}

export const START: Flow = { narrowed: new Map(), reachable: true };
export const UNREACHABLE: Flow = { narrowed: START.narrowed, reachable: false };

export function narrow(flow: Flow, reference: string | undefined, type: string | undefined): Flow {
  if (reference === undefined || type === undefined || flow.narrowed.has(reference)) return flow;
  return { narrowed: new Map(flow.narrowed).set(reference, type), reachable: flow.reachable };
}

export function narrowAll(flow: Flow, references: Narrowed | undefined): Flow {
  if (!references?.size) return flow;
  return { narrowed: new Map([...flow.narrowed, ...references]), reachable: flow.reachable };
}

export function forget(flow: Flow, reference: string | undefined): Flow {
  if (reference === undefined || !flow.narrowed.has(reference)) return flow;
  const narrowed = new Map(flow.narrowed);
  narrowed.delete(reference);
  return { narrowed, reachable: flow.reachable };
}

/** Where two paths meet, a reference is narrow only if it was so on both. */
export function join(a: Flow, b: Flow): Flow {
  if (a === b || b === UNREACHABLE) return a;
  if (a === UNREACHABLE) return b;
  if (a.reachable !== b.reachable) return a.reachable ? a : b;
  if (a.narrowed.size === 0) return a;
  if (b.narrowed.size === 0) return b;
  const narrowed = new Map([...a.narrowed].filter(([reference]) => b.narrowed.has(reference)));
  return { narrowed, reachable: a.reachable };
}
