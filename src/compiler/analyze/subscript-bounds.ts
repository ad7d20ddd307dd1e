import type { Element, Expression } from "../model/expressions.js";
import type { Variable } from "../model/symbols.js";
import type { ArrayGroup } from "./array-groups.js";
import { includes, type Range, range, rounded } from "./range.js";
import type { Ranges } from "./ranges.js";

/** `whole` and `rounded`: every subscript is within bounds, as it stands or once it is rounded. */
export type Fit = "whole" | "rounded" | "unknown";

type Dimensions = readonly Range[] | undefined;

/** Whether subscripts lie within their arrays' bounds. */
export class SubscriptBounds {
  private readonly known = new Map<Variable | ArrayGroup, Dimensions>();

  constructor(
    private readonly ranges: Ranges,
    private readonly groups: ReadonlyMap<Variable, ArrayGroup>,
  ) {}

  of({ variable, subscripts }: Element): Fit {
    const dimensions = this.dimensionsOf(variable);
    if (dimensions?.length !== subscripts.length) return "unknown";
    const values = subscripts.map((subscript) => this.ranges.of(subscript));
    const fits = dimensions.every(
      (allowed, index) => allowed.low <= allowed.high && includes(allowed, rounded(values[index])),
    );
    return !fits ? "unknown" : values.every(({ integral }) => integral) ? "whole" : "rounded";
  }

  /** The subscripts that each dimension is sure to take. A parameter takes those that all its arguments do. */
  private dimensionsOf(variable: Variable): Dimensions {
    const group = variable.storage === "parameter" ? this.groups.get(variable) : undefined;
    return this.known.getOrInsertComputed(group ?? variable, () =>
      group ? this.commonTo(group.filter(({ storage }) => storage !== "parameter")) : this.declared(variable),
    );
  }

  private declared({ array }: Variable): Dimensions {
    const edge = (bound: Expression): Range => rounded(this.ranges.of(bound));
    return array?.bounds?.map(({ lower, upper }) =>
      range(lower ? edge(lower).high : 0, edge(upper).low, true),
    );
  }

  private commonTo(arrays: readonly Variable[]): Dimensions {
    const [first, ...others] = arrays.map((array) => this.declared(array));
    return others.reduce(
      (common, own) =>
        own && common?.length === own.length
          ? common.map(({ low, high }, index) =>
              range(Math.max(low, own[index].low), Math.min(high, own[index].high), true),
            )
          : undefined,
      first,
    );
  }
}
