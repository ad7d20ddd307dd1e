import type { JumpTarget } from "../../model/symbols.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context, Enclosure } from "../context.js";
import { RESERVED_WORDS } from "../names/spelling.js";

/** Lowers what stands inside a loop, a switch or a block, and says what label that came to need. */
export function enclosed<Inside>(
  cx: Context,
  enclosure: Enclosure,
  lower: () => Inside,
): [Inside, string | undefined] {
  cx.enclosures.push(enclosure);
  const inside = lower();
  cx.enclosures.pop();
  return [inside, enclosure.label];
}

function labelOf(cx: Context, enclosure: Enclosure): string {
  const name = enclosure.target?.name;
  const wanted =
    name === undefined
      ? enclosure.kind === "loop"
        ? "outer"
        : "block"
      : cx.names.labelOf(name, cx.unit?.routine);
  return (enclosure.label ??= cx.labels.claim(RESERVED_WORDS.includes(wanted) ? `${wanted}Label` : wanted));
}

export function lowerJump(cx: Context, kind: "break" | "continue", target: JumpTarget): Ts.Statement {
  const nearest = cx.enclosures.findLast(
    (enclosure) => enclosure.kind === "loop" || (enclosure.kind === "switch" && kind === "break"),
  );
  if (nearest?.target === target) return { kind };
  return {
    kind,
    label: labelOf(
      cx,
      cx.enclosures.findLast((enclosure) => enclosure.target === target)!,
    ),
  };
}

export function lowerContinue(cx: Context, target: JumpTarget): Ts.Statement[] {
  const endPass = cx.enclosures.findLast((enclosure) => enclosure.target === target)?.endPass;
  return [...(endPass ? [endPass()] : []), lowerJump(cx, "continue", target)];
}
