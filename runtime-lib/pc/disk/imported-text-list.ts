// Remembers, from run to run, which parts of saved files came with the program.
import { type ImportedText, needsRepair, noImportedText } from "./imported-text.js";
import type { SaveStore } from "../../core/storage.js";

/** A hidden file of the save store. Each line is a file's path and its two lists of positions, between tabs. */
const LIST = ".imported";
const LINE = /^(.+)\t([\d,]*)\t([\d,]*)$/gm;

const positionsIn = (list: string): number[] => list.match(/\d+/g)?.map(Number) ?? [];

export class ImportedTextList {
  private readonly saves: SaveStore;
  private readonly lines = new Map<string, readonly string[]>();

  constructor(saves: SaveStore) {
    this.saves = saves;
    for (const [, path, ...lists] of new TextDecoder().decode(saves.read(LIST)).matchAll(LINE))
      this.lines.set(path, lists);
  }

  get(path: string): ImportedText {
    const [bareLineFeeds, utf8] = (this.lines.get(path) ?? ["", ""]).map(positionsIn);
    return { bareLineFeeds, utf8 };
  }

  set(path: string, text: ImportedText = noImportedText()): void {
    const lists = needsRepair(text) ? [text.bareLineFeeds.join(), text.utf8.join()] : undefined;
    if (lists?.join("\t") === this.lines.get(path)?.join("\t")) return;
    if (lists) this.lines.set(path, lists);
    else this.lines.delete(path);
    const lines = Array.from(this.lines, (line) => `${line.flat().join("\t")}\n`);
    if (lines.length > 0) this.saves.write(LIST, new TextEncoder().encode(lines.join("")));
    else this.saves.remove(LIST);
  }
}
