// What a part is called, and which comments go with it.
import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import { isCode, type Steps } from "../../model/steps.js";
import type { Label } from "../../model/symbols.js";
import { nameSteps, type Setting } from "../../naming/name-steps.js";
import { Heading, type Paragraph, RULE } from "./find-seams.js";

export type Arm = Setting["arm"];

export interface Entitled {
  readonly name: string | undefined;
  readonly label: Label | undefined;
  /** For its doc comment. */
  readonly comments: readonly string[];
  /** The remarks that stay where they are. */
  readonly before: Steps;
  readonly body: Steps;
}

/** More lines than this are an essay on the program, not a heading. */
const LONGEST_HEADING = 4;
const RULE_AT_START = new RegExp(`^\\s*${RULE.source}\\1*`);
const RULE_AT_END = new RegExp(`${RULE.source}(?<!\\.)\\1*\\s*$`);

/** A doc comment needs no rules or box around it. */
const withoutRules = (text: string): string =>
  text
    .replace(RULE_AT_START, "")
    .replace(RULE_AT_END, "")
    .replace(/^\s*([*#|])(.*)\1\s*$/, "$2");

/** An IF that compares a value is a CASE in all but name. */
export function armOf(condition: Expression): Arm {
  if (condition.kind !== "binary" || condition.operator !== "=") return undefined;
  return { selector: condition.left, tests: [{ kind: "compare", operator: "=", value: condition.right }] };
}

/** What games count their way through. The arms for these are much alike, and only their number tells them apart. */
const STAGE = /(level|room|stage|mission|round|map|maze|page|wave|board|frame)(num(ber)?|no)?$/i;

function stageWords(arm: Arm): string | undefined {
  if (arm?.selector.kind !== "variable" || arm.tests.length !== 1) return undefined;
  const [test] = arm.tests;
  const noun = STAGE.exec(arm.selector.variable.name)?.[1];
  const isNumber = test.kind === "compare" && test.operator === "=" && test.value.kind === "number";
  return noun && isNumber ? `${noun.toLowerCase()} ${constantNumber(test.value)}` : undefined;
}

/** The first paragraph's heading speaks for them all, unless another has one as strong. `taken` names the function that they are in. */
export function entitle(paragraphs: readonly Paragraph[], taken: Label | undefined, arm?: Arm): Entitled {
  const [first, ...rest] = paragraphs;
  const steps = paragraphs.flatMap((paragraph) => paragraph.steps);
  const start = steps.findIndex(isCode);
  const code = steps.slice(start, steps.findLastIndex(({ kind }) => kind !== "blank") + 1);
  // Of several blocks of comments, only the last is about this code.
  const end = steps.slice(0, start).findLastIndex(({ kind }) => kind === "comment") + 1;
  const top = steps.slice(0, end).findLastIndex(({ kind }) => kind === "blank") + 1;
  const block = steps.slice(top, end);
  const lines = block.flatMap((step) => (step.kind === "comment" ? withoutRules(step.text) : []));
  const isEssay = lines.filter((line) => line.trim()).length > LONGEST_HEADING;
  const isHeaded =
    !isEssay && first.heading > Heading.none && rest.every(({ heading }) => heading < first.heading);
  const comments = isHeaded ? lines : [];
  const above = steps.slice(0, isEssay ? start : top);
  const label = first.label === taken ? undefined : first.label;
  return {
    name: label?.name ?? (isHeaded ? undefined : stageWords(arm)) ?? nameSteps(code, { comments, arm }),
    label,
    comments,
    before: above.some(({ kind }) => kind === "comment") ? above : [],
    body: isHeaded || isEssay ? code : [...block, ...code],
  };
}
