const BUFFERED_CHARACTERS = 16_384;
const MILLISECONDS_BETWEEN_WRITES = 50;

/** Standard output, gathered into few writes. */
export class Transcript {
  isWriting = false;
  readonly #print: (text: string) => void;
  #pending = "";
  #writtenAt = 0;

  constructor(print: (text: string) => void) {
    this.#print = print;
  }

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length > BUFFERED_CHARACTERS) this.flush();
    else if (text === "\n") this.flushIfDue();
  }

  flushIfDue(): void {
    if (this.#pending !== "" && Date.now() - this.#writtenAt > MILLISECONDS_BETWEEN_WRITES) this.flush();
  }

  flush(): void {
    if (this.isWriting) return;
    this.isWriting = true;
    if (this.#pending !== "") this.#print(this.#pending);
    this.#pending = "";
    this.isWriting = false;
    this.#writtenAt = Date.now();
  }
}
