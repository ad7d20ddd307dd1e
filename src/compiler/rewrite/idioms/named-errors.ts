// The 53 of `ERROR 53` and `ERR = 53` is `ErrorCode.FileNotFound`.
import { ErrorCode } from "../../../../runtime-lib/core/errors.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import type { Expression } from "../../model/expressions.js";
import { mapExpressions } from "../../model/map.js";
import { eachComparand, memberOf } from "../comparands.js";
import { eachAction } from "../rewrite.js";

const errorFor = memberOf<number>("ErrorCode", ErrorCode);

const named = (code: Expression): Expression => (code.kind === "number" ? errorFor(code, code.value) : code);

const inComparisons = eachComparand((code, subject) =>
  subject.kind === "builtin" && subject.builtin === FUNCTIONS.ERR ? named(code) : code,
);

export const namedErrors = eachAction((step) =>
  step.kind === "builtin" && step.builtin === STATEMENTS.ERROR
    ? mapExpressions(step, named)
    : inComparisons(step),
);
