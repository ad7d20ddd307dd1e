import type { Builtin } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";

export const NO_TOPIC = "helpers";

/** Nearly every function prints or draws something, so the rarer topics say more about it. */
const WEIGHTS = { sound: 3, files: 3, input: 3, hardware: 1, graphics: 2, text: 1 } as const;
type Topic = keyof typeof WEIGHTS;

function topicOfBuiltin({ key, traits }: Builtin): Topic | undefined {
  if (/^(BEEP|SOUND|PLAY)/.test(key)) return "sound";
  if (traits.io) return "files";
  if (/^(INKEY|INPUT|LINE INPUT|STICK|STRIG)/.test(key)) return "input";
  if (traits.hardware) return "hardware";
  if (/^(PRINT|WRITE|LOCATE|COLOR|CLS)/.test(key)) return "text";
  return traits.draws ? "graphics" : undefined;
}

const TOPICS = new Map(
  [...Object.values(FUNCTIONS), ...Object.values(STATEMENTS)].map((builtin) => [
    builtin.runtimeName,
    topicOfBuiltin(builtin),
  ]),
);

/** What some functions are mostly about, to judge by the names that they use. */
export function topicOf(uses: readonly string[]): string {
  const scores = new Map<string, number>([[NO_TOPIC, 0]]);
  for (const name of uses) {
    const topic = TOPICS.get(name);
    if (topic) scores.set(topic, (scores.get(topic) ?? 0) + WEIGHTS[topic]);
  }
  return scores.entries().reduce((best, score) => (score[1] > best[1] ? score : best))[0];
}
