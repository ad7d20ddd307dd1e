import type { Place } from "../model/places.js";
import type { Routine } from "../model/program.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import type { Pacing } from "./pacing.js";
import { Does } from "./traits.js";

/** Which functions are `async`, and which hand on scenes. */
export class Waiting {
  /** Some error handler has to be awaited. */
  handlersWait = false;
  private readonly async = new Set<Place>();
  /** Places whose run, with every scene that follows, has to be awaited. */
  private readonly asyncRuns = new Set<Place>();
  private readonly scenic = new Set<Place>();

  constructor(
    private readonly census: Census,
    graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly pacing: Pacing,
  ) {
    graph.settle((unit) => {
      const before = this.async.size + this.asyncRuns.size + this.scenic.size;
      this.update(unit);
      return this.async.size + this.asyncRuns.size + this.scenic.size !== before;
    });
  }

  isAsync(place: Place): boolean {
    return this.async.has(place);
  }

  isAsyncRoutine(routine: Routine): boolean {
    const entry = this.census.entries.get(routine);
    // The porter's version of a missing procedure may have to wait.
    return entry === undefined || this.async.has(entry.place);
  }

  isAsyncRun(place: Place): boolean {
    return this.asyncRuns.has(place);
  }

  /** Whether a place may return a scene, so that it has to be run by the scene runner. */
  returnsScene(place: Place): boolean {
    return this.scenic.has(place);
  }

  private update(unit: Unit): void {
    const { place, tailJumps } = unit;
    const isEntry = place.role === "entry";
    if (!isEntry && tailJumps.some(({ via, place: next }) => via === "scene" || this.scenic.has(next))) {
      this.scenic.add(place);
    }
    if (!this.async.has(place) && this.awaits(unit)) this.async.add(place);
    // The scene runner paces a cycle of scenes as any other visible loop is paced.
    const isSeen =
      this.census.traps.size > 0 || this.effects.ofPlace(place).traits & (Does.draw | Does.poll | Does.peek);
    const runAwaits = this.async.has(place) || tailJumps.some(({ place: next }) => this.asyncRuns.has(next));
    if (runAwaits || (this.scenic.has(place) && isSeen)) this.asyncRuns.add(place);
    this.handlersWait ||= this.asyncRuns.has(place) && this.census.handlers.has(place);
  }

  private awaits(unit: Unit): boolean {
    const { place, routine, traits, calls, entered, tailJumps } = unit;
    const isEntry = place.role === "entry";
    if (traits & Does.wait || this.pacing.awaiting.has(unit)) return true;
    if ((place.waits || (isEntry && routine.kind === "main")) && this.pacing.checking.has(unit)) return true;
    return (
      (traits & Does.attempt && this.handlersWait) ||
      calls.some((site) => this.isAsyncRoutine(site.routine)) ||
      entered.some((next) => this.asyncRuns.has(next)) ||
      tailJumps.some(({ via, place: next }) =>
        isEntry ? this.asyncRuns.has(next) : via === "call" && this.async.has(next),
      )
    );
  }
}
