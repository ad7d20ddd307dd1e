// The words of a prompt, a label or a comment that could be a variable's name.
import { headingWords } from "../../naming/comment-words.js";
import { promptWords } from "../../naming/text-words.js";
import { isSpoken, shortened, wordSet, wordsIn } from "../../naming/words.js";

const MOST_WORDS = 3;

/** With one of these, a phrase is a sentence and no name. */
const GRAMMAR = wordSet(`
  i you we he she it they me him us them im youre its that this there here what which who how why when where
  is are was were be been am has have had do does did will would can could should not dont and or but if so than then
  get prepare make start clear
  to at in on by with from for as out ok yes please press enter hit`);
const OWNERS = /^(?:(?:your|my|his|her|their|our|the|a|an) )+/;

/** Only a few plain words, none of which makes them a sentence. */
function nounPhrase(words: readonly string[]): string | undefined {
  const kept = words.join(" ").replace(OWNERS, "").split(" ");
  const isName =
    kept.length <= MOST_WORDS &&
    isSpoken(kept[0]) &&
    kept.join("").length > 2 &&
    kept.at(-1) !== "of" &&
    !kept.some((word) => GRAMMAR.has(word));
  return isName ? kept.join(" ") : undefined;
}

/** The start of a phrase, up to where it goes on as a sentence. */
function leadingNoun(words: readonly string[]): string | undefined {
  const end = words.findIndex((word) => GRAMMAR.has(word));
  return nounPhrase(shortened(end < 0 ? words : words.slice(0, end), MOST_WORDS));
}

/** For the answer at `index` among `count`: "How many arrows do you want" gives "arrows", and "Row, column" one each. */
export function questionWords(prompt: string, index: number, count: number): string | undefined {
  if (count > 1) {
    const parts = prompt.split(/,|\band\b/i);
    return parts.length === count ? questionWords(parts[index], 0, 1) : undefined;
  }
  if (/\b(?:press|hit|push)\b|\bto (?:continue|go on)\b/i.test(prompt)) return undefined;
  const asked = /\b(?:how (?:many|much)|which|what(?: is|s)?) (.*)/.exec(wordsIn(prompt).join(" "))?.[1];
  const words = (asked && leadingNoun(asked.split(" "))) ?? promptWords(prompt);
  if (!words) return undefined;
  return nounPhrase(words.split(" ")) ?? (/ to /.test(words) ? leadingNoun(words.split(" ")) : undefined);
}

/** What stands before a value: "CASH:", "Lives" and "Your score is" all say what it is. */
export function labelWords(text: string): string | undefined {
  const trimmed = text.replace(/[\s$#]+$/, "");
  const clause = trimmed
    .replace(/[\s:=>.-]+$/, "")
    .split(/[.,!?:|]|\s{3,}/)
    .at(-1)!;
  const words = wordsIn(clause).join(" ");
  const stated = /^(.+) (?:is|are|was|were)(?: now)?$/.exec(words)?.[1];
  if (stated) return nounPhrase(stated.split(" "));
  const isLabel = /[:=]$|\.\.$|\s->?$/.test(trimmed) || LABELS.has(words);
  return isLabel ? nounPhrase(words.split(" ")) : undefined;
}

/** These are labels without a colon too, where other words would start a sentence. */
const LABELS = wordSet(
  "score lives level round turn day year time fuel energy health gold money cash room player wave",
);

/** What a number counts, by the plural after it: " ARROWS LEFT" gives "arrows left". */
export function unitWords(text: string): string | undefined {
  const [clause] = text.split(/[.,:;!?=()/]|(?<=\S)\s{2,}/, 1);
  const [first = "", second] = wordsIn(clause);
  if (!/^[a-z]{2,}[^isu]s$/.test(first)) return undefined;
  return nounPhrase(second === "left" ? [first, second] : [first]);
}

/** A comment beside a declaration or a first value. */
export function noteWords(comment: string | undefined): string | undefined {
  const words =
    comment &&
    headingWords(comment)?.replace(/^(?:set|reset|define|initialize|init|initial|holds?|stores?) /, "");
  return words ? leadingNoun(words.split(" ")) : undefined;
}

const LEGEND =
  /(?:^|[,;:]|\s{2})[\s*]*([a-z][a-z\d]?\d?)([%&!#$]?)(\([^)]*\))?(?:\s*[=:]|\s+-+|\s+is the)\s*([a-z][a-z' ]{3,}?)(?=$|[,;:.(]|\s{2})/gi;

/** The entries of a comment such as "Q = cash, W$() - weapons", each by its name in capitals with its `$` and `(`. */
export function legendOf(comment: string): [name: string, words: string][] {
  return [...comment.trimEnd().slice(0, 255).matchAll(LEGEND)].flatMap(
    ([, name, sigil, brackets, meaning]) => {
      const words = leadingNoun(wordsIn(meaning));
      return words ? [[name.toUpperCase() + (sigil === "$" ? "$" : "") + (brackets ? "(" : ""), words]] : [];
    },
  );
}
