import type { Span } from "../../diagnostic.js";
import type { Place, PlaceRole, Step } from "../../model/places.js";
import type { Break } from "../../model/statements.js";
import type { JumpTarget, Label } from "../../model/symbols.js";
import { isRemark, someStep } from "../../model/walk.js";
import { forEachStep, type Steps } from "../../model/steps.js";

export type DraftPlace = { -readonly [Key in keyof Place]: Place[Key] };

export function isLineNumber(label: Label): boolean {
  return /^\d/.test(label.name);
}

/**
 * Steps that are entered only at the top, and whose last one is a jump. Until its place is shaped, a GOTO is a
 * `break` whose target is a segment.
 */
export class Segment implements JumpTarget {
  /** Its position in the text. */
  order = 0;
  /** Set if something other than a GOTO leads here, or if it has been chosen to start a place. */
  role: PlaceRole | undefined;
  /** A RETURN here that may run both inside a GOSUB and outside one. */
  strayReturn: Span | undefined;
  /** Whether the text before it runs into it. */
  isRunInto = false;
  private own: Steps = [];
  private targets: readonly Segment[] | undefined;
  private draft: DraftPlace | undefined;

  constructor(
    readonly span: Span,
    public label?: Label,
  ) {}

  get steps(): Steps {
    return this.own;
  }

  set steps(steps: Steps) {
    this.own = steps;
    this.targets = undefined;
  }

  get name(): string | undefined {
    return this.label && (isLineNumber(this.label) ? `line ${this.label.name}` : this.label.name);
  }

  /** What it becomes if it starts a place. Steps can point at that before it is filled in. */
  get place(): DraftPlace {
    return (this.draft ??= { role: "tail", name: "", comments: [], body: [], span: this.span });
  }

  /** Where its GOTOs go, once for each. */
  get successors(): readonly Segment[] {
    if (this.targets) return this.targets;
    const successors: Segment[] = [];
    forEachStep(this.steps, (step) => {
      if (isGoto(step)) successors.push(step.target);
    });
    return (this.targets = successors);
  }
}

/** Adds a segment and all that it leads to, as far as those are not in the set already. */
export function addReachable(root: Segment, reached: Set<Segment>): void {
  const pending = [root];
  for (let segment = pending.pop(); segment; segment = pending.pop()) {
    if (reached.has(segment)) continue;
    reached.add(segment);
    for (const next of segment.successors) pending.push(next);
  }
}

export interface Goto extends Break {
  readonly target: Segment;
}

export function goto(target: Segment, span: Span): Goto {
  return { kind: "break", span, target };
}

export function isGoto(step: Step | undefined): step is Goto {
  return step?.kind === "break" && step.target instanceof Segment;
}

export function hasGoto(step: Step): boolean {
  const { kind } = step;
  return kind !== "assign" && kind !== "builtin" && !isRemark(step) && someStep([step], isGoto);
}
