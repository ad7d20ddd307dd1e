import type { Picture } from "../../pc/video/frame.js";
import { describeInput, describeTime } from "./format.js";
import type { ReplayInput } from "./types.js";

const INPUTS_SHOWN = 6;

/** What may differ, the likeliest cause first. */
export const PARTS = ["printed", "screen", "sound", "files", "end"] as const;
export type Part = (typeof PARTS)[number];

const HEADINGS: Readonly<Record<Part, string>> = {
  printed: "The printed text",
  screen: "The screen",
  sound: "The sound",
  files: "What is saved",
  end: "How the program ends",
};

/** The first checkpoint at which a run leaves its replay. */
export interface Difference {
  readonly at: number;
  readonly part: Part;
  /** All that came before it. */
  readonly inputs: readonly ReplayInput[];
  readonly expected: string;
  readonly actual: string;
  /** Only if the screen differs. The replay may have had no room for the expected one. */
  readonly pictures?: { readonly expected?: Picture; readonly actual: Picture };
  readonly origin?: Origin;
}

/** The statement that made a difference. */
export interface Origin {
  /** Such as "Printed by". */
  readonly role: string;
  /** The program's own frames of the stack, the innermost first. */
  readonly frames: readonly string[];
}

function section(title: string, lines: readonly string[]): string[] {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)];
}

export function describeDifference({ at, part, inputs, expected, actual, origin }: Difference): string {
  const count =
    inputs.length > INPUTS_SHOWN ? `The last ${INPUTS_SHOWN} of ${inputs.length} inputs` : "Inputs";
  const linesOf = (text: string): string[] => (text.replace(/\n$/, "") || "(nothing)").split("\n");
  return [
    `${HEADINGS[part]} differs at ${describeTime(at)}.`,
    ...(inputs.length > 0
      ? section(`${count} before it`, inputs.slice(-INPUTS_SHOWN).map(describeInput))
      : []),
    ...section("Expected", linesOf(expected)),
    ...section("Actual", linesOf(actual)),
    ...(origin?.frames.length ? section(origin.role, origin.frames) : []),
  ].join("\n");
}
