// `WAIT &H3DA, 8` is `await waitForRetrace()`.
import { describe } from "../../dialects/describe.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { statement } from "../../model/builders.js";
import { constantNumber } from "../../model/constant-value.js";
import { eachAction } from "../rewrite.js";

const VIDEO_STATUS = 0x3da;
const RETRACE_BIT = 8;

const { WAIT: START } = describe({
  WAIT: ["waitForRetrace()", ["waits", "paces", "total", "hardware", "timing"], { subject: "Ports" }],
});
const END = { ...START, runtimeName: "waitForRetraceEnd" };

export const retraceWaits = eachAction((step) => {
  if (step.kind !== "builtin" || step.builtin !== STATEMENTS.WAIT) return undefined;
  const [port, mask, flip = 0] = step.args.map((argument) => argument && (constantNumber(argument) ?? NaN));
  if (port !== VIDEO_STATUS || mask !== RETRACE_BIT || (flip !== 0 && flip !== RETRACE_BIT)) return undefined;
  return statement(step, flip === 0 ? START : END);
});
