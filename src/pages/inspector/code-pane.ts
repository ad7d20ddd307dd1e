import type { Position } from "../../compiler/inspect/inspection.js";
import { html, menu } from "./dom.js";
import { highlight, type Language } from "./highlight.js";

/** As in page.css. */
const LINE_HEIGHT = 18;
const CHUNK_LINES = 100;
const TAB_WIDTH = 8;

/**
 * Shows one of several files. All its text is in the page, so the browser's own search finds it, but a chunk is laid
 * out and coloured only when it comes into view.
 */
export class CodePane {
  readonly element: HTMLElement;
  readonly #scroller: HTMLElement;
  readonly #menu: HTMLSelectElement;
  readonly #listings: ReadonlyMap<string, readonly string[]>;
  readonly #colourer: IntersectionObserver;
  #file = "";
  #rows: HTMLElement[] = [];
  #marked: HTMLElement[] = [];

  constructor(
    title: string,
    listings: ReadonlyMap<string, readonly string[]>,
    language: Language,
    choose: (position: Position) => void,
  ) {
    const files = [...listings.keys()];
    this.#listings = listings;
    this.#menu = menu(`${title} file`, files, (index) => this.#open(files[index]));
    this.#menu.disabled = files.length < 2;
    this.#scroller = html("div", { class: "code", tabindex: 0, role: "region", "aria-label": title });
    const bar = html("div", { class: "bar" }, [html("h2", {}, [title]), this.#menu]);
    this.element = html("section", { class: "pane" }, [bar, this.#scroller]);
    this.#colourer = new IntersectionObserver(
      (entries) => {
        for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
          for (const row of target.children) row.replaceChildren(...highlight(row.textContent, language));
          this.#colourer.unobserve(target);
        }
      },
      { root: this.#scroller, rootMargin: "100%" },
    );

    const chooseRow = (row: HTMLElement | null | undefined): void => {
      if (row) choose({ file: this.#file, line: Number(row.dataset.line) });
    };
    this.#scroller.addEventListener("click", ({ target }) =>
      chooseRow((target as Element).closest<HTMLElement>("[data-line]")),
    );
    this.#scroller.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      const [from, step] = event.key === "ArrowDown" ? [this.#marked.at(-1), 1] : [this.#marked.at(0), -1];
      chooseRow(this.#rows[Number(from?.dataset.line ?? 0) + step - 1]);
    });
    if (files.length > 0) this.#open(files[0]);
  }

  /** Marks those of the lines that lie in the first one's file. `near` ones stand in for a line with no counterpart. */
  mark(lines: readonly Position[], kind: "chosen" | "near"): void {
    for (const row of this.#marked) row.removeAttribute("class");
    if (lines.length > 0) this.#open(lines[0].file);
    this.#marked = lines.flatMap(({ file, line }) => (file === this.#file && this.#rows[line - 1]) || []);
    for (const row of this.#marked) row.className = kind;
  }

  /** Brings the first marked line to this distance from the top, or else just into view; gives its distance. */
  reveal(distance?: number): number {
    const scroller = this.#scroller;
    if (this.#marked.length === 0) return 0;
    const top = (Number(this.#marked[0].dataset.line) - 1) * LINE_HEIGHT;
    const now = top - scroller.scrollTop;
    const isInView = now >= 0 && now <= scroller.clientHeight - LINE_HEIGHT;
    scroller.scrollTop = top - (distance ?? (isInView ? now : scroller.clientHeight / 3));
    return top - scroller.scrollTop;
  }

  #open(file: string): void {
    const lines = this.#listings.get(file);
    if (file === this.#file || !lines) return;
    this.#file = file;
    this.#menu.selectedIndex = [...this.#listings.keys()].indexOf(file);
    this.#rows = lines.map((text, index) => html("div", { "data-line": index + 1 }, [text]));
    this.#colourer.disconnect();
    const sheet = html("div", { class: "sheet" });
    const widthOf = (text: string): number => text.length + (text.split("\t").length - 1) * TAB_WIDTH;
    sheet.style.width = `${lines.reduce((widest, text) => Math.max(widest, widthOf(text)), 0) + 9}ch`;
    for (let start = 0; start < lines.length; start += CHUNK_LINES) {
      const rows = this.#rows.slice(start, start + CHUNK_LINES);
      const chunk = sheet.appendChild(html("div", { class: "chunk" }, rows));
      chunk.style.height = `${rows.length * LINE_HEIGHT}px`;
      this.#colourer.observe(chunk);
    }
    this.#scroller.replaceChildren(sheet);
  }
}
