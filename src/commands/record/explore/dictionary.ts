import type { Expression, Statement } from "../../../compiler/ts-tree/nodes.js";
import { walkExpressions } from "../../../compiler/ts-tree/walk.js";
import { KEYS } from "./keys.js";

const KEYBOARD_PORT = 0x60;
const LONGEST_PHRASE = 24;

/** Words, and numbers as they are typed. */
export function wordsIn(text: string): string[] {
  return text.match(/\p{L}{1,16}|\d{1,6}/gu) ?? [];
}

/** What a program's text suggests typing: its literals, CASE values and DATA, and the words that it prints. */
export class Dictionary {
  // An entry is there as often as it is written, which makes it that much likelier.
  readonly keys: string[] = ["y", "n", "1", "2", "\x1b"];
  readonly phrases: string[] = ["Y", "N", "YES", "NO", "y", "n", ""];
  readonly words: string[] = ["A"];
  readonly numbers: number[] = [0];
  /** It may notice a key without asking for one. */
  watchesKeys = false;

  add(module: readonly Statement[]): void {
    walkExpressions(module, (node) => this.#addExpression(node));
  }

  #addExpression(node: Expression): void {
    if (node.kind === "string") this.#addText(node.value);
    else if (node.kind === "number") this.numbers.push(Number(node.text));
    else if (node.kind === "template" || node.kind === "tagged") {
      for (const part of node.parts) if (typeof part === "string") this.#addText(part);
    } else if (node.kind === "call" && node.callee.kind === "identifier") {
      const [{ name }, [first]] = [node.callee, node.args];
      const readsPort = name === "inp" && (first.kind !== "number" || Number(first.text) === KEYBOARD_PORT);
      this.watchesKeys ||= readsPort || name === "onKey";
    }
  }

  #addText(text: string): void {
    if (KEYS.has(text)) this.keys.push(text);
    if (text.length <= LONGEST_PHRASE && /^\w[\w ]*$/.test(text)) this.phrases.push(text.trim());
    for (const word of wordsIn(text)) this.words.push(word);
  }
}
