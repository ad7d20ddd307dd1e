import { Signal } from "../../core/signals.js";

/** A place in the program: it runs, and returns the place to go next, or nothing to stop. */
export type Scene = () => Scene | undefined | void | Promise<Scene | undefined | void>;

/** Carries on with a scene, in the nearest `gosub` or in the main program. */
export class Jump extends Signal {
  readonly scene: Scene;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
  }
}

/** Leaves the running procedures and carries on with a scene of the main program. */
export function jumpTo(scene: Scene): never {
  throw new Jump(scene);
}

/** Runs scenes until one returns nothing, awaiting `between` before each further one. */
export async function stepScenes(first: Scene, between?: () => Promise<void> | void): Promise<void> {
  for (let scene = first; ;) {
    const result = scene();
    const next = result instanceof Promise ? await result : result;
    if (!next) return;
    scene = next;
    const pause = between?.();
    if (pause) await pause;
  }
}
