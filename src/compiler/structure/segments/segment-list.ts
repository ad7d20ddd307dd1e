import type { Span } from "../../diagnostic.js";
import type { Step } from "../../model/places.js";
import type { Label } from "../../model/symbols.js";
import { isRemark } from "../../model/walk.js";
import { goto, Segment } from "./segment.js";
import { append, stepCompletes, isJump, type Steps, trailingComment } from "../../model/steps.js";

/** Collects one list of statements as a run of segments. */
export class SegmentList {
  readonly segments: Segment[] = [];
  /** Whether control can get to the next step that is added. */
  isOpen = false;
  private steps: Step[] = [];
  /** Remarks wait for the next step, since those above a label belong to it. */
  private remarks: Step[] = [];
  private unusedLabel: Label | undefined;

  constructor(span: Span) {
    this.start(new Segment(span));
  }

  get current(): Segment {
    return this.segments.at(-1)!;
  }

  start(segment: Segment): void {
    if (this.isOpen) this.steps.push(goto(segment, segment.span));
    segment.isRunInto = this.isOpen;
    this.segments.push(segment);
    segment.steps = this.steps = [];
    this.isOpen = true;
    this.unusedLabel = undefined;
  }

  /** A label that nothing names can still name the dead code that it heads. */
  passLabel(label: Label): void {
    if (!this.isOpen) this.unusedLabel ??= label;
  }

  add(step: Step): void {
    if (isRemark(step)) return void this.remarks.push(step);
    if (!this.isOpen && isJump(step)) return append(this.remarks, trailingComment(step));
    if (!this.isOpen) this.start(new Segment(step.span, this.unusedLabel));
    this.flushRemarks();
    this.steps.push(step);
    this.isOpen = stepCompletes(step);
  }

  addAll(steps: Steps): void {
    for (const step of steps) this.add(step);
  }

  /** Adds what happens when control runs off the end, if it can. */
  finish(ending: Steps): void {
    this.flushRemarks();
    if (this.isOpen) append(this.steps, ending);
    this.isOpen = false;
  }

  private flushRemarks(): void {
    if (this.remarks.length === 0) return;
    append(this.steps, this.remarks);
    this.remarks = [];
  }
}
