// What the text that a program shows says about the code that shows it.
import { isSpoken, shortened, wordsIn } from "./words.js";

const MOST_WORDS = 4;
/** Only the start of a text is read. */
const MOST_CHARACTERS = 160;

/** Any program says these, anywhere. */
const COMMONPLACE =
  /^(?:please )?(?:(?:press|hit|push|strike|tap)\b|type \d|\w to |any key|(?:for|of|by|and|or|with|from|is|are|has|was) |(?:ok|okay|oh+|ah+|well|so|now|yes|no|sorry|hey|hmm|and|but|you|by|what|more)$|copyright)/;
const INTERJECTION = /^(?:(?:ok|okay|oh|ah|well|so|now|and|but|then|suddenly|sorry|please|as) )+/;
/** How an adventure says where the player is, and a screen what it shows. */
const SETTING =
  /^(?:(?:you are|youre|you find yourself|i am|im)(?: now)?(?: standing)? (?:in|inside|at|on)|you (?:enter|have entered|arrive at)|(?:this|here) is|here are) /;
const REQUEST =
  /^(?:(?:do|would) you (?:want|wish|like|need)(?: to)?|are you sure you want to|want to|wanna|what is|whats|what will be|enter|type in|type|input|choose|select|pick|give me|tell me)(?: your)? |^your /;
const REQUEST_ENDING = / (?:(?:do|would|will) you\b.*|y n|y or n|yes or no|yes no|please)$/;
/** Its dot ends no sentence, and its extension starts none. */
const FILE_NAME = /\b[\w-]{1,8}\.(?:BAS|EXE|COM|DAT|TXT|DOC)\b/gi;

function clausesOf(text: string): string[] {
  const clauses = text
    .slice(0, MOST_CHARACTERS)
    .replace(FILE_NAME, ",")
    .split(/[.,:;!?=]|[[(<](?!\p{L}[\])>]\p{L})|\s-+\s|(?<=\p{L}{2}) {3,}/u);
  return clauses
    .map((clause) =>
      wordsIn(clause)
        .join(" ")
        .replace(/^(?:\d\S* ?)+/, ""),
    )
    .filter(Boolean);
}

function telling(phrase: string, most: number): string | undefined {
  const words = shortened(phrase.split(" "), most);
  const spoken = words.filter(isSpoken);
  const isTelling =
    /^[a-z]/.test(words[0] ?? "") &&
    spoken.some(({ length }) => length > 2) &&
    spoken.length * 2 >= words.length;
  return isTelling && !COMMONPLACE.test(words.join(" ")) ? words.join(" ") : undefined;
}

/** What a message is about: "You are in a dark cellar." gives "dark cellar". */
export function messageWords(text: string): string | undefined {
  for (const clause of clausesOf(text)) {
    if (/^(?:please )?(?:press|hit|push|copyright)\b(?!$)/.test(clause)) return undefined;
    const words = telling(clause.replace(INTERJECTION, "").replace(SETTING, ""), MOST_WORDS);
    if (words) return words;
  }
  return undefined;
}

/** What a prompt asks for: "What is your name?" gives "name". */
export function promptWords(prompt: string): string | undefined {
  // The question comes after what leads up to it.
  const question = prompt
    .slice(0, MOST_CHARACTERS)
    .split(/[.!]\s+(?=\p{L})/u)
    .at(-1)!;
  for (const clause of clausesOf(question)) {
    if (/^(?:please )?(?:press|hit|push) /.test(clause)) return undefined;
    const asked = clause.replace(INTERJECTION, "").replace(REQUEST, "");
    const words =
      telling(asked.replace(REQUEST_ENDING, ""), MOST_WORDS) ??
      telling(asked.replace(/^what (?:do|would|will) you .*/, "what to do"), MOST_WORDS);
    if (words) return words;
  }
  return undefined;
}
