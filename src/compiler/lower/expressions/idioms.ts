// Values that read better by name.
import { ErrorCode } from "../../../../runtime-lib/core/errors.js";
import { Key } from "../../../../runtime-lib/pc/keyboard/key.js";
import { constantText } from "../../model/constant-value.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import type { Expression } from "../../model/expressions.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";

const KEY_NAMES = new Map(Object.entries(Key).map(([name, text]) => [text, name]));
const ERROR_NAMES = new Map(Object.entries(ErrorCode).map(([name, code]) => [code, name]));

/** CHR$(13), CHR$(8) and CHR$(9) are more often control characters than keys, unless they are compared with. */
export function namedKey(
  cx: Context,
  expression: Expression,
  isCompared: boolean,
): Ts.Expression | undefined {
  if (expression.kind !== "builtin" && expression.kind !== "binary") return undefined;
  const isShort = expression.kind === "builtin" || expression.left.kind === "builtin";
  const text = isShort ? constantText(expression) : undefined;
  const name = text === undefined ? undefined : KEY_NAMES.get(text);
  const isKey = name !== undefined && (isCompared || text?.length === 2 || text === Key.Escape);
  return isKey ? ts.member(cx.file.runtime("Key"), name) : undefined;
}

export function namedError(cx: Context, expression: Expression): Ts.Expression | undefined {
  const name = expression.kind === "number" ? ERROR_NAMES.get(expression.value) : undefined;
  return name === undefined ? undefined : ts.member(cx.file.runtime("ErrorCode"), name);
}

/** The name of a key or of an error, if that is what `subject` is compared with. */
export function namedComparand(
  cx: Context,
  subject: Expression,
  expression: Expression,
): Ts.Expression | undefined {
  if (expression.type === "string") return namedKey(cx, expression, true);
  return subject.kind === "builtin" && subject.builtin === FUNCTIONS.ERR
    ? namedError(cx, expression)
    : undefined;
}
