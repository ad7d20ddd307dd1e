// Ramsey's "Beyond Relooper": a node with one way in stands where its jump stood, and a node with several
// follows a block that its jumps break out of.
import type { Step } from "../../model/places.js";
import type { JumpTarget } from "../../model/symbols.js";
import { isGoto, type Segment } from "../segments/segment.js";
import { forEachStep, isCode } from "../../model/steps.js";
import { isBareJump } from "./join-tests.js";
import type { Node, Region } from "./region.js";

/** Larger code after a loop's exit stands after the loop, even if that takes a label. */
const MAX_WEIGHT_IN_LOOP = 24;
const MAX_WEIGHT_AT_EXIT = 5;
/** Deeper regions are not laid out at all, which keeps time linear and recursion shallow. */
const MAX_LEVEL = 48;

/** Decides where the code of each node of a region goes. */
export class Plan {
  /** Segments that would lie too deep. With any, the plan must not be laid out. */
  readonly tooDeep: Segment[] = [];
  readonly nodes = new Map<Segment, Node>();
  /** What comes after a node's own code, and after the loop that it heads. */
  readonly followers = new Map<Node, Node[]>();
  readonly afterLoop = new Map<Node, Node[]>();
  /** The block that each of those comes after. */
  readonly blocks = new Map<Node, JumpTarget>();
  /** The child whose code goes on in the same list as the node's own. */
  readonly sequels = new Map<Node, Node>();

  constructor(readonly region: Region) {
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
    return new Set(best.values().filter((exit) => exit !== undefined));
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

  /** The child that takes the place of this jump, if any. */
  inlined(node: Node, step: Step | undefined): Node | undefined {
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

function readsBetterLast(node: Node, taken: Node, onward: Node): boolean {
  const [takenLeaves, onwardLeaves] = [taken, onward].map(
    (child) => outermostLoopLeft(node, child) !== undefined,
  );
  if (takenLeaves !== onwardLeaves) return onwardLeaves;
  if (taken.weight > 40 && taken.weight > 4 * onward.weight) return true;
  return onward.lastOrder < taken.segment.order && onward.weight <= Math.max(taken.weight, 4);
}
