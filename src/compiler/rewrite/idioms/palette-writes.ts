// The four OUTs that set a colour: `setDacColor(index, red, green, blue)`. One that stands apart is named too.
import { Does } from "../../analyze/traits.js";
import { describe } from "../../dialects/describe.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { statement } from "../../model/builders.js";
import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import { mayFail } from "../may-fail.js";
import type { Rule, Site } from "../rewrite.js";

const PORTS = [0x3c8, 0x3c9, 0x3c9, 0x3c9];

const {
  OUT: SET_DAC_COLOR,
  "OUT/index": SELECT_COLOR,
  "OUT/level": WRITE_LEVEL,
} = describe({
  "OUT/index": ["selectDacColor(index in integer)", ["draws", "hardware"], { subject: "Ports" }],
  "OUT/level": ["writeDacLevel(level in integer)", ["draws", "hardware"], { subject: "Ports" }],
  OUT: ["setDacColor(index, red, green, blue)", ["draws", "hardware"], { subject: "Ports" }],
});

function sentTo(port: number, step: Step | undefined): Expression | undefined {
  const isOut = step?.kind === "builtin" && step.builtin === STATEMENTS.OUT;
  return isOut && constantNumber(step.args[0]) === port ? step.args[1] : undefined;
}

/** One call for a run of OUTs, of which only the last may have a comment. */
function colorOf(run: readonly Step[], { analysis }: Site): Step | undefined {
  const values = PORTS.flatMap((port, index) => sentTo(port, run[index]) ?? []);
  if (values.length < PORTS.length || run.slice(0, -1).some(({ trailing }) => trailing !== undefined))
    return undefined;
  // All four values are now worked out before the first is sent.
  const touchesPorts = (value: Expression): boolean =>
    (analysis.effects.ofExpression(value).traits & (Does.poll | Does.draw | Does.wait)) !== 0;
  if (values.some(touchesPorts)) return undefined;
  // An error has to name its own line, and a handler may see what was sent before it.
  const showsFailure = (index: number): boolean =>
    run[index].span.line !== run[0].span.line || analysis.census.handlers.size > 0;
  if (values.some((value, index) => index > 0 && showsFailure(index) && mayFail(analysis, value, "integer")))
    return undefined;
  return statement({ ...run[0], trailing: run.at(-1)?.trailing }, SET_DAC_COLOR, ...values);
}

function alone(step: Step): Step {
  const [index, level] = [sentTo(PORTS[0], step), sentTo(PORTS[1], step)];
  return index ? statement(step, SELECT_COLOR, index) : level ? statement(step, WRITE_LEVEL, level) : step;
}

export const paletteWrites: Rule = (steps, site) => {
  if (!steps.some((step) => sentTo(PORTS[0], step) ?? sentTo(PORTS[1], step))) return steps;
  const result: Step[] = [];
  for (let index = 0; index < steps.length;) {
    const color = colorOf(steps.slice(index, index + PORTS.length), site);
    result.push(color ?? alone(steps[index]));
    index += color ? PORTS.length : 1;
  }
  return result;
};
