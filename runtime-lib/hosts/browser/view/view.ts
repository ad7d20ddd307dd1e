import { element } from "./dom.js";
import { keyPad } from "./key-pad.js";
import { Screen } from "./screen.js";
import { STYLE } from "./style.js";
import type { PlayerState } from "./player-types.js";

const PROMPTS: Readonly<Record<PlayerState, string>> = {
  loading: "Loading…",
  running: "Click to play",
  paused: "Paused",
  ended: "",
  stopped: "",
  failed: "",
};

/** The player's elements. They lie in a shadow tree, where the page's styles and ours cannot meet. */
export class View {
  readonly root = element("div", { class: "qb2ts-player" });
  readonly screen = new Screen();
  /** Has the focus while the program has the keyboard. Only a text field gets accents and a phone's keyboard. */
  readonly field = element("textarea", {
    class: "unseen",
    "aria-label": "The program's keyboard. Shift+Tab leaves it.",
    inputmode: matchMedia("(pointer: coarse)").matches ? "none" : "text",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  readonly keyPad = keyPad(this.field);
  /** For screen readers: the whole text screen, and what is new on it. */
  readonly text = element("pre", { class: "unseen", role: "region", "aria-label": "Text on the screen" });
  readonly news = element("div", { class: "unseen", "aria-live": "polite" });
  readonly error = element("p", { class: "message", role: "alert" });
  readonly notice = element("p", { class: "message", role: "status" });
  private readonly prompt = element("div", { class: "prompt" });
  private readonly stage = element("div", { class: "stage" }, this.screen.canvas, this.prompt, this.field);
  readonly shadow = this.root.attachShadow({ mode: "open" });

  constructor() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.shadow.adoptedStyleSheets = [sheet];
    this.stage.append(this.text, this.news);
    this.shadow.append(this.stage, this.keyPad, this.error, this.notice);
    for (const part of [this.stage, this.keyPad]) {
      part.addEventListener("pointerdown", () => this.focus());
      // This would move the focus away again.
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  get hasFocus(): boolean {
    return this.shadow.activeElement === this.field && document.hasFocus();
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  showState(state: PlayerState): void {
    this.root.dataset.state = state;
    this.stage.className = `stage ${state}`;
    this.prompt.textContent = PROMPTS[state];
  }
}
