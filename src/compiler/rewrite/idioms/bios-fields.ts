// `DEF SEG = 0: IF PEEK(&H417) AND 4` is `keyboardFlags() & KeyFlag.Ctrl`.
import { BiosField, KeyFlag } from "../../../../runtime-lib/basic/keyboard/bios-field.js";
import type { Analysis } from "../../analyze/analyze-program.js";
import { lowSegmentIn } from "../../analyze/machine-state.js";
import type { Builtin } from "../../dialects/builtin.js";
import { describe } from "../../dialects/describe.js";
import { FUNCTIONS } from "../../dialects/qbasic/functions.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { call, integer, statement } from "../../model/builders.js";
import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import { mapExpressions, mapOperands, withField } from "../../model/map.js";
import type { Step } from "../../model/places.js";
import { trailingComment } from "../../model/steps.js";
import { memberOf } from "../comparands.js";
import { eachAction, eachStep, inOneWalk, type Rewrite } from "../rewrite.js";

const { PEEK } = FUNCTIONS;
const { POKE, "DEF SEG": DEF_SEG } = STATEMENTS;

const NAMED = describe({
  "PEEK/flags": ["keyboardFlags(): integer", ["polls", "hardware", "peeks", "total"], { range: [0, 255] }],
  "PEEK/ticks": [
    "tickCountByte(index): integer",
    ["polls", "hardware", "peeks", "total"],
    { range: [0, 255] },
  ],
  "POKE/flags": ["setKeyboardFlags(flags in integer)", ["draws", "hardware"]],
  "POKE/buffer": ["clearKeyBuffer()", ["draws", "hardware", "total"]],
});

const TICK_BYTES = [0, 1, 2, 3];
const BIT_OPERATORS: ReadonlySet<string> = new Set(["AND", "OR", "XOR"]);
const flagFor = memberOf<number>("KeyFlag", KeyFlag);

/** Whether an offset reaches a field, through either of the segments that are used for that. */
function mayBeField(offset: Expression | undefined): boolean {
  const value = constantNumber(offset);
  return Object.values(BiosField).some((address) => value === address || value === (address & 0xff));
}

function withNames(step: Step, base: number): Step {
  const addressOf = (offset: Expression | undefined): number => base + (constantNumber(offset) ?? NaN);
  const peeked = (value: Expression | undefined): number =>
    value?.kind === "builtin" && value.builtin === PEEK ? addressOf(value.args[0]) : NaN;
  const change = (value: Expression): Expression => {
    if (peeked(value) === BiosField.KeyboardFlags) return call(NAMED["PEEK/flags"], "integer");
    const byte = peeked(value) - BiosField.TickCount;
    if (TICK_BYTES.includes(byte)) return call(NAMED["PEEK/ticks"], "integer", integer(byte));
    const isMask =
      value.kind === "binary" &&
      BIT_OPERATORS.has(value.operator) &&
      value.right.kind === "number" &&
      peeked(value.left) === BiosField.KeyboardFlags;
    const named = isMask
      ? withField(value, "right", flagFor(value.right, constantNumber(value.right)))
      : value;
    return mapOperands(named, change);
  };
  if (step.kind === "builtin" && step.builtin === POKE) {
    const [address, value] = [addressOf(step.args[0]), step.args[1]!];
    if (address === BiosField.KeyboardFlags) return statement(step, NAMED["POKE/flags"], change(value));
    if (address === BiosField.KeyBufferHead && peeked(value) === BiosField.KeyBufferTail)
      return statement(step, NAMED["POKE/buffer"]);
  }
  return mapExpressions(step, change);
}

const usesSegment = ({ parameters, traits }: Builtin): boolean =>
  traits.callsDos || parameters.some(({ name, role }) => name === "offset" && role === "address");

/** Whether nothing but the fields that have got their names went by the segment. */
function isSegmentUnused({ census, program }: Analysis, named: number): boolean {
  const { used, builtins } = census;
  if (program.missing.length > 0 || used.has(STATEMENTS.CHAIN) || used.has(STATEMENTS["RUN/file"]))
    return false;
  return builtins.filter(({ use }) => usesSegment(use.builtin)).length === named;
}

function accessesIn(step: Step): number {
  let count = step.kind === "builtin" && step.builtin === POKE ? 1 : 0;
  const visit = (value: Expression): Expression => {
    if (value.kind === "builtin" && value.builtin === PEEK) count++;
    return mapOperands(value, visit);
  };
  mapExpressions(step, visit);
  return count;
}

const withoutSegments = eachStep((step) => {
  const action = step.kind === "attempt" ? step.action : step;
  if (action.kind !== "builtin" || action.builtin !== DEF_SEG) return undefined;
  const segment = action.args[0] ? constantNumber(action.args[0]) : 0;
  return segment !== undefined && Math.abs(segment) <= 0xffff ? trailingComment(step) : undefined;
});

export const biosFields: Rewrite = (analysis, options) => {
  const { builtins } = analysis.census;
  if (!builtins.some(({ use }) => usesSegment(use.builtin) && mayBeField(use.args[0]))) return analysis;
  let named = 0;
  const rename = eachAction((step) => {
    const base = lowSegmentIn(analysis.machineDuring(step));
    const changed = base === undefined ? step : withNames(step, base);
    if (changed !== step) named += accessesIn(step) - accessesIn(changed);
    return changed;
  });
  const renamed = inOneWalk(rename)(analysis, options);
  return isSegmentUnused(analysis, named) ? inOneWalk(rename, withoutSegments)(analysis, options) : renamed;
};
