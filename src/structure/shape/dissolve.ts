import type { Step } from "../../model/places.js";
import type { If } from "../../model/statements.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import {
  completes,
  hasExit,
  isCode,
  join,
  mapBodies,
  negate,
  replaceExits,
  sizeOf,
  soleStep,
  type Steps,
  testCount,
} from "../steps.js";
import { MAX_JOINED_TESTS } from "./prepare.js";

/** How many times over the rest of a block may move into an `else`. */
const MAX_NESTINGS = 4;
const MAX_ARMS = 200;
/** Where a jump would do as well, only this much is moved to save it. */
const MAX_MOVED_FOR_JUMP = 3;
const MAX_COPIED = 3;

/** Whether copying these steps is better than a label. */
export function isCopyable(steps: Steps): boolean {
  const code = steps.filter(isCode);
  const isSimple = (step: Step): boolean => !["if", "select", "for", "loop", "block"].includes(step.kind);
  return code.length <= MAX_COPIED + (completes(code) ? 0 : 1) && code.every(isSimple);
}

export function copyOf(steps: Steps): Step[] {
  return steps.filter(isCode).map((step) => ({ ...step, trailing: undefined }));
}

function isChainable(steps: Steps): boolean {
  return steps.length === 1 && steps[0].kind === "if";
}

/** Puts the arms of an `if` that has just been given an `else` in the order that reads best. */
function arrange(step: If<Step>): Step {
  const { condition, consequent, otherwise } = step;
  const [first, second] = [consequent.find(isCode), otherwise.find(isCode)];
  const comesLater = first && second && first.span.line > second.span.line;
  const turns = first
    ? second &&
      !isChainable(otherwise) &&
      (comesLater || (isChainable(consequent) && first.kind === "if" && first.otherwise.length > 0))
    : second;
  if (!turns) return step;
  if (first) return { ...step, condition: negate(condition), consequent: otherwise, otherwise: consequent };
  const turned = {
    ...step,
    condition: negate(condition),
    consequent: [...consequent, ...otherwise],
    otherwise: [],
  };
  const [inner] = turned.consequent;
  if (!isChainable(turned.consequent) || inner.kind !== "if" || inner.otherwise.length > 0) return turned;
  if (testCount(condition) + testCount(inner.condition) > MAX_JOINED_TESTS) return turned;
  if (step.trailing !== undefined && inner.trailing !== undefined) return turned;
  const trailing = step.trailing ?? inner.trailing;
  return {
    ...turned,
    trailing,
    condition: join(turned.condition, "and", inner.condition),
    consequent: inner.consequent,
  };
}

/** Rewrites the body of a block so that nothing breaks out of it: running off its end takes the place of that. */
export class Dissolver {
  private nestings = 0;
  private arms = 0;

  /** `jump` does what a break does, and is used wherever that reads better. Without it the attempt can fail. */
  constructor(
    private readonly target: JumpTarget,
    private readonly jump?: Step,
  ) {}

  dissolve(steps: Steps): Steps | undefined {
    let rest: Step[] = [];
    let hasCode = false;
    const [nestings, arms] = [this.nestings, this.arms];
    for (let index = steps.length - 1; index >= 0; index--) {
      const step = steps[index];
      if (!this.breaks([step])) {
        rest.push(step);
        hasCode ||= isCode(step);
      } else if (step.kind === "break") {
        rest = rest.filter((later) => !isCode(later));
        hasCode = false;
      } else {
        const replacement = hasCode ? this.absorb(step, rest) : this.atEnd(step);
        if (!replacement) return undefined;
        rest.push(replacement);
        hasCode = true;
      }
    }
    [this.nestings, this.arms] = [nestings, arms];
    return rest.reverse();
  }

  private breaks(steps: Steps): boolean {
    return hasExit(steps, "break", this.target);
  }

  /** For a step with nothing after it. */
  private atEnd(step: Step): Step | undefined {
    if (step.kind === "for" || step.kind === "loop" || step.kind === "block") {
      const { target } = step;
      return replaceExits([step], (exit) =>
        exit.target === this.target ? [{ ...exit, target }] : undefined,
      )[0];
    }
    let failed = false;
    const result = mapBodies(step, (body) => {
      const dissolved = failed ? undefined : this.dissolve(body);
      failed ||= !dissolved;
      return dissolved ?? body;
    });
    if (failed) return undefined;
    return result.kind === "if" ? arrange(result) : result;
  }

  /** Moves what follows a step into the arms that go on to it, and empties `reversedRest` if so. */
  private absorb(step: Step, reversedRest: Step[]): Step | undefined {
    if (this.canAbsorb(step, reversedRest)) {
      const rest = reversedRest.toReversed();
      let given = 0;
      const absorbed = this.atEnd(
        mapBodies(step, (body) =>
          completes(body) ? [...body, ...(given++ === 0 ? rest : copyOf(rest))] : body,
        ),
      );
      if (absorbed) reversedRest.length = 0;
      if (absorbed) return absorbed;
    }
    const { jump } = this;
    return (
      jump &&
      replaceExits([step], (exit) =>
        exit.target === this.target ? [{ ...jump, span: exit.span }] : undefined,
      )[0]
    );
  }

  private canAbsorb(step: Step, rest: Steps): boolean {
    if (step.kind !== "if" && step.kind !== "select") return false;
    let goingOn = 0;
    forEachBody(step, (body) => (goingOn += completes(body) ? 1 : 0));
    const isNested =
      goingOn > 1 || (step.kind === "if" && step.otherwise.length > 0 && !soleStep(step.otherwise));
    if (this.jump && (isNested || rest.length > 4 * MAX_MOVED_FOR_JUMP || sizeOf(rest) > MAX_MOVED_FOR_JUMP))
      return false;
    if (goingOn > 1) return goingOn === 2 && isCopyable(rest.toReversed());
    return isChainable(rest) ? ++this.arms <= MAX_ARMS : ++this.nestings <= MAX_NESTINGS;
  }
}
