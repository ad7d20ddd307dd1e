// Keystrokes as BASIC's strings, with the function keys expanded to their texts.
import { glyphOf } from "../../core/code-page.js";
import { host } from "../../core/host.js";
import { waitFor } from "../../core/pacing.js";
import { onPowerOn } from "../../core/power.js";
import { Scan } from "../../pc/keyboard/layout.js";
import { peekKeystroke, takeKeystroke } from "../../pc/keyboard/ring.js";

/** The BIOS's code for F11. */
const F11_CODE = 133;

/** What F1 to F12 type. */
export const softKeyTexts: string[] = Array.from({ length: 12 }, () => "");
let expansion = "";

function softKeyText(code: number): string | undefined {
  if (code >= Scan.F1 && code <= Scan.F10) return softKeyTexts[code - Scan.F1];
  return code >= F11_CODE ? softKeyTexts[code - F11_CODE + 10] : undefined;
}

function isKeyWaiting(): boolean {
  return expansion !== "" || peekKeystroke() !== undefined;
}

/** The next key as INKEY$ gives it. */
export function takeKey(): string {
  if (expansion === "") {
    const keystroke = takeKeystroke();
    if (keystroke === undefined) return "";
    const [code, byte] = [keystroke >> 8, keystroke & 0xff];
    if (code === 0 || (byte !== 0 && byte !== 0xe0)) return glyphOf(byte);
    expansion = softKeyText(code) ?? "";
    if (expansion === "") return `\0${glyphOf(code)}`;
  }
  const key = expansion[0];
  expansion = expansion.slice(1);
  return key;
}

/** Blocks until there is a key to take. */
export function untilKeyIsWaiting(): Promise<void> {
  return waitFor(Infinity, isKeyWaiting, () => host.offerKey?.(true));
}

onPowerOn(() => {
  softKeyTexts.fill("");
  expansion = "";
});
