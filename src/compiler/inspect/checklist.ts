import type { Analysis } from "../analyze/analyze-program.js";
import type { Subject } from "../dialects/builtin.js";
import type { Span } from "../diagnostic.js";
import type { ChecklistItem, Position } from "./inspection.js";

type Heading = Subject | "Unpaced loops";

/** In the order of how much they hold a port back. */
const ADVICE = {
  "Machine code": "It runs on an emulated processor. Rewrite each routine in TypeScript.",
  "DOS and BIOS calls": "The runtime answers the common ones. Replace them with what they ask for.",
  "No effect here": "These are accepted, but there is no device behind them.",
  "Other programs": "SHELL knows a few DOS commands, and CHAIN and RUN start only converted programs.",
  Ports: "They reach a model of the VGA, keyboard, timer and sound cards.",
  Memory:
    "Addresses lie in a model of the PC's memory. A variable whose address is taken must keep its layout.",
  "Delay loops": "Each takes as long as on the chosen PC. Replace it with a wait for a stated time.",
  "Unpaced loops":
    "They draw or poll with no wait of their own, so pace() holds them to the chosen PC's speed.",
  Clock: "These wait for, or measure, real time. TIMER moves in steps of 1/18.2 second.",
  Sound: "SOUND and PLAY also set the pace, since the program may wait for them.",
  Joystick: "A gamepad stands in for it, so calibration can go.",
  Files: "They are read from the files given to the player, and saved in the browser.",
} as const satisfies Record<Heading, string>;

/** The lines that depend on hardware or timing. */
export function makeChecklist({ census, pacing }: Analysis): ChecklistItem[] {
  const found = new Map(Object.keys(ADVICE).map((subject) => [subject, new Map<string, Position>()]));
  const add = (subject: Heading | undefined, { file, line }: Span): void => {
    if (subject) found.get(subject)!.set(`${line} ${file}`, { file, line });
  };
  // RANDOMIZE TIMER only wants a number that differs.
  const seedings = new Set(
    census.builtins.filter(({ use }) => use.builtin.key === "RANDOMIZE").map(({ span }) => span),
  );
  for (const { use, span } of census.builtins) if (!seedings.has(span)) add(use.builtin.subject, span);
  for (const [{ span }, need] of pacing.loops) {
    if (need !== "check") add(need === "delay" ? "Delay loops" : "Unpaced loops", span);
  }
  const inOrder = (a: Position, b: Position): number =>
    a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
  return Object.entries(ADVICE)
    .map(([subject, advice]) => ({ subject, advice, lines: [...found.get(subject)!.values()].sort(inOrder) }))
    .filter(({ lines }) => lines.length > 0);
}
