// Where a list of steps comes apart, and how readily.
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { type AccessListener, walkOwn } from "../../model/accesses.js";
import type { Step } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import type { Statement } from "../../model/statements.js";
import { forEachStep, type Steps } from "../../model/steps.js";
import { isScalar, type Label, type Variable } from "../../model/symbols.js";
import { forEachBody, isRemark, someExpression } from "../../model/walk.js";
import { headingWords } from "../../naming/comment-words.js";

/** A statement, with the remarks above it, and the seam above those. */
export interface Paragraph {
  readonly steps: Steps;
  /** How strongly the author set it apart, by a comment or a label. */
  readonly heading: number;
  /** How good a cut above it is. At 0 or less it is none. */
  readonly seam: number;
  readonly label?: Label;
}

export const Heading = { none: 0, comment: 5, spacedComment: 8, label: 9, banner: 11 } as const;
const NEW_SCREEN = 6;
const BLANK_LINE = 4;
const AFTER_WAIT = 3;
const NEW_TOPIC = 2;
/** What each variable costs whose value would have to be handed across, and the most that count. */
const CROSSING = 0.4;
const MOST_CROSSINGS = 8;

/** The labels that have a name, by the line of the first statement after each. */
export function labelsByLine({ body }: Routine): Map<number, Label> {
  const labels = new Map<number, Label>();
  const search = (statements: readonly Statement[]): void => {
    let pending: Label | undefined;
    for (const statement of statements) {
      if (statement.kind === "label" && !/^\d/.test(statement.label.name)) pending = statement.label;
      if (statement.kind === "label" || isRemark(statement)) continue;
      if (pending?.span.file === statement.span.file) labels.set(statement.span.line, pending);
      pending = undefined;
      forEachBody(statement, search);
    }
  };
  search(body);
  return labels;
}

export const RULE = /([-=*#~_+/\\.:\u2500-\u259f])\1\1/;

export function headingOf(remarks: Steps): number {
  const comments = remarks.flatMap((step) => (step.kind === "comment" ? step.text : []));
  if (!comments.some((text) => headingWords(text))) return Heading.none;
  if (comments.some((text) => RULE.test(text.replace("...", "")))) return Heading.banner;
  return remarks.length > comments.filter((text) => text.trim()).length
    ? Heading.spacedComment
    : Heading.comment;
}

function actionOf(step: Step): Step {
  if (step.kind === "attempt") return actionOf(step.action);
  return step.kind === "sequence" && step.steps.length > 0 ? actionOf(step.steps[0]) : step;
}

const isOneOf = (step: Step, ...builtins: readonly object[]): boolean =>
  step.kind === "builtin" && builtins.includes(step.builtin);

const startsScreen = (step: Step): boolean => isOneOf(step, STATEMENTS.CLS, STATEMENTS.SCREEN);

/** It only prepares for what follows. */
const prepares = (step: Step): boolean =>
  startsScreen(step) || step.kind === "restore" || isOneOf(step, STATEMENTS.LOCATE, STATEMENTS.COLOR);

const isWait = (step: Step): boolean => step.kind === "loop" || isOneOf(step, STATEMENTS.SLEEP);

/** Steps with the same topic make a run: text, drawing, stores, or tests of one variable. */
function topicOf(step: Step): unknown {
  if (step.kind === "if" || step.kind === "select") {
    let tested: Variable | undefined;
    someExpression(step.kind === "if" ? step.condition : step.selector, (part) => {
      if ("variable" in part) tested = part.variable;
      return tested !== undefined;
    });
    return tested;
  }
  if (step.kind !== "builtin") return step.kind;
  if (prepares(step) || isOneOf(step, STATEMENTS.PRINT)) return "text";
  return step.builtin.traits.draws ? "drawing" : step.builtin;
}

function seamBetween(previous: Step, remarks: Steps, step: Step): number {
  const seam =
    (remarks.length > 0 ? BLANK_LINE : 0) +
    (startsScreen(step) ? NEW_SCREEN : prepares(step) ? 1 : 0) +
    (isWait(previous) ? AFTER_WAIT : 0) +
    (topicOf(previous) === topicOf(step) ? 0 : NEW_TOPIC);
  const isOneLine = previous.span.line === step.span.line;
  return (prepares(previous) && remarks.length === 0) || isOneLine ? seam / 4 : seam;
}

/** For each statement, how many variables are stored before it and then read, from it on, without another store. */
function countCrossings(code: Steps): number[] {
  const changes = new Array<number>(code.length + 1).fill(0);
  const lastUses = new Map<Variable, number>();
  let index = 0;
  const listener: AccessListener = {
    read({ variable }) {
      const last = lastUses.get(variable);
      if (last === undefined) return;
      changes[last + 1]++;
      changes[index + 1]--;
      lastUses.set(variable, index);
    },
    write: (variable) => isScalar(variable) && lastUses.set(variable, index),
    builtin() {},
    call() {},
  };
  for (; index < code.length; index++) forEachStep([code[index]], (step) => walkOwn(step, listener));
  let count = 0;
  return changes.map((change) => (count += change));
}

const opensParagraph = (step: Step): boolean => !(step.kind === "comment" && step.closes);

/** The remarks at the end of the list go with its last statement. */
export function findSeams(steps: Steps, labels: ReadonlyMap<number, Label>): Paragraph[] {
  const positions = steps.flatMap((step, index) => (isRemark(step) ? [] : index));
  const starts = positions.map((_, index) => {
    let start = index === 0 ? 0 : positions[index - 1] + 1;
    while (!opensParagraph(steps[start])) start++;
    return index === 0 ? 0 : start;
  });
  const code = positions.map((position) => steps[position]);
  const crossings = countCrossings(code);
  return code.map((step, index) => {
    const previous: Step | undefined = code[index - 1];
    const remarks = steps.slice(starts[index], positions[index]);
    const label = previous?.span.line === step.span.line ? undefined : labels.get(step.span.line);
    const heading = Math.max(headingOf(remarks), label ? Heading.label : Heading.none);
    const strength = previous ? heading + seamBetween(actionOf(previous), remarks, actionOf(step)) : 0;
    const cost = CROSSING * Math.min(crossings[index], MOST_CROSSINGS);
    // What crosses makes a seam worse than others, but it is still one.
    const seam = strength > 0 ? Math.max(strength - cost, strength / 10) : 0;
    return { steps: steps.slice(starts[index], starts[index + 1]), heading, seam, label };
  });
}
