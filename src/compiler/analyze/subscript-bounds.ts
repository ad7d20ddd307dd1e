import type { Element, Expression } from "../model/expressions.js";
import { includes, type Range, range, rounded } from "./range.js";
import type { Ranges } from "./ranges.js";

/** `whole` and `rounded`: every subscript is within bounds, as it stands or once it is rounded. */
export type Fit = "whole" | "rounded" | "unknown";

/** Whether subscripts lie within their arrays' bounds. */
export class SubscriptBounds {
  constructor(private readonly ranges: Ranges) {}

  of({ variable, subscripts }: Element): Fit {
    const bounds = variable.array?.bounds;
    if (bounds?.length !== subscripts.length) return "unknown";
    const values = subscripts.map((subscript) => this.ranges.of(subscript));
    const edge = (bound: Expression): Range => rounded(this.ranges.of(bound));
    const fits = bounds.every(({ lower, upper }, index) => {
      const [low, high] = [lower ? edge(lower).high : 0, edge(upper).low];
      return low <= high && includes(range(low, high, true), rounded(values[index]));
    });
    return !fits ? "unknown" : values.every(({ integral }) => integral) ? "whole" : "rounded";
  }
}
