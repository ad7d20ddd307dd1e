import { shortened, wordSet, wordsIn } from "./words.js";

const MOST_WORDS = 5;
/** Words that say nothing in a function's name. */
const FILLERS = wordSet("this these is here routine routines subroutine subroutines sub section gosub rem");
/** A statement that was commented out. */
const CODE =
  /[=<>]\s*\w+\s*[(+]|\w[$%!#&)]?\s*=\s*[-\w.]|"|\bGOTO\b|^\s*(?:GOSUB|LOCATE|COLOR|SOUND|SLEEP|SCREEN) \d|^\s*\$/;
/** It closes what stands above, or is about the author. */
const NO_HEADING = /^(?:end of|copyright|written by|by|todo|note)\b/;
const PREAMBLE =
  /^(?:(?:the )?following(?: code| lines?)?|(?:this|next) (?:part|code|bit|loop)|now(?: we)?|we|lets|ok|to|for|that|will) /;

/** A comment says "draws the map", where a function is `drawMap`. */
const THIRD_PERSON =
  /^(draw|print|display|show|set|get|check|make|read|load|save|put|clear|create|calculate|handle|initialize|erase|wait|ask|update|define|determine|find|test|move|play)s (?=\w)/;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");

/** A name cannot start with the digit of "2nd". */
const withOrdinalsSpelled = (text: string): string =>
  text.replace(/\b([1-9])(?:st|nd|rd|th)\b/gi, (_, digit: string) => ORDINALS[Number(digit) - 1]);

/** The words that a comment would name the code below it by, if it reads as a heading. */
export function headingWords(comment: string): string | undefined {
  if (CODE.test(comment)) return undefined;
  const [clause] = withOrdinalsSpelled(comment)
    .replace(/^\P{L}*/u, "")
    .split(/[.,:;!?]|\((?!\p{L}\)\p{L})|\s-+\s/u, 1);
  const all = wordsIn(clause).join(" ");
  if (NO_HEADING.test(all)) return undefined;
  const told = all
    .replace(PREAMBLE, "")
    .split(" ")
    .filter((word) => !FILLERS.has(word));
  const words = shortened(
    told.join(" ").replace(PREAMBLE, "").replace(THIRD_PERSON, "$1 ").split(" "),
    MOST_WORDS,
  );
  const isTelling =
    words.join("").length > 2 && /^[a-z]/.test(words[0]) && words.some((word) => !/^(.)\1*$/.test(word));
  return isTelling ? words.join(" ") : undefined;
}
