import { mouse } from "../../pc/devices/mouse.js";
import { captureFrame, renderFrame, screenText } from "../../pc/video/frame.js";
import type { View } from "./view/view.js";
import { type Frame, sameFrame } from "../../core/frame.js";

/** Blinking text changes after each 16 of the VGA's frames. Here the cursor does too. */
const BLINK_MS = (16 * 1000) / 70;
/** Text is read out once it has stayed the same for this many of those. */
const STEADY_BLINKS = 2;

function hasBlinkingParts({ font, blinks, contents }: Frame): boolean {
  return blinks && (!font || contents.some((byte, at) => at % 2 === 1 && byte >= 0x80));
}

/** Keeps a view up to date with the machine's screen, for the eye and for screen readers. */
export class Display {
  /** Shown in place of the live screen. */
  recorded: Frame | undefined;
  private readonly view: View;
  private readonly blinker = setInterval(() => this.blink(), BLINK_MS);
  private request: number | undefined;
  private shown: Frame | undefined;
  private blinks = 0;
  private steadyBlinks = 0;
  private announced = new Set<string>();

  constructor(view: View) {
    this.view = view;
  }

  /** Looks at the screen before the browser's next frame. Call it when the program has run. */
  invalidate(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.refresh();
    });
  }

  /** Leaves the last screen up, without a cursor. */
  close(): void {
    clearInterval(this.blinker);
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.shown = captureFrame();
    this.view.screen.show(renderFrame(this.shown));
    this.view.screen.canvas.style.cursor = "";
    this.updateText();
    this.announce();
  }

  private refresh(): void {
    this.view.screen.canvas.style.cursor = mouse.isShown ? "" : "crosshair";
    const frame = this.recorded ?? captureFrame();
    if (this.shown && sameFrame(frame, this.shown)) return;
    this.shown = frame;
    this.draw(frame);
  }

  private draw(frame: Frame): void {
    const blink = this.blinks % 2 === 1;
    this.view.screen.show(renderFrame(frame, { cursor: !blink, blink }));
  }

  private blink(): void {
    this.blinks++;
    this.refresh();
    const { shown } = this;
    if (shown && (shown.cursor.length > 0 || hasBlinkingParts(shown))) this.draw(shown);
    this.updateText();
    if (++this.steadyBlinks === STEADY_BLINKS) this.announce();
  }

  private updateText(): void {
    const text = (this.shown && screenText(this.shown))?.trimEnd() ?? "";
    if (text === this.view.text.textContent) return;
    this.view.text.textContent = text;
    this.steadyBlinks = 0;
  }

  /** Has the rows read out that were not there the last time. */
  private announce(): void {
    const rows = (this.view.text.textContent ?? "").split("\n").map((row) => row.trim());
    this.view.news.textContent = rows.filter((row) => row !== "" && !this.announced.has(row)).join("\n");
    this.announced = new Set(rows);
  }
}
