// Names from what leads to code: a CASE, a test for a command, a key or an event.
import { Key } from "../../../runtime-lib/basic/keyboard/key.js";
import { constantText } from "../model/constant-value.js";
import type { Expression } from "../model/expressions.js";
import type { Place } from "../model/places.js";
import type { CaseTest, OnEvent } from "../model/statements.js";
import { isCode, isJump, sizeOf, soleStep, type Steps } from "../model/steps.js";
import { wordsIn, wordsOfName } from "./words.js";

/** The CASE whose body some steps are. */
export interface Arm {
  readonly selector: Expression;
  readonly tests: readonly CaseTest[];
}

const KEY_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries(Key).map(([name, code]) => [code, wordsOfName(name)]),
);
/** The keys that ON KEY numbers from 11. */
const ARROWS = ["up", "left", "right", "down"];

/** A key, a command or a named constant. A bare number says nothing. */
function valueWords(value: Expression): string | undefined {
  if (value.kind === "constant" && !value.constant.group) return wordsOfName(value.constant.name);
  const text = value.type === "string" ? constantText(value) : undefined;
  if (text === undefined) return undefined;
  const key = text === " " ? "space" : KEY_NAMES.get(text);
  if (key) return `${key} key`;
  const words = wordsIn(text).slice(0, 3).join(" ");
  return text.length === 1 ? words && `key ${words}` : /^[a-z]/.test(words) ? words : undefined;
}

const handling = (values: readonly Expression[]): string | undefined => {
  // Of "I" and "INVENTORY", the word.
  const all = values.map(valueWords).filter((words) => words !== undefined && words !== "");
  const best = all.find((words) => !words!.startsWith("key ")) ?? all[0];
  return best && `handle ${best}`;
};

export const armWords = ({ tests }: Arm): string | undefined =>
  handling(tests.flatMap((test) => (test.kind === "compare" && test.operator === "=" ? test.value : [])));

/** The texts of which something has to be one, for a test to have this outcome. */
function textsFor(test: Expression, outcome: boolean): Expression[] {
  if (test.kind === "not") return textsFor(test.operand, !outcome);
  if (test.kind !== "binary" && test.kind !== "shortCircuit") return [];
  if (/^(?:and|or)$/i.test(test.operator))
    return [test.left, test.right].flatMap((side) => textsFor(side, outcome));
  return test.operator === (outcome ? "=" : "<>") && test.left.type === "string" ? [test.right] : [];
}

/** Code that runs when this test holds. */
export const testWords = (test: Expression): string | undefined => handling(textsFor(test, true));

/** Code that is all for one command, and passes on any other. */
export function guardWords(steps: Steps): string | undefined {
  const [first, ...rest] = steps.filter(isCode);
  if (first?.kind !== "if") return undefined;
  const sole = soleStep(first.consequent);
  if (sole && isJump(sole) && rest.length > 1) return handling(textsFor(first.condition, false));
  return sizeOf(first.consequent) > 2 * (sizeOf(rest) + sizeOf(first.otherwise))
    ? testWords(first.condition)
    : undefined;
}

export function eventWords({ builtin, args: [number] }: OnEvent<Place>): string {
  const key = builtin.key === "ON KEY" && number?.kind === "number" ? number.value : 0;
  if (key >= 1 && key <= 10) return `handle f${key} key`;
  const arrow = ARROWS[key - 11];
  return arrow ? `handle ${arrow} key` : builtin.key.replace("ON", "handle").toLowerCase();
}
