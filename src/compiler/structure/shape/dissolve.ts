import type { Span } from "../../diagnostic.js";
import type { Step } from "../../model/places.js";
import type { If } from "../../model/statements.js";
import type { JumpTarget } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import {
  completes,
  hasExit,
  isChain,
  isCode,
  isJump,
  join,
  mapBodies,
  negate,
  replaceExits,
  sizeOf,
  soleStep,
  type Steps,
  testCount,
} from "../../model/steps.js";

/** How many times over the rest of a block may move into an `else`. */
const MAX_NESTINGS = 4;
const MAX_ARMS = 200;
/** How many statements may move into an `else` to save a guard clause, a jump after other code, or a copy. */
const MAX_MOVED = { forGuard: 3, forJump: 8, forCopy: 20 };
const MAX_COPIED = 3;
/** Longer conditions read better as one `if` inside another. */
const MAX_JOINED_TESTS = 4;

/** Whether copying these steps is better than a label. */
export function isCopyable(steps: Steps): boolean {
  const code = steps.filter(isCode);
  const isSimple = (step: Step): boolean => !["if", "select", "for", "loop", "block"].includes(step.kind);
  return code.length <= MAX_COPIED + (completes(code) ? 0 : 1) && code.every(isSimple);
}

export function copyOf(steps: Steps): Step[] {
  return steps.filter(isCode).map((step) => ({ ...step, trailing: undefined }));
}

function isGuard(step: Step): boolean {
  return step.kind === "if" && soleStep(step.consequent)?.kind === "break";
}

/** Puts the arms of an `if` that has just been given an `else` in the order that reads best. */
function arrange(step: If<Step>): Step {
  const { condition, consequent, otherwise } = step;
  const [first, second] = [consequent.find(isCode), otherwise.find(isCode)];
  // The order of the text is kept, unless that would turn an `=` into a `<>`.
  const isEquality = condition.kind === "binary" && condition.operator === "=";
  const comesLater = first && second && first.span.line > second.span.line && !isEquality;
  const turns = first
    ? second &&
      !isChain(otherwise) &&
      (comesLater || (isChain(consequent) && first.kind === "if" && first.otherwise.length > 0))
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
  if (!isChain(turned.consequent) || inner.kind !== "if" || inner.otherwise.length > 0) return turned;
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

  /** `ending` does what a break does, and is copied wherever that reads better. Without it the attempt can fail. */
  constructor(
    private readonly target: JumpTarget,
    private readonly ending?: Steps,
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
    const { ending } = this;
    const copy = (span: Span): Steps | undefined =>
      ending?.map((copied) => ({ ...copied, span: isJump(copied) ? span : copied.span }));
    return (
      ending && replaceExits([step], (exit) => (exit.target === this.target ? copy(exit.span) : undefined))[0]
    );
  }

  private canAbsorb(step: Step, rest: Steps): boolean {
    if (step.kind !== "if" && step.kind !== "select") return false;
    let goingOn = 0;
    forEachBody(step, (body) => (goingOn += completes(body) ? 1 : 0));
    if (this.ending && !this.isBetterThanCopying(step, rest, goingOn)) return false;
    if (goingOn > 1) return goingOn === 2 && isCopyable(rest.toReversed());
    if (isChain(rest) && !isGuard(step)) return ++this.arms <= MAX_ARMS;
    // A guard before a lone `if` mostly ends up in the same condition.
    return (this.nestings += isChain(rest) ? 0.5 : 1) <= MAX_NESTINGS;
  }

  private isBetterThanCopying(step: Step, rest: Steps, goingOn: number): boolean {
    if (goingOn > 1) return false;

    const limit =
      this.ending?.length !== 1 ? MAX_MOVED.forCopy : isGuard(step) ? MAX_MOVED.forGuard : MAX_MOVED.forJump;
    const isArm = isChain(rest) && !isGuard(step);
    return isArm || (rest.length <= 4 * limit && sizeOf(rest) <= limit);
  }
}
