// The words of any text, as an identifier can hold them: in lower case, and in the letters a to z.

const pairs = (table: string): [string, string][] =>
  table
    .trim()
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1)]);

/** The letters that are more than a Latin one with an accent. Each is followed by its spelling. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  pairs(`
    ßss æae œoe øo đd ðd þth łl ıi
    аa бb вv гg ґg дd еe ёyo єye жzh зz иi іi їyi йy кk лl мm нn оo пp рr сs тt уu ўu фf хkh цts чch шsh щshch
    ъ ыy ь эe юyu яya ђdj јj љlj њnj ћc џdz ѕdz
    αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo`),
);

const ONE_SCRIPT = /^(?:[\p{Script=Latin}\d]+|[\p{Script=Cyrillic}\d]+|\p{Script=Greek}{4,})$/u;
const ONE_CASE = /^(?:\P{Lu}*|\P{Ll}*|\p{Lu}\P{Lu}*)$/u;
const PLAIN = /^[a-z\d]*$/i;
const LONGEST_WORD = 20;

/** Text in the wrong code page, and pictures made of letters, mix scripts and cases or have accents only. */
function isGarbled(word: string): boolean {
  if (!ONE_SCRIPT.test(word) || !ONE_CASE.test(word.replaceAll("ß", ""))) return true;
  return /\p{Script=Latin}/u.test(word) && word.replace(/[a-z\d]/gi, "").length * 2 > word.length + 1;
}

function spelled(word: string): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  if (PLAIN.test(word)) return word.toLowerCase();
  if (isGarbled(word)) return undefined;
  const latin = word.toLowerCase().replace(/[^a-z\d]/g, (letter) => {
    const [bare] = letter.normalize("NFD");
    return SPELLINGS.get(letter) ?? SPELLINGS.get(bare) ?? bare;
  });
  return PLAIN.test(latin) ? latin : undefined;
}

/** A heading may be s p a c e d  o u t. */
const closedUp = (text: string): string =>
  text.replace(/(?<![\p{L}'])(?:\p{L} ){2,}\p{L}(?!\p{L})/gu, (letters) => letters.replaceAll(" ", ""));

/** Gives none at all where one cannot be read, since the rest would then mislead. */
export function wordsIn(text: string): string[] {
  // "(Q)uit" shows its key.
  const joined = closedUp(text.normalize()).replace(/[[(<](\p{L})[\])>](?=\p{L})/gu, "$1");
  const words = (joined.replace(/['’`]/g, "").match(/[\p{L}\d]+/gu) ?? []).map(spelled);
  return words.every((word) => word !== undefined) ? words.filter(Boolean) : [];
}

/** The words of one of the author's names: `PlayerX` and `player.x` both give "player x". */
export const wordsOfName = (name: string): string =>
  (name.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).join(" ").toLowerCase();

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Whether it can be spoken, which "xxxx", "wwwoww" and "l2cp" cannot. */
export const isSpoken = (word: string): boolean =>
  /^[a-z]+$/.test(word) && /[aeiouy]/.test(word) && !/(.)\1\1/.test(word);

const ARTICLES = wordSet("the an der das ein eine el los las una le les une het een");
/** Where a phrase can be cut, and what it cannot end in. */
const LINKS = wordSet(`
  to of for and or in on at if with from by that into onto as but so when while where which because than then until
  und oder mit von zu fur de del y en con para que et du pour avec di per`);
const LEANING = wordSet(
  "a is are was were be been has have had will can your my his their our its very now this these not no",
);

/** What a phrase that is cut short cannot end in either. */
const UNFINISHED = wordSet("i you we he she it they another some any all most more just really one only");

/** The start of a phrase, cut where it still reads as one. */
export function shortened(phrase: readonly string[], most: number): string[] {
  const words = phrase.filter(
    (word, index) => !ARTICLES.has(word) && (word !== "a" || index === phrase.length - 1),
  );
  // One word more is better than a sentence without its end.
  const kept = words.length === most + 1 && words.join("").length <= 5 * most ? words : words.slice(0, most);
  if (kept !== words && words.length > most) {
    const link = LINKS.has(words[most]) ? most : kept.findLastIndex((word) => LINKS.has(word));
    if (link >= 2) kept.length = link;
    while (kept.length > 1 && UNFINISHED.has(kept.at(-1)!)) kept.pop();
  }
  const isWhole = words.length === kept.length && kept.length > 1 && /^(on|in|no|a)$/.test(kept.at(-1)!);
  if (!isWhole) while (LINKS.has(kept.at(-1)!) || LEANING.has(kept.at(-1)!)) kept.pop();
  return kept;
}
