import type { Span } from "../../diagnostic.js";
import type { Place, PlaceRole, Step } from "../../model/places.js";
import { raise } from "../../model/builders.js";
import { leave, RETURN_WITHOUT_GOSUB } from "../cut/subroutines.js";
import { isGoto, type Segment } from "../segments/segment.js";
import { trimEnd } from "../shape/polish.js";
import { forEachStep, hasExit, isCode, replaceExits, soleStep, type Steps } from "../../model/steps.js";
import { findScenes, type Shaped } from "./choose-places.js";
import { nameOf } from "./names.js";

/** A longer chain of places that call each other goes through the scene runner, to spare the stack. */
const MAX_CALL_CHAIN = 50;

function exitsOf(steps: Steps): Segment[] {
  const targets = new Set<Segment>();
  forEachStep(steps, (step) => isGoto(step) && targets.add(step.target));
  return [...targets];
}

/** A room that asks again reads better as returning itself than as a loop around all that it does. */
function unloop({ root, steps }: Shaped): Steps {
  const loop = soleStep(steps);
  if (loop?.kind !== "loop" || loop.test || loop.span !== root.span || exitsOf(steps).length < 2)
    return steps;
  if (hasExit(loop.body, "break", loop.target)) return steps;
  const again: Step = { kind: "break", span: loop.span, target: root };
  const body = replaceExits(loop.body, (exit) =>
    exit.target === loop.target ? [{ ...again, span: exit.span }] : undefined,
  );
  return steps.flatMap((step) => (step === loop ? [...body, again] : [step]));
}

/** Spreads a value along edges to all that lack one. */
function spread<Value>(
  values: Map<Segment, Value>,
  edges: ReadonlyMap<Segment, readonly Segment[]>,
): Map<Segment, Value> {
  for (const [from, value] of values)
    for (const to of edges.get(from) ?? []) if (!values.has(to)) values.set(to, value);
  return values;
}

/** Turns the GOTOs between places into transfers, and fills the places in. */
export class Linker {
  private readonly exits = new Map<Segment, Segment[]>();
  private readonly sources = new Map<Segment, Segment[]>();
  private readonly scenes: Set<Segment>;
  /** For places that may run inside a GOSUB or outside one, a RETURN that they lead to. */
  private readonly strayReturns: Map<Segment, Span>;
  private readonly nested: Map<Segment, true>;

  constructor(
    private readonly shaped: readonly Shaped[],
    private readonly dead: ReadonlySet<Segment>,
  ) {
    for (const { root } of shaped) this.sources.set(root, []);
    for (const { root, steps } of shaped) {
      this.exits.set(root, exitsOf(steps));
      for (const target of this.exits.get(root)!) this.sources.get(target)?.push(root);
    }
    this.scenes = new Set(findScenes(shaped).keys());
    this.breakLongChains();
    const strays = shaped.flatMap(({ root, region }) => {
      const span = region.find(({ segment }) => segment.strayReturn)?.segment.strayReturn;
      return span ? [[root, span] as const] : [];
    });
    this.strayReturns = spread(new Map(strays), this.sources);
    const called = shaped.filter(
      ({ root }) => (root.role === "subroutine" || root.role === "trap") && !dead.has(root),
    );
    this.nested = spread(new Map(called.map(({ root }) => [root, true])), this.exits);
  }

  link(): Place[] {
    return this.shaped.map((shaped) => {
      const { root } = shaped;
      const steps = this.scenes.has(root) ? unloop(shaped) : shaped.steps;
      const linked = replaceExits(steps, (exit) =>
        isGoto(exit) ? this.transfer(root, exit.target, exit.span) : undefined,
      );
      const start = root.role === "entry" ? 0 : linked.findIndex(isCode);
      const comments = linked.slice(0, start).flatMap((step) => (step.kind === "comment" ? [step.text] : []));
      const body = trimEnd(linked.slice(start), ({ kind }) => kind === "leave");
      const name = root.role === "entry" ? "main" : nameOf(root, comments);
      return Object.assign(root.place, { role: this.roleOf(root), name, label: root.label, comments, body });
    });
  }

  private roleOf(root: Segment): PlaceRole {
    if (root.role === "entry" || root.role === "handler" || root.role === "trap") return root.role;
    if (this.dead.has(root)) return "unreachable";
    return root.role === "subroutine" ? root.role : this.scenes.has(root) ? "scene" : "tail";
  }

  private transfer(from: Segment, to: Segment, span: Span): Steps {
    const { place } = to;
    const strayReturn =
      this.nested.has(to) && !this.nested.has(from) && !this.dead.has(from) && this.strayReturns.get(to);
    // Code that runs into a subroutine gets back here only by a RETURN that has no GOSUB.
    if (strayReturn)
      return [
        { kind: "enter", span, place },
        raise(RETURN_WITHOUT_GOSUB, { span: strayReturn }),
        leave(span),
      ];
    if (this.scenes.has(from)) return [{ kind: "transfer", span, place, via: "scene" }];
    // Running the scenes here keeps this place a plain function.
    return this.scenes.has(to)
      ? [{ kind: "enter", span, place }, leave(span)]
      : [{ kind: "transfer", span, place, via: "call" }];
  }

  /** Makes scenes of all the places between scenes, and of those in a chain too long for calls. */
  private breakLongChains(): void {
    const waiting = new Map(
      this.sources.entries().map(([root, sources]) => [root, this.scenes.has(root) ? 0 : sources.length]),
    );
    const lengths = new Map(
      waiting
        .entries()
        .filter(([, count]) => count === 0)
        .map(([root]) => [root, 0]),
    );
    const longest = new Map<Segment, number>();
    for (const [root, length] of lengths) {
      if (length > MAX_CALL_CHAIN) this.scenes.add(root);
      for (const next of this.exits.get(root) ?? []) {
        longest.set(next, Math.max(longest.get(next) ?? 0, length + 1));
        waiting.set(next, waiting.get(next)! - 1);
        if (waiting.get(next) === 0) lengths.set(next, longest.get(next)!);
      }
    }
  }
}
