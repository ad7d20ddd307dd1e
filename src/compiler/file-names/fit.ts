// Whether a path fits a pattern. A pattern that says little fits little: docs/data-files.md has the rule.
import { splitName } from "../../../runtime-lib/pc/disk/dos-names.js";
import { ANY_HOLE, Hole } from "./patterns.js";
import type { Words } from "./words.js";

/** The kinds of file that people keep for themselves, so that the extension says nothing about a program. */
const DOCUMENT =
  /\.(TXT|TEXT|MD|DOCX?|RTF|WRI|WP[DS]?|ODT|ODS|PDF|XLSX?|WK[S1]|CSV|PPTX?|HTML?|EML|LOG|BAK|OLD|TMP|BAS|JPE?G|PNG|HEIC|ZIP|RAR|7Z|KEY|PEM|ENV|JSON|SQL|DB)$/;
/** A name with this many known characters is the program's own. */
const TELLING_STEM = 3;
/** What may fill a free part of a name that has fewer. */
const SHORT_FILLING = /^(\d*|[^.]{1,2})$/;
const OPEN = /[\ue000-\uf8ff*?]/;

/** What holes stand for: the words of the files that are taken, and those of the program's strings. */
export interface Vocabulary {
  readonly read: Words;
  readonly own: Words;
}

export const isPlain = (pattern: string): boolean => !OPEN.test(pattern);

/** A pattern with holes, for a path from a folder that the program may be in. */
export class OpenPattern {
  readonly #text: string;
  readonly #start: string;
  readonly #end: string;
  /** How many characters of the name are known, without its extension. */
  readonly #stem: number;
  readonly #hasExtension: boolean;
  readonly #clues: number;

  constructor(pattern: string) {
    this.#text = pattern.replace(/[*?]{2,}/g, "*");
    const known = this.#text.split(OPEN);
    [this.#start, this.#end] = [known[0], known.at(-1)!];
    const folders = this.#text.split("/");
    const [stem, extension] = splitName(folders.pop()!);
    this.#stem = stem.split(OPEN).join("").length;
    this.#hasExtension = extension !== "" && isPlain(extension);
    const hasFolder = folders.some(isPlain);
    this.#clues = Number(hasFolder) + Number(this.#hasExtension) + Number(stem.includes("*"));
  }

  /** Whether the program may well open files by it that do not fit. */
  get isVague(): boolean {
    const isFree = this.#text.includes(Hole.Unknown) || this.#text.includes("*");
    return isFree && !this.#isTelling(DOCUMENT.test(this.#text));
  }

  #isTelling(isDocument: boolean): boolean {
    if (this.#stem >= TELLING_STEM) return this.#hasExtension || !isDocument;
    return this.#clues >= 2 && !isDocument;
  }

  fits(path: string, vocabulary: Vocabulary): boolean {
    if (!path.startsWith(this.#start) || !path.endsWith(this.#end)) return false;
    const text = this.#text;
    const isDocument = DOCUMENT.test(path);
    // The ends of the starts of `path` that fit what has been passed of the pattern.
    let ends = [this.#start.length];
    for (let at = this.#start.length; at < text.length && ends.length > 0; at++) {
      const sign = text[at];
      if (isPlain(sign)) {
        ends = ends.filter((end) => path[end] === sign).map((end) => end + 1);
        continue;
      }
      const next: number[] = [];
      for (let end = ends[0]; end <= path.length; end++) {
        const mayEnd =
          at + 1 < text.length ? !isPlain(text[at + 1]) || path[end] === text[at + 1] : end === path.length;
        const fills = (from: number): boolean =>
          from <= end && this.#fills(sign, path.slice(from, end), isDocument, vocabulary);
        if (mayEnd && ends.some(fills)) next.push(end);
      }
      ends = next;
    }
    return ends.includes(path.length);
  }

  #fills(hole: string, filling: string, isDocument: boolean, { read, own }: Vocabulary): boolean {
    if (hole === Hole.Digits) return /^-?\d+$/.test(filling);
    if (hole === Hole.Character) return /^[^./]$/.test(filling);
    if (hole === "?") return /^[^./]?$/.test(filling);
    if (filling === "") return true;
    if (ANY_HOLE.test(hole) && hole !== Hole.Unknown) {
      const words = hole === Hole.Item || hole === Hole.ItemPart ? read : own;
      if (words.items.has(filling)) return true;
      if (hole === Hole.Own) return false;
      if (hole !== Hole.Item && this.#isPart(filling, isDocument, words)) return true;
    }
    if (filling.includes("/")) return false;
    if (this.#isTelling(isDocument)) return true;
    if (this.#stem > 0) return SHORT_FILLING.test(filling);
    return this.#hasExtension && !isDocument && /^\d+$/.test(filling);
  }

  /** A story may speak of a diary, so it takes more than a word to name a document. */
  #isPart(filling: string, isDocument: boolean, words: Words): boolean {
    if (/[^/]\.\w{3}$/.test(filling)) return isDocument ? words.parts.has(filling) : words.holds(filling);
    return words.parts.has(filling) && (!isDocument || this.#stem > 0 || /\d/.test(filling));
  }
}
