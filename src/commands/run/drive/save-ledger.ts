import fs from "node:fs";
import path from "node:path";
import { writeWhole } from "../../shared/disk/whole-file.js";

const HEADER = "qb2ts saves, version 1";
/** Lines that later ones have overruled may pile up this far before the file is written afresh. */
const MOST_STALE_LINES = 1000;

/** A note on each of some paths, kept in a file. A change adds a line, so it is quick and survives a kill. */
export class SaveLedger {
  readonly #file: string;
  readonly #notes = new Map<string, string>();
  #lines = 0;

  constructor(file: string) {
    this.#file = file;
    const text = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
    for (const [, note, name] of text.matchAll(/^(\S*)\t(\S+)$/gm)) this.#enter(name, note);
  }

  get(name: string): string | undefined {
    return this.#notes.get(encodeURI(name));
  }

  names(): string[] {
    return this.#notes.keys().map(decodeURI).toArray();
  }

  /** A note has no spaces. The empty one forgets the path. */
  set(name: string, note: string): void {
    if ((this.get(name) ?? "") === note) return;
    if (this.#lines > this.#notes.size * 2 + MOST_STALE_LINES) this.#compact();
    fs.mkdirSync(path.dirname(this.#file), { recursive: true });
    fs.appendFileSync(this.#file, `${this.#lines === 0 ? `${HEADER}\n` : ""}${note}\t${encodeURI(name)}\n`);
    this.#enter(encodeURI(name), note);
  }

  #enter(key: string, note: string): void {
    if (note === "") this.#notes.delete(key);
    else this.#notes.set(key, note);
    this.#lines++;
  }

  #compact(): void {
    const lines = Array.from(this.#notes, ([key, note]) => `${note}\t${key}\n`);
    writeWhole(this.#file, `${HEADER}\n${lines.join("")}`);
    this.#lines = lines.length;
  }
}
