// Moves some steps into a place of their own.
import { outlivesCalls } from "../../analyze/variable-sets.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { type AccessListener, walkOwn } from "../../model/accesses.js";
import { setFlag, statement, temporary, use } from "../../model/builders.js";
import type { Place, Step } from "../../model/places.js";
import type { Routine } from "../../model/program.js";
import { completes, forEachStep, isCode, mapBodies, mapSteps, type Steps, when } from "../../model/steps.js";
import { isScalar, type Variable } from "../../model/symbols.js";
import { type Extents, isSameWay, isWayOut, type WayOut } from "./extent.js";

/** The function that is being cut. */
export interface Host {
  readonly routine: Routine;
  readonly place: Place;
  readonly extents: Extents;
  /** It is `async`, so its long loops let the page run. */
  readonly waits: boolean;
  /** It is a procedure that computes much, which closures over its variables would slow. */
  readonly isHot: boolean;
}

type Title = Pick<Place, "name" | "label" | "comments">;

/** The first name that the author has not used, for a flag that says that a part took its way out. */
function flagName({ kind }: WayOut, { variables }: Routine): string {
  const names = kind === "continue" ? ["again", "startOver"] : ["done", "finished", "leaving"];
  const isFree = (name: string): boolean =>
    !variables.some((own) => own.name.toLowerCase() === name.toLowerCase());
  return names.find(isFree) ?? names[0];
}

function replaceWaysOut(steps: Steps, ways: readonly WayOut[], replace: (way: WayOut) => Steps): Steps {
  const inBody = (body: Steps): Steps =>
    mapSteps(body, (step) =>
      isWayOut(step) && ways.some((way) => isSameWay(way, step)) ? replace(step) : mapBodies(step, inBody),
    );
  return inBody(steps);
}

const leave = ({ span, trailing }: Step): Step => ({ kind: "leave", span, trailing });

const endsFunction = ({ kind }: WayOut): boolean => kind === "leave" || kind === "transfer";

/** To leave the main program is to END it, which can be done from any function. */
function endProgram(way: WayOut): Steps {
  const end = statement(way, STATEMENTS.END);
  return way.kind === "transfer" ? [{ kind: "enter", span: way.span, place: way.place }, end] : [end];
}

/** So many of a procedure's variables can be passed in, and back. */
const MOST_LOCALS = 5;
const MOST_CHANGED = 2;

/** Whether the steps are likely to need no closure. What they store before they read it counts as their own. */
function sharesFewLocals(steps: Steps): boolean {
  const [mentioned, given, changed] = [new Set<Variable>(), new Set<Variable>(), new Set<Variable>()];
  const listener: AccessListener = {
    read({ variable }) {
      if (!mentioned.has(variable) && !outlivesCalls(variable)) given.add(variable);
      mentioned.add(variable);
    },
    write(variable) {
      if (given.has(variable) && isScalar(variable)) changed.add(variable);
      mentioned.add(variable);
    },
    builtin() {},
    call() {},
  };
  forEachStep(steps, (step) => walkOwn(step, listener));
  return given.size <= MOST_LOCALS && changed.size <= MOST_CHANGED;
}

export class PartMaker {
  private readonly flags = new Map<string, Variable>();

  constructor(private readonly host: Host) {}

  /**
   * Gives what takes the steps' place, unless they have too many ways out.
   * `next` is the way out that running off their end comes to, if it is one.
   */
  make(steps: Steps, title: Title, next: WayOut | undefined, mayUseFlag: boolean): Steps | undefined {
    const { routine, place, extents } = this.host;
    const { waysOut, isPinned } = extents.of(steps);
    if (isPinned || (this.host.isHot && !sharesFewLocals(steps))) return undefined;
    const { span } = steps.find(isCode)!;
    const partOf = (body: Steps): Place => ({ ...title, role: "part", body, span, waits: this.host.waits });
    const enter = (body: Steps): Step => ({ kind: "enter", span, place: partOf(body) });
    const runsOn = completes(steps);

    let ways = waysOut;
    const isLast = next?.kind === "leave" && ways.every(({ kind }) => kind === "leave");
    if (routine.kind === "main" && place.role === "entry" && !isLast) {
      steps = replaceWaysOut(steps, ways.filter(endsFunction), endProgram);
      ways = ways.filter((way) => !endsFunction(way));
    }
    if (ways.length === 0) return [enter(steps)];

    const [first] = ways;
    const way = { ...first, trailing: undefined };
    const isNext = next !== undefined && isSameWay(way, next);
    if (ways.length === 1 && (isNext || !runsOn)) {
      const entered = enter(replaceWaysOut(steps, ways, (exit) => [leave(exit)]));
      return isNext ? [entered] : [entered, way];
    }
    const mayHandOver = place.role !== "entry" && place.role !== "handler" && ways.every(endsFunction);
    if (mayHandOver && (!runsOn || next?.kind === "leave"))
      return [{ kind: "transfer", span, place: partOf(steps), via: "call" }];
    if (ways.length > 1 || !mayUseFlag) return undefined;

    const flag = this.flags.getOrInsertComputed(flagName(way, routine), (name) =>
      temporary(routine, name, "integer", span),
    );
    const body = replaceWaysOut(steps, ways, (exit) => [setFlag(flag, true, exit.span), leave(exit)]);
    return [
      enter([...body, setFlag(flag, false, steps.findLast(isCode)!.span)]),
      when(use(flag), [way], span),
    ];
  }
}
