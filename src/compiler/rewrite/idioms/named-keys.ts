// `CHR$(0) + "H"` is `Key.Up`.
import { Key } from "../../../../runtime-lib/basic/keyboard/key.js";
import { constantText } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import { eachComparand, memberOf } from "../comparands.js";
import { eachAction, eachExpression } from "../rewrite.js";

const keyFor = memberOf<string>("Key", Key);

/** The text of a CHR$, alone or with one string after it. */
function codeOf(text: Expression): string | undefined {
  const first = text.kind === "binary" ? text.left : text;
  return text.type === "string" && first.kind === "builtin" ? constantText(text) : undefined;
}

const inComparisons = eachComparand((value) => keyFor(value, codeOf(value)));

/** CHR$(13), CHR$(8) and CHR$(9) are more often control characters than keys, unless they are compared with. */
const elsewhere = eachExpression((value) => {
  const code = codeOf(value);
  return code?.length === 2 || code === Key.Escape ? keyFor(value, code) : undefined;
});

export const namedKeys = eachAction((step) => elsewhere(inComparisons(step)));
