/** Thrown to leave every function in between. It is not a failure, and no ON ERROR handler sees it. */
export class Signal extends Error {}

export class End extends Signal {}

/** END, STOP and SYSTEM: stops the program. */
export function end(): never {
  throw new End();
}
