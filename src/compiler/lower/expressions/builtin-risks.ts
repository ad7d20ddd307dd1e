import type { BuiltinUse } from "../../model/accesses.js";
import { includes, range, type Range } from "../../analyze/range.js";
import type { Builtin } from "../../dialects/builtin.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import type { Expression } from "../../model/expressions.js";
import { isNumeric } from "../../model/types.js";
import type { Context } from "../context.js";

const BYTE = range(0, 255, false);
// A position just past a string's end can overflow only with a string longer than QBasic has room for.
const LONGEST = 32767 + 255;
const COUNT = range(0, LONGEST, false);
const POSITION = range(1, LONGEST, false);
const INTEGER = range(-32768, 32767, false);
const WORD = range(-32768, 65535, false);

/** Built-ins that cannot fail while their numeric arguments, in order, lie in these ranges. */
const DOMAINS = new Map<Builtin, readonly Range[]>([
  [FUNCTIONS.CHR$, [BYTE]],
  [FUNCTIONS.LEFT$, [COUNT]],
  [FUNCTIONS.RIGHT$, [COUNT]],
  [FUNCTIONS.MID$, [POSITION, COUNT]],
  [FUNCTIONS["INSTR/from"], [POSITION]],
  [FUNCTIONS.SPACE$, [range(0, 32767, false)]],
  [FUNCTIONS.TAB, [INTEGER]],
  [FUNCTIONS.SPC, [INTEGER]],
  [FUNCTIONS.HEX$, [INTEGER]],
  [FUNCTIONS.MKI$, [INTEGER]],
  [FUNCTIONS.SQR, [range(0, Infinity, false)]],
  [FUNCTIONS.PEEK, [WORD]],
  [FUNCTIONS.INP, [WORD]],
  [FUNCTIONS.VARPTR, [range(-Infinity, Infinity, false)]],
  [FUNCTIONS.VARSEG, [range(-Infinity, Infinity, false)]],
  [STATEMENTS["DEF SEG"], [WORD]],
  [STATEMENTS["ON KEY"], [range(1, 25, false)]],
  [STATEMENTS["ON TIMER"], [range(1, 86400, false)]],
  [STATEMENTS.POKE, [WORD, INTEGER]],
  [STATEMENTS.OUT, [WORD, INTEGER]],
  [STATEMENTS.WAIT, [WORD, BYTE, BYTE]],
]);

function isInDomain(cx: Context, { builtin, args }: BuiltinUse): boolean {
  const domain = DOMAINS.get(builtin);
  if (!domain) return false;
  const numbers = args.filter((argument): argument is Expression => !!argument && isNumeric(argument.type));
  return numbers.every((argument, index) => includes(domain[index], cx.rangeOf(argument)));
}

/** Programs trap these on purpose, so even loose code keeps an `attempt` around them. */
function isInputOrOutput(builtin: Builtin): boolean {
  const readsData = builtin === FUNCTIONS["READ/number"] || builtin === FUNCTIONS["READ/string"];
  return builtin.traits.io || readsData || builtin === STATEMENTS.SCREEN || builtin === STATEMENTS.ERROR;
}

/** Tells the context whether a built-in changes anything, and whether it may fail. */
export function noteBuiltin(cx: Context, use: BuiltinUse, expression?: Expression): void {
  const { pure, reads, total } = use.builtin.traits;
  if (!pure && !reads && use.builtin !== FUNCTIONS.PEEK) cx.effects++;
  if (isInputOrOutput(use.builtin)) cx.risks.push({ expression });
  else if (!total && !isInDomain(cx, use)) cx.risk(expression);
}
