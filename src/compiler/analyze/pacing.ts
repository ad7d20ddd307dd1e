import type { Expression } from "../model/expressions.js";
import type { Place, Step } from "../model/places.js";
import type { For, Loop, LoopPacing } from "../model/statements.js";
import { forEachBody } from "../model/walk.js";
import {
  type AccessListener,
  type BuiltinUse,
  type CallSite,
  walkExpression,
  walkOwn,
} from "../model/accesses.js";
import type { CallGraph } from "./call-graph.js";
import type { Census, Unit } from "./census.js";
import type { EffectTable } from "./effects.js";
import {
  endsFirstPass,
  estimatePasses,
  mostPasses,
  GUESSED_PASSES,
  mayEnd,
  repeatsEarly,
} from "./loop-bounds.js";
import { excludesZero, magnitude, SINGLE_INTEGERS } from "./range.js";
import type { Ranges } from "./ranges.js";
import { Does } from "./traits.js";
import { countedPasses } from "./counted-loops.js";

// Work is counted in simple statements.
export const LONG_WORK = 2e7;
/** A pass of this much work does not notice an await. */
const HEAVY_PASS = 300;
/** A loop that polls, but is over this soon, leaves its waiting to the code around it. */
const SHORT_LOOP = { passes: 256, work: 10_000 };

interface Measure {
  /** Done without a pause. */
  readonly work: number;
  /** It awaits in a way that paces, on every path. */
  readonly pauses: boolean;
}

class Meter implements Measure, AccessListener {
  work = 0;
  pauses = false;

  constructor(private readonly ofRoutine: (site: CallSite) => Measure | undefined) {}

  read(): void {}

  write(): void {}

  builtin({ builtin }: BuiltinUse): void {
    const { waits, paces, polls } = builtin.traits;
    this.work += builtin.cost;
    if (waits && (paces || polls)) this.pauses = true;
  }

  call(site: CallSite): void {
    this.add(this.ofRoutine(site));
  }

  add(other: Measure | undefined): void {
    this.work += other?.work ?? 1;
    this.pauses ||= other?.pauses ?? false;
  }
}

/** Decides which loops get which pacing. */
export class Pacing {
  readonly loops = new Map<Step, LoopPacing>();
  /** The units with a loop that awaits, and those with a loop that checks. */
  readonly awaiting = new Set<Unit>();
  readonly checking = new Set<Unit>();
  private readonly measures = new Map<Place, Measure>();
  private unit!: Unit;
  /** Whether the steps measured so far hold a jump, after which a pause is no longer certain. */
  private jumps = 0;

  constructor(
    private readonly census: Census,
    graph: CallGraph,
    private readonly effects: EffectTable,
    private readonly ranges: Ranges,
    private readonly errorsStop: boolean,
  ) {
    for (const unit of graph.order) {
      this.unit = unit;
      this.measures.set(unit.place, this.measure(unit.place.body));
    }
  }

  private readonly ofRoutine = ({ routine }: CallSite): Measure | undefined => {
    const entry = this.census.entries.get(routine);
    return entry && this.measures.get(entry.place);
  };

  private measure(steps: readonly Step[]): Measure {
    const meter = new Meter(this.ofRoutine);
    const jumpsBefore = this.jumps;
    let pauses = false;
    for (const step of steps) {
      const isCertain = this.jumps === jumpsBefore;
      this.measureStep(step, meter);
      if (isCertain) pauses = meter.pauses;
    }
    return { work: meter.work + steps.length, pauses };
  }

  private measureStep(step: Step, meter: Meter): void {
    const { kind } = step;
    if ((kind === "for" || kind === "loop") && step.pacing) {
      if (step.pacing.kind) this.decide(step, step.pacing.kind, false);
      return meter.add(this.measure(step.body));
    }
    if (kind === "for") return meter.add(this.paceFor(step));
    if (kind === "loop") return meter.add(this.paceLoop(step));
    if (kind === "if") this.measureTest(step.condition, meter);
    else walkOwn(step, meter);
    if (kind === "input") meter.pauses = true;
    else if (kind === "enter") meter.add(this.measures.get(step.place));
    else if (kind === "continue" || kind === "leave" || kind === "transfer") this.jumps++;
    else if (kind === "break") this.jumps += this.loopTargets.has(step.target) ? 0 : 1;
    else if (
      kind === "if" ||
      kind === "select" ||
      kind === "block" ||
      kind === "sequence" ||
      kind === "attempt"
    ) {
      meter.add(this.measureBodies(step));
    }
  }

  /** Only one of them runs. */
  private measureBodies(step: Step): Measure {
    let work = 0;
    let pauses = true;
    forEachBody(step, (body) => {
      const branch = this.measure(body);
      work = Math.max(work, branch.work);
      pauses &&= branch.pauses;
    });
    return { work, pauses };
  }

  private readonly loopTargets = new Set<object>();

  private measureTest(test: Expression, meter: Meter): void {
    if (test.kind === "shortCircuit") this.measureTest(test.left, meter);
    else walkExpression(test, meter);
  }

  private paceFor(loop: For<Step>): Measure {
    if (loop.delayPerPass) return this.decide(loop, "delay", true);
    const pass = this.measure(loop.body);
    const { writes, traits } = this.effects.ofLoopBody(loop);
    if (pass.pauses) return { work: 1, pauses: false };
    const isRestarted =
      loop.counter.kind === "variable" && this.census.bits.has(writes, loop.counter.variable);
    const work = (isRestarted ? Infinity : estimatePasses(this.ranges, loop)) * (pass.work + 1);
    const isShort = work <= SHORT_LOOP.work && mostPasses(this.ranges, loop) <= SHORT_LOOP.passes;
    if (traits & Does.poll && !(traits & Does.wait) && !isShort) return this.decide(loop, "pace", false);
    if (work < LONG_WORK)
      return this.mayStandStill(loop) ? this.decide(loop, "check", false) : { work, pauses: false };
    return this.decide(loop, traits & Does.draw && pass.work >= HEAVY_PASS ? "pace" : "check", false);
  }

  private paceLoop(loop: Loop<Step>): Measure {
    const meter = new Meter(this.ofRoutine);
    if (loop.test && (loop.test.at === "top" || !repeatsEarly(loop)))
      this.measureTest(loop.test.condition, meter);
    const testPauses = meter.pauses && loop.test?.at === "top";
    this.loopTargets.add(loop.target);
    meter.add(this.measure(loop.body));
    if (meter.pauses) return { work: 1, pauses: testPauses };
    const { traits } = this.effects.ofLoop(loop);
    const hasTraps = this.census.traps.size > 0;
    const { effects, census, errorsStop } = this;
    const isQuiet = !hasTraps && !(traits & (Does.poll | Does.draw));
    const passes = isQuiet ? countedPasses(loop, { effects, bits: census.bits, errorsStop }) : Infinity;
    if (passes < Infinity) {
      const work = Math.max(GUESSED_PASSES, passes) * meter.work;
      return work < LONG_WORK ? { work, pauses: false } : this.decide(loop, "check", false);
    }
    const isVisible = hasTraps || traits & (Does.draw | Does.poll | Does.peek | Does.wait);
    if (!isVisible && mayEnd(loop, this.effects)) return this.decide(loop, "check", false);
    return this.decide(loop, "pace", endsFirstPass(loop));
  }

  private decide(loop: Step, pacing: LoopPacing, pauses: boolean): Measure {
    this.loops.set(loop, pacing);
    (pacing === "check" ? this.checking : this.awaiting).add(this.unit);
    return { work: GUESSED_PASSES, pauses };
  }

  /** Whether a FOR's step may be 0, or too small for a SINGLE counter of that size to notice. */
  private mayStandStill(loop: For<Step>): boolean {
    const [limit, step] = [loop.limit, loop.step].map((part) => this.ranges.ofLoopPart(loop, part));
    const isLost = loop.counter.type === "single" && limit.low >= SINGLE_INTEGERS * magnitude(step);
    return isLost || !excludesZero(step);
  }
}
