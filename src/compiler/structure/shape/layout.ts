import type { Step } from "../../model/places.js";
import type { JumpTarget } from "../../model/symbols.js";
import { isGoto, type Segment } from "../segments/segment.js";
import { append, type Exit, isCode, negate, replaceExits, type Steps } from "../../model/steps.js";
import type { Plan } from "./plan.js";
import type { Node } from "./region.js";

/** A `break` or `continue` that remembers which segment its GOTO went to. */
export type Resolved = Exit & { readonly to?: Segment };

class Layout {
  /** For the loops being laid out, the block that ends a pass. */
  private readonly passes = new Map<Node, JumpTarget>();

  constructor(private readonly plan: Plan) {}

  addFrom(first: Node | undefined, into: Step[]): Step[] {
    for (let node = first; node;)
      node = node.latches.length > 0 ? this.addLoop(node, into) : this.addNode(node, into);
    return into;
  }

  private addLoop(head: Node, into: Step[]): Node | undefined {
    const { span, name } = head.segment;
    const [target, pass] = [{ name }, { name }];
    const code: Step[] = [];
    this.passes.set(head, pass);
    this.addFrom(this.addNode(head, code), code);
    const again: Resolved = { kind: "continue", span, target, to: head.segment };
    const heading = code.splice(0, code.findIndex(isCode));
    append(into, heading);
    const loop: Step = {
      kind: "loop",
      span,
      target,
      body: [{ kind: "block", span, target: pass, body: code }, again],
    };
    return this.addFollowers([loop], this.plan.afterLoop.get(head) ?? [], into);
  }

  /** These three give the node that goes on in the same list, so that a long chain takes no stack. */
  private addNode(node: Node, into: Step[]): Node | undefined {
    const followers = this.plan.followers.get(node);
    if (!followers) return this.addCode(node, into);
    const code: Step[] = [];
    this.addFrom(this.addCode(node, code), code);
    append(into, code.splice(0, code.findIndex(isCode)));
    return this.addFollowers(code, followers, into);
  }

  private addFollowers(code: Step[], followers: readonly Node[], into: Step[]): Node | undefined {
    let steps = code;
    for (const follower of followers) {
      steps = [{ kind: "block", span: steps[0].span, target: this.plan.blocks.get(follower)!, body: steps }];
      if (follower !== followers.at(-1)) this.addFrom(follower, steps);
    }
    append(into, steps);
    return followers.at(-1);
  }

  private addCode(node: Node, into: Step[]): Node | undefined {
    const sequel = this.plan.sequels.get(node);
    const steps = sequel ? withoutJumpTo(sequel.segment, node.segment.steps) : node.segment.steps;
    append(
      into,
      replaceExits(steps, (exit) => this.resolve(node, exit)),
    );
    return sequel;
  }

  private resolve(from: Node, exit: Exit): Steps | undefined {
    const node = isGoto(exit) ? this.plan.nodes.get(exit.target) : undefined;
    if (!node) return undefined;
    if (this.plan.inlined(from, exit)) return this.addFrom(node, []);
    const resolved: Resolved = {
      kind: exit.kind,
      span: exit.span,
      trailing: exit.trailing,
      target: this.passes.get(node) ?? this.plan.blocks.get(node)!,
      to: node.segment,
    };
    return [resolved];
  }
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

/** The region's code as nested steps, still with a block for every join. */
export function layOut(plan: Plan): Steps {
  return new Layout(plan).addFrom(plan.region[0], []);
}
