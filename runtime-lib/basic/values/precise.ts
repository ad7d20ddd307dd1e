import * as X from "./extended.js";
import type { Extended } from "./extended.js";
import { divide, log, sqr } from "./numbers.js";

type Values = readonly number[];

/** A part of a formula, which can be worked out with 53 bits or with 64. */
interface Term {
  readonly quick: (values: Values) => number;
  readonly exact: (values: Values) => Extended;
}

function binary(operator: string, left: Term, right: Term): Term {
  const [a, b] = [left.quick, right.quick];
  const term = (quick: Term["quick"], exact: (a: Extended, b: Extended) => Extended): Term => ({
    quick,
    exact: (values) => X.toExtended(exact(left.exact(values), right.exact(values))),
  });
  if (operator === "+") return term((values) => a(values) + b(values), X.sum);
  if (operator === "*") return term((values) => a(values) * b(values), X.product);
  if (operator === "/") return term((values) => divide(a(values), b(values)), X.quotient);
  return term(
    (values) => a(values) - b(values),
    (from, taken) => X.sum(from, X.negation(taken)),
  );
}

const PREFIXES = new Map<string, readonly [(value: number) => number, (value: Extended) => Extended]>([
  ["-", [(value) => -value, X.negation]],
  ["abs", [Math.abs, (value) => (value[0] < 0 ? X.negation(value) : value)]],
  ["log", [log, X.logarithm]],
  ["sqr", [sqr, X.squareRoot]],
]);

const leaf = (quick: Term["quick"]): Term => ({ quick, exact: (values) => [quick(values), 0] });

function parse(texts: readonly string[]): Term {
  const formula = texts.join("?");
  const tokens = formula.match(/[\d.]+(?:e[+-]?\d+)?|[a-z]+|\S/g)?.reverse() ?? [];
  let holes = 0;

  const refuse = (): never => {
    throw new SyntaxError(`precise cannot read "${formula}"`);
  };

  const operand = (): Term => {
    const token = tokens.pop() ?? refuse();
    const prefix = PREFIXES.get(token);
    if (prefix) {
      const [[quick, exact], inner] = [prefix, operand()];
      return {
        quick: (values) => quick(inner.quick(values)),
        exact: (values) => X.toExtended(exact(inner.exact(values))),
      };
    }
    if (token === "(") {
      const inner = terms();
      return tokens.pop() === ")" ? inner : refuse();
    }
    if (token === "?") {
      const index = holes++;
      return leaf((values) => values[index]);
    }
    const value = Number(token);
    return Number.isNaN(value) ? refuse() : leaf(() => value);
  };

  const chain = (operators: readonly string[], next: () => Term) => (): Term => {
    let term = next();
    while (operators.includes(tokens.at(-1) ?? "")) term = binary(tokens.pop()!, term, next());
    return term;
  };
  const terms = chain(["+", "-"], chain(["*", "/"], operand));

  const whole = terms();
  return tokens.length === 0 ? whole : refuse();
}

const formulas = new WeakMap<TemplateStringsArray, Term>();

/** Below this, the errors of a few operations are far smaller than NEAR. */
const LARGE = 2 ** 30;
const NEAR = 2 ** -18;

/**
 * Works out a formula of `+ - * /`, `abs`, `log` and `sqr` with QBasic's 64 bits. The result lies on the same side
 * of every whole number and every half as QBasic's, so it is cut, rounded and compared alike.
 */
export function precise(texts: TemplateStringsArray, ...values: number[]): number {
  let formula = formulas.get(texts);
  if (!formula) formulas.set(texts, (formula = parse(texts)));
  const quick = formula.quick(values);
  if (Math.abs(quick) < LARGE && Math.abs(2 * quick - Math.round(2 * quick)) > NEAR) return quick;
  const [high, low] = formula.exact(values);
  if (!Number.isFinite(high + low)) return quick;
  const isOnEdge = low !== 0 && Number.isInteger(2 * high) && Math.abs(high) < 2 ** 50;
  return isOnEdge ? high + Math.sign(low) * X.binade(high) * 2 ** -52 : high;
}
