// Ramsey's "Beyond Relooper": a node with one way in stands where its jump stood, and a node with several
// follows a block that its jumps break out of.
import type { Step } from "../../model/places.js";
import type { JumpTarget } from "../../model/symbols.js";
import { isGoto, type Segment } from "../segment.js";
import { append, type Exit, forEachStep, isCode, negate, replaceExits, type Steps } from "../steps.js";
import type { Node, Region } from "./region.js";

/** A `break` or `continue` that remembers which segment its GOTO went to. */
export type Resolved = Exit & { readonly to?: Segment };

/** Larger code after a loop's exit stands after the loop, even if that takes a label. */
const MAX_WEIGHT_IN_LOOP = 24;
const MAX_WEIGHT_AT_EXIT = 5;
/** Deeper regions are not laid out at all, which keeps time linear and recursion shallow. */
const MAX_LEVEL = 48;

export class Layout {
  /** Segments that would lie too deep. With any, `steps` must not be called. */
  readonly tooDeep: Segment[] = [];
  private readonly nodes = new Map<Segment, Node>();
  private readonly followers = new Map<Node, Node[]>();
  private readonly afterLoop = new Map<Node, Node[]>();
  /** The block that each follower comes after. */
  private readonly blocks = new Map<Node, JumpTarget>();
  /** For the loops being laid out, the block that ends a pass. */
  private readonly passes = new Map<Node, JumpTarget>();
  /** The child whose code goes on in the same list as the node's own. */
  private readonly sequels = new Map<Node, Node>();

  constructor(private readonly region: Region) {
    for (const node of region) this.nodes.set(node.segment, node);
    const mainExits = this.findMainExits();
    for (const node of region) {
      const loop = node.parent && outermostLoopLeft(node.parent, node);
      const follows = node.entries.length > 1 || mainExits.has(node);
      if (loop && (follows || node.weight > MAX_WEIGHT_IN_LOOP)) this.addFollower(this.afterLoop, loop, node);
      else if (node.parent && (follows || this.isLargeExitOfWrittenLoop(node))) {
        this.addFollower(this.followers, node.parent, node);
      }
    }
    for (const node of region) this.chooseSequel(node);
    this.measureLevels();
  }

  steps(): Step[] {
    return this.flow(this.region[0], []);
  }

  /** For each loop, the exit that a plain `break` takes. There is none where jumps break out to some other code. */
  private findMainExits(): Set<Node> {
    const best = new Map<Node, Node | undefined>();
    for (const node of this.region) {
      for (const next of node.successors) {
        const loop = outermostLoopLeft(node, next);
        if (!loop) continue;
        const rival = best.get(loop);
        if (next.entries.length > 1 || next.parent !== node) best.set(loop, undefined);
        else if (node.innermostLoop !== loop || !readsBetterAfter(loop, node, next)) continue;
        else if (!best.has(loop) || (rival && next.weight >= rival.weight)) best.set(loop, next);
      }
    }
    return new Set([...best.values()].filter((exit) => exit !== undefined));
  }

  private isLargeExitOfWrittenLoop({ weight, parent, segment }: Node): boolean {
    let isInLoop = false;
    forEachStep(weight > MAX_WEIGHT_IN_LOOP && parent ? parent.segment.steps : [], (step) => {
      if (step.kind !== "for" && step.kind !== "loop") return;
      forEachStep(step.body, (inner) => (isInLoop ||= isGoto(inner) && inner.target === segment));
    });
    return isInLoop;
  }

  private addFollower(lists: Map<Node, Node[]>, owner: Node, follower: Node): void {
    const list = lists.get(owner);
    if (list) list.push(follower);
    else lists.set(owner, [follower]);
    this.blocks.set(follower, { name: follower.segment.name });
  }

  private inlined(node: Node, step: Step | undefined): Node | undefined {
    const target = isGoto(step) ? this.nodes.get(step.target) : undefined;
    return target?.parent === node && !this.blocks.has(target) ? target : undefined;
  }

  /** Of the two ways out of a test, the sequel stays at this level and the other goes inside the `if`. */
  private chooseSequel(node: Node): void {
    const [test, last] = node.segment.steps.filter(isCode).slice(-2);
    const onward = this.inlined(node, last ?? test);
    const taken = last && isBareJump(test) ? this.inlined(node, test.consequent[0]) : undefined;
    const sequel =
      taken && isGoto(last) && (!onward || readsBetterLast(node, taken, onward)) ? taken : onward;
    if (sequel) this.sequels.set(node, sequel);
  }

  private measureLevels(): void {
    const levels = new Map<Node, number>();
    const stack = (list: readonly Node[] | undefined, level: number): number => {
      list?.forEach((follower, index) => levels.set(follower, level + list.length - 1 - index));
      return level + (list?.length ?? 0);
    };
    for (const node of this.region) {
      let level = levels.get(node) ?? 0;
      if (level > MAX_LEVEL) {
        this.tooDeep.push(node.segment);
        level = 0;
      }
      level = stack(this.afterLoop.get(node), level) + (node.latches.length > 0 ? 1 : 0);
      level = stack(this.followers.get(node), level);
      for (const child of node.children) {
        if (!this.blocks.has(child))
          levels.set(child, Math.min(level, MAX_LEVEL + 1) + (this.sequels.get(node) === child ? 0 : 1));
      }
    }
  }

  private flow(first: Node | undefined, into: Step[]): Step[] {
    for (let node = first; node;)
      node = node.latches.length > 0 ? this.addLoop(node, into) : this.addNode(node, into);
    return into;
  }

  private addLoop(head: Node, into: Step[]): Node | undefined {
    const { span, name } = head.segment;
    const [target, pass] = [{ name }, { name }];
    const code: Step[] = [];
    this.passes.set(head, pass);
    this.flow(this.addNode(head, code), code);
    const again: Resolved = { kind: "continue", span, target, to: head.segment };
    const heading = code.splice(0, code.findIndex(isCode));
    append(into, heading);
    const loop: Step = {
      kind: "loop",
      span,
      target,
      body: [{ kind: "block", span, target: pass, body: code }, again],
    };
    return this.addFollowers([loop], this.afterLoop.get(head) ?? [], into);
  }

  /** These three give the node that goes on in the same list, so that a long chain takes no stack. */
  private addNode(node: Node, into: Step[]): Node | undefined {
    const followers = this.followers.get(node);
    if (!followers) return this.addCode(node, into);
    const code: Step[] = [];
    this.flow(this.addCode(node, code), code);
    append(into, code.splice(0, code.findIndex(isCode)));
    return this.addFollowers(code, followers, into);
  }

  private addFollowers(code: Step[], followers: readonly Node[], into: Step[]): Node | undefined {
    let steps = code;
    for (const follower of followers) {
      steps = [{ kind: "block", span: steps[0].span, target: this.blocks.get(follower)!, body: steps }];
      if (follower !== followers.at(-1)) this.flow(follower, steps);
    }
    append(into, steps);
    return followers.at(-1);
  }

  private addCode(node: Node, into: Step[]): Node | undefined {
    const sequel = this.sequels.get(node);
    const steps = sequel ? withoutJumpTo(sequel.segment, node.segment.steps) : node.segment.steps;
    append(
      into,
      replaceExits(steps, (exit) => this.resolve(node, exit)),
    );
    return sequel;
  }

  private resolve(from: Node, exit: Exit): Steps | undefined {
    const node = isGoto(exit) ? this.nodes.get(exit.target) : undefined;
    if (!node) return undefined;
    if (this.inlined(from, exit)) return this.flow(node, []);
    const resolved: Resolved = {
      ...exit,
      target: this.passes.get(node) ?? this.blocks.get(node)!,
      to: node.segment,
    };
    return [resolved];
  }
}

/** The head of the outermost loop that a jump between two nodes leaves. */
function outermostLoopLeft(from: Node, to: Node): Node | undefined {
  let left: Node | undefined;
  for (let loop = from.innermostLoop; loop && !to.liesIn(loop); loop = loop.outerLoop) left = loop;
  return left;
}

/** An exit from the middle of a loop that does little is clearest where it is taken. */
function readsBetterAfter(loop: Node, from: Node, exit: Node): boolean {
  const isAtEitherEnd =
    from === loop ||
    from.successors.some((next) => next === loop || (next.weight === 0 && next.successors[0] === loop));
  return isAtEitherEnd || exit.weight > MAX_WEIGHT_AT_EXIT;
}

function isBareJump(step: Step): step is Step & { kind: "if" } {
  return step.kind === "if" && step.otherwise.length === 0 && step.consequent.length === 1;
}

function readsBetterLast(node: Node, taken: Node, onward: Node): boolean {
  const [takenLeaves, onwardLeaves] = [taken, onward].map(
    (child) => outermostLoopLeft(node, child) !== undefined,
  );
  if (takenLeaves !== onwardLeaves) return onwardLeaves;
  if (taken.weight > 40 && taken.weight > 4 * onward.weight) return true;
  return onward.lastOrder < taken.segment.order && onward.weight <= Math.max(taken.weight, 4);
}

/** Drops the final jump to the sequel. If it is the test that goes there, the test is turned round first. */
function withoutJumpTo(sequel: Segment, steps: Steps): Steps {
  const lastAt = steps.findLastIndex(isCode);
  const last = steps[lastAt];
  if (isGoto(last) && last.target === sequel) return steps.toSpliced(lastAt, 1);
  const testAt = steps.findLastIndex((step, index) => index < lastAt && isCode(step));
  const test = steps[testAt] as Step & { kind: "if" };
  const turned: Step = {
    ...test,
    condition: negate(test.condition),
    consequent: steps.slice(testAt + 1, lastAt + 1),
  };
  return steps.toSpliced(testAt, lastAt + 1 - testAt, turned);
}
