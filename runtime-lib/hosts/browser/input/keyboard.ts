// From the browser's keyboard events to the PC's keys. `code` says where a key lies, and `key` what it types.
import { byteOf, glyphOf } from "../../../core/code-page.js";
import { SHIFT_FLAGS } from "../../../pc/keyboard/controller.js";
import { keyNamed, Shift } from "../../../pc/keyboard/layout.js";
import { ram } from "../../../pc/memory.js";
import type { InputQueue } from "./input-queue.js";

/** A phone reports Backspace only if there is something to delete, so the field always holds this. */
const FILLER = " ";

/** The browser keeps full screen, its tools and pasting, and Shift+Tab as the way out of the player. */
function isForBrowser({ code, key, ctrlKey, shiftKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || /^F1[12]$/.test(code) || (key === "Tab" && shiftKey) || (key === "v" && ctrlKey);
}

/** Whether Ctrl or Alt is down, other than as part of AltGr. */
function isChord(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
}

/** With Ctrl or Alt, a letter counts by its label. A key that the system has remapped goes by its new name. */
function nameOf(event: KeyboardEvent): string {
  const { code, key } = event;
  if (isChord(event) && /^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return !code.startsWith("Numpad") && keyNamed(key) ? key : code;
}

/** What a key types on the user's layout. Without that, or if the code page lacks it, the US layout decides. */
function textOf(event: KeyboardEvent, isCapsFollowed: boolean): string | undefined {
  const { key } = event;
  if (key.length !== 1 || isChord(event)) return undefined;
  // A program may have switched Caps Lock itself.
  const isFlipped =
    !isCapsFollowed && event.getModifierState("CapsLock") !== !!(ram[SHIFT_FLAGS] & Shift.Caps);
  const text = isFlipped && /[a-z]/i.test(key) ? String.fromCharCode(key.charCodeAt(0) ^ 32) : key;
  return glyphOf(byteOf(text.charCodeAt(0))) === text ? text : undefined;
}

function listenToText(field: HTMLTextAreaElement, queue: InputQueue, signal: AbortSignal): void {
  const takeText = (): void => {
    queue.type(field.value.startsWith(FILLER) ? field.value.slice(FILLER.length) : field.value || "\b");
    field.value = FILLER;
  };
  field.value = FILLER;
  field.addEventListener("input", (event) => event.isComposing || takeText(), { signal });
  field.addEventListener("compositionend", takeText, { signal });
}

/** Sends the machine what is typed while `field` has the focus. */
export function listenToKeyboard(field: HTMLTextAreaElement, queue: InputQueue, signal: AbortSignal): void {
  /** The PC's key for each key that is down. */
  const held = new Map<string, string>();
  let lastLocks = 0;

  /** Says whether Caps Lock has changed, which the machine may only hear of in a moment. */
  function followLocks(event: KeyboardEvent): boolean {
    const isOn = (lock: string): number => Number(event.getModifierState(lock));
    const locks = isOn("CapsLock") * Shift.Caps + isOn("NumLock") * Shift.Num;
    const changed = locks ^ lastLocks;
    if (changed !== 0) queue.devices.setLocks(changed, locks);
    lastLocks = locks;
    return (changed & Shift.Caps) !== 0;
  }

  function release(code: string): void {
    const name = held.get(code);
    if (name !== undefined) queue.key(name, false);
    held.delete(code);
  }

  function releaseAll(): void {
    for (const code of held.keys()) release(code);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const name = nameOf(event);
    // What these type arrives as text.
    const isComposed = event.isComposing || /^(Dead|Process|Unidentified)$/.test(event.key);
    if (isComposed || isForBrowser(event) || !keyNamed(name)) return;
    event.preventDefault();
    event.stopPropagation();
    // The machine repeats a held key by itself.
    if (event.repeat && held.has(event.code)) return;
    release(event.code);
    const isCapsFollowed = !name.endsWith("Lock") && followLocks(event);
    held.set(event.code, name);
    queue.key(name, true, textOf(event, isCapsFollowed));
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Some browsers open their menu when Alt goes up.
    if (held.has(event.code)) event.preventDefault();
    // macOS reports no release of the keys that go up while Command is down.
    if (event.key === "Meta") releaseAll();
    else release(event.code);
  }

  field.addEventListener("keydown", onKeyDown, { signal });
  field.addEventListener("keyup", onKeyUp, { signal });
  field.addEventListener("blur", releaseAll, { signal });
  listenToText(field, queue, signal);
}
