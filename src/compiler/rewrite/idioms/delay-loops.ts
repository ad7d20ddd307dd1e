// An empty FOR is there to pass time: `await delayLoop(1000)`.
import { estimatePasses, nextMayOverflow } from "../../analyze/loop-bounds.js";
import { describe } from "../../dialects/describe.js";
import { assign, binary, call, number, statement, word } from "../../model/builders.js";
import { constantNumber } from "../../model/constant-value.js";
import { isCode } from "../../model/steps.js";
import { isIntegral, type NumericType } from "../../model/types.js";
import { DELAY, delayFor, headOf, isPlainCount, mayBeResumed, passesOf } from "../loop-time.js";
import { eachStep } from "../rewrite.js";

const FEWEST_PASSES = 10;

const { NEXT: CHECK_COUNTER } = describe({ NEXT: ["checkCounter(counter, type?:word)", ["pure"]] });

export const delayLoops = eachStep((loop, site) => {
  if (loop.kind !== "for" || loop.counter.kind !== "variable" || loop.body.some(isCode)) return undefined;
  const { ranges, effects, definitions } = site.analysis;
  if (!(estimatePasses(ranges, loop) >= FEWEST_PASSES && isPlainCount(loop, site))) return undefined;
  if (mayBeResumed(loop, site)) return { ...loop, delayPerPass: 1 };

  const { counter, span, body: remarks } = loop;
  const type = counter.type as NumericType;
  const args = delayFor(loop, passesOf(loop, site));
  const isRead = definitions.isReadAfter(loop);
  const mayOverflow = isIntegral(type) && nextMayOverflow(site, loop);
  if (!isRead && !mayOverflow) return [...remarks, statement(loop, DELAY, ...args)];

  // The counter's last value matters.
  const start = constantNumber(loop.start);
  if (start === undefined || !Number.isInteger(start) || loop.step) {
    const isRepeatable = headOf(loop).every((part) => effects.ofExpression(part).traits === 0);
    if (isRepeatable) return [statement({ span }, DELAY, ...args), loop];
    return isRead ? undefined : [...remarks, statement(loop, DELAY, ...args)];
  }
  if (args[0]?.kind === "number")
    return [
      ...remarks,
      statement(loop, DELAY, ...args),
      assign(counter, number(start + args[0].value), span),
    ];
  const passes = call(DELAY, "long", ...args);
  const last =
    start === 0 ? passes : binary(number(start), "+", passes, site.options.compiled ? type : "double");
  const width = type === "long" ? word(type) : undefined;
  return [
    ...remarks,
    isRead
      ? { ...assign(counter, last, span), trailing: loop.trailing }
      : statement(loop, CHECK_COUNTER, last, width),
  ];
});
