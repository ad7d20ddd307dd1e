import type { Topic } from "../dialects/builtin.js";
import { FUNCTIONS } from "../dialects/qbasic/functions.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";

export const NO_TOPIC = "helpers";

/** Nearly every function prints or draws something, so the rarer topics say more about it. */
const WEIGHTS: Record<Topic, number> = { sound: 3, files: 3, input: 3, hardware: 1, graphics: 2, text: 1 };

const TOPICS = new Map(
  [...Object.values(FUNCTIONS), ...Object.values(STATEMENTS)].map((builtin) => [
    builtin.runtimeName,
    builtin.topic,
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
