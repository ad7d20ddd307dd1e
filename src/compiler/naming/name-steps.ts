// Words to name a function by, which come from its own code and so outlast changes elsewhere.
import { isCode, sizeOf, type Steps } from "../model/steps.js";
import { armWords, guardWords, type Arm } from "./causes.js";
import { headingWords } from "./comment-words.js";
import { deedsOf, isCryptic, subjectsOf, withSubjects } from "./deeds.js";
import { Survey, type Text } from "./survey.js";
import { messageWords, promptWords } from "./text-words.js";

/** What is known of some steps from outside them. */
export interface Setting {
  /** The comments that head them, or that stand beside a call of them. */
  readonly comments?: readonly string[];
  readonly arm?: Arm;
  /** Words for the test that alone leads to them. */
  readonly cause?: string;
  /** They are somewhere that the program goes, which a noun names well. */
  readonly isScene?: boolean;
  /** Whether other functions show this text too. */
  readonly isCommon?: (text: string) => boolean;
}

/** A text or a deed that comes later, or is smaller, says little of the whole. */
const OPENING = 12;
const LEAST_SHARE = 0.25;
/** So few statements are told in full by the variable that they set. */
const BRIEF = 4;
const MOST_TEXTS = 6;
/** Code with more outcomes than this is not about any one of them. */
const MOST_OUTCOMES = 8;

function* commentNames(steps: Steps, comments: readonly string[]): Generator<string> {
  const start = steps.findIndex(isCode);
  const own = steps
    .slice(0, Math.max(start, 0))
    .flatMap((step) => (step.kind === "comment" && !step.closes ? step.text : []));
  // Beside the first of many statements, a comment is about that one alone.
  const beside = steps.filter(isCode).length <= 3 ? steps[start]?.trailing : undefined;
  for (const comment of [...comments, ...own, beside ?? ""]) {
    const words = headingWords(comment);
    if (words) yield words;
  }
}

/** The first comment among the steps, if most of them come after it. */
function* innerHeadings(steps: Steps, size: number): Generator<string> {
  const index = steps.findIndex((step) => step.kind === "comment" && !step.closes && headingWords(step.text));
  const heading = steps[index];
  if (heading?.kind === "comment" && sizeOf(steps.slice(0, index)) * 3 <= size)
    yield headingWords(heading.text)!;
}

function* textNames(texts: readonly Text[], verb: string): Generator<string> {
  for (const { text, kind } of texts.slice(0, MOST_TEXTS)) {
    const words = kind === "prompt" ? promptWords(text) : messageWords(text);
    if (words) yield kind === "prompt" ? `ask ${words}` : `${verb} ${words}`.trim();
  }
}

/** All that can be said of some steps, the most telling first. */
export function* namesFor(
  steps: Steps,
  setting: Setting = {},
  survey = new Survey(steps),
): Generator<string> {
  const { comments = [], arm, isScene, isCommon } = setting;
  yield* commentNames(steps, comments);
  const cause = (arm && armWords(arm)) ?? guardWords(steps) ?? setting.cause;
  const isOneKey = cause?.startsWith("handle key ");
  if (cause && !isOneKey) yield cause;

  const { size, stores, asked, tested } = survey;
  const printed = survey.usesFor("text").length;
  const onlyShows = stores.length * 3 <= printed && asked.length === 0;
  const verb = onlyShows && !isScene ? "show" : "";
  const worded = survey.texts.filter(({ text, kind }) =>
    (kind === "prompt" ? promptWords : messageWords)(text),
  );
  const own = worded.filter(({ text }) => !isCommon?.(text));
  const isTelling = ({ kind, isConditional, position }: Text): boolean =>
    !isConditional &&
    (position <= OPENING || position * 4 <= Math.min(size, 8 * OPENING)) &&
    (kind !== "caption" || printed * 4 >= size);
  const ofTexts = function* (texts: readonly Text[]): Generator<string> {
    for (const text of texts.slice(0, MOST_TEXTS))
      yield* textNames([text], text.kind === "caption" && !isScene && onlyShows ? "show" : verb);
  };
  yield* ofTexts(own.filter(isTelling));
  if (cause && isOneKey && !/ [yn]$/.test(cause)) yield cause;
  if (size <= 3 * OPENING) yield* ofTexts(worded.filter((text) => isTelling(text) && !own.includes(text)));

  yield* innerHeadings(steps, size);
  const deeds = deedsOf(survey).filter(({ weight }) => weight >= size * LEAST_SHARE);
  const conditional = own.filter(({ isConditional, kind }) => isConditional && kind !== "prompt");
  // Single words, as JACK beside QUEEN and KING, are the values of something else.
  const isChoice = conditional.filter(({ text }) => !/\S\s+\S/.test(text)).length > 2;
  const outcomes = textNames(conditional.length <= MOST_OUTCOMES && !isChoice ? conditional : [], "check");
  const isMostlyText = printed * 4 >= size && survey.usesFor("keys").length === 0;
  if (isMostlyText) yield* outcomes;
  const isFair = (name: string): boolean => size <= BRIEF || !isCryptic(name);
  for (const { names } of deeds.slice(0, 3)) yield* names.filter(isFair);
  yield* ofTexts(own.filter(({ isConditional }) => !isConditional));
  yield* outcomes;
  if (tested.length * 2 >= size) yield* withSubjects("check", subjectsOf(tested)).filter(isFair);
  if (cause) yield cause;
  if (isMostlyText && (isChoice || conditional.length > MOST_OUTCOMES)) yield* ["choose message", "respond"];
  if (!steps.some(isCode)) yield "do nothing";
}

/** Lower-case words for a function of these steps, or nothing where nothing true can be said. */
export function nameSteps(steps: Steps, setting: Setting = {}): string | undefined {
  const [best] = namesFor(steps, setting);
  return best;
}
