// The 14 of `COLOR 14` is `Color.Yellow`, where nothing can make it show as another.
import { Color } from "../../../../runtime-lib/basic/screen/color-names.js";
import type { Analysis } from "../../analyze/analyze-program.js";
import { screensIn } from "../../analyze/machine-state.js";
import type { Builtin } from "../../dialects/builtin.js";
import { STATEMENTS } from "../../dialects/qbasic/statements.js";
import { constantNumber } from "../../model/constant-value.js";
import type { Expression } from "../../model/expressions.js";
import { withField } from "../../model/map.js";
import { memberOf } from "../comparands.js";
import { eachAction } from "../rewrite.js";

const colorFor = memberOf<number>("Color", Color);

const COLOR_PARAMETERS: ReadonlySet<string> = new Set([
  "foreground",
  "background",
  "border",
  "color",
  "fill",
]);
/** The modes that start with the sixteen usual colours. */
const USUAL_SCREENS: ReadonlySet<number> = new Set([0, 7, 8, 9, 12, 13]);
const ALL_COLORS = Object.values(Color);
/** The attribute controller, the DAC's mask and the DAC's index for writing, without which its data goes unused. */
const ATTRIBUTE_PORT = 0x3c0;
const DAC_MASK_PORT = 0x3c6;
const DAC_INDEX_PORT = 0x3c8;

/** The attributes that a statement may give another colour. */
function recoloredBy(builtin: Builtin, first: Expression | undefined, { ranges }: Analysis): number[] {
  if (builtin === STATEMENTS["PALETTE USING"]) return ALL_COLORS;
  if (!first || (builtin !== STATEMENTS.PALETTE && builtin !== STATEMENTS.OUT)) return [];
  const value = constantNumber(first);
  const { low, high } = value === undefined ? ranges.of(first) : { low: value, high: value };
  const mayBe = (wanted: number): boolean => !(wanted < Math.floor(low) || wanted > Math.ceil(high));
  if (builtin === STATEMENTS.PALETTE) return low >= 0 && high <= 255 ? ALL_COLORS.filter(mayBe) : ALL_COLORS;
  return [ATTRIBUTE_PORT, DAC_MASK_PORT, DAC_INDEX_PORT].some(mayBe) ? ALL_COLORS : [];
}

interface Recoloring {
  readonly attributes: ReadonlySet<number>;
  /** In SCREEN 7 to 9, COLOR's background recolours attribute 0. */
  readonly setsBackground: boolean;
}

const known = new WeakMap<Analysis, Recoloring>();

function findRecoloring(analysis: Analysis): Recoloring {
  const uses = analysis.census.builtins.map(({ use }) => use);
  return {
    attributes: new Set(uses.flatMap(({ builtin, args }) => recoloredBy(builtin, args[0], analysis))),
    setsBackground: uses.some(
      ({ builtin, args }) => builtin === STATEMENTS.COLOR && args[1] && constantNumber(args[1]) !== 0,
    ),
  };
}

export const namedColors = eachAction((step, { analysis }) => {
  if (step.kind !== "builtin" || step.builtin === STATEMENTS.PALETTE) return undefined;
  const nameAt = (index: number): string => step.builtin.parameters[index]?.name;
  const isColor = (value: Expression | undefined, index: number): value is Expression & { kind: "number" } =>
    value?.kind === "number" && COLOR_PARAMETERS.has(nameAt(index));
  if (!step.args.some(isColor)) return undefined;
  const screens = screensIn(analysis.machineDuring(step)).map(({ mode }) => mode.screen);
  if (!screens.every((screen) => USUAL_SCREENS.has(screen))) return undefined;

  if (!known.has(analysis)) known.set(analysis, findRecoloring(analysis));
  const { attributes, setsBackground } = known.get(analysis)!;
  const hasBackdrop = screens.some((screen) => screen >= 7 && screen <= 9);
  const isUsual = (value: number, name: string): boolean => {
    // Text has eight backgrounds, and SCREEN 9 counts its own in another order from brown on.
    if (name === "background") return value < (screens.includes(9) ? Color.Brown : Color.DarkGray);
    if (name === "border" && step.builtin === STATEMENTS.COLOR) return value < Color.Brown;
    return value !== Color.Black || !(hasBackdrop && setsBackground);
  };
  const args = step.args.map((value, index) =>
    isColor(value, index) && !attributes.has(value.value) && isUsual(value.value, nameAt(index))
      ? colorFor(value, value.value)
      : value,
  );
  return args.every((value, index) => value === step.args[index]) ? step : withField(step, "args", args);
});
