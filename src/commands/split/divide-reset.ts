// Each module forgets its own variables, and the program's `reset` calls them all.
import { ts } from "ts-morph";
import type { Declaration, Holders } from "./declaration.js";
import { plain } from "./lines.js";
import type { Mention, Piece } from "./outline.js";

/** A statement of a `reset`. */
export interface Forgetting {
  readonly text: string;
  readonly uses: readonly string[];
}

/** A statement that does the same to each of its targets, and so can be divided. */
interface Sweep {
  readonly targets: readonly string[];
  readonly write: (targets: readonly string[]) => string;
}

function sweepOf({ expression }: ts.ExpressionStatement): Sweep | undefined {
  if (ts.isCallExpression(expression) && expression.expression.getText() === "erase") {
    const targets = expression.arguments.map((argument) => argument.getText());
    return { targets, write: (arrays) => `erase(${arrays.join(", ")});` };
  }
  const targets: string[] = [];
  let value = expression;
  for (; ts.isBinaryExpression(value); value = value.right) targets.push(value.left.getText());
  if (targets.length === 0) return undefined;
  return {
    targets,
    write: (variables) => variables.map((name) => `${name} = ${value.getText()};`).join("\n"),
  };
}

/** Sorts the statements of `reset` by the home of the variable that each forgets; `undefined` has the rest. */
export function divideReset<Home>(
  reset: Piece,
  homes: ReadonlyMap<string, Home>,
  holders: Holders,
): Map<Home | undefined, Forgetting[]> {
  const divided = new Map<Home | undefined, Forgetting[]>();
  const add = (home: Home | undefined, text: string, names: readonly string[]): void => {
    if (!divided.has(home)) divided.set(home, []);
    divided.get(home)!.push({ text, uses: names.map((name) => holders.get(name) ?? name) });
  };
  // A variable that is held in a Ref is written `name.value`.
  const variableOf = (target: string): string => target.split(".")[0];
  const qualified = (target: string): string =>
    holders.has(target) ? `${holders.get(target)}.${target}` : target;

  let next = 0;
  for (const statement of (reset.node as ts.FunctionDeclaration).body!.statements) {
    const mentions: Mention[] = [];
    while (reset.mentions[next]?.node.end <= statement.end) mentions.push(reset.mentions[next++]);
    const names = mentions.map(({ name }) => name);
    const variable = names.find((name) => homes.has(name));
    const sweep =
      variable !== undefined && ts.isExpressionStatement(statement) ? sweepOf(statement) : undefined;
    if (!sweep) {
      add(variable === undefined ? undefined : homes.get(variable), statement.getText(), names);
      continue;
    }
    const byHome = new Map<Home | undefined, string[]>();
    for (const target of sweep.targets) {
      const home = homes.get(variableOf(target));
      if (byHome.get(home)?.push(target) === undefined) byHome.set(home, [target]);
    }
    const helpers = names.filter((name) => !homes.has(name));
    for (const [home, targets] of byHome)
      add(home, sweep.write(targets.map(qualified)), [...helpers, ...targets.map(variableOf)]);
  }
  return divided;
}

export function resetFunction(name: string, body: readonly Forgetting[]): Declaration {
  return {
    name,
    comments: [],
    lines: [`function ${name}(): void {`, ...body.flatMap(({ text }) => text.split("\n")), "}"].map(plain),
    uses: body.flatMap(({ uses }) => uses),
    standsApart: true,
  };
}
