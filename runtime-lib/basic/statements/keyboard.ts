import { byteOf } from "../../core/code-page.js";
import { illegalCall } from "../../core/errors.js";
import { int, intBetween } from "../values/numbers.js";
import { charge, chargedWork, spend } from "../../core/clock.js";
import { host } from "../../core/host.js";
import { defineUserKey, FIRST_USER_KEY, LAST_USER_KEY } from "../traps/key-traps.js";
import { softKeyTexts, takeKey, untilKeyIsWaiting } from "../keyboard/reading.js";
import { endPass, pace } from "../../core/pacing.js";
import { echoText, newLine } from "../screen/console.js";
import { showSoftKeys, softKeysAreShown } from "../screen/soft-key-row.js";

export { Key } from "../keyboard/key.js";

/** INKEY$ with a few tests of its result. Many games count such passes to time their moves. */
const POLL_MICROSECONDS = 85;
/** A pass that draws and reads a key is a step of a game, which also moves things. */
const STEP_MICROSECONDS = 100;
const MAX_SOFT_KEY_LENGTH = 15;

/** INKEY$: the next key, or "" if none is waiting. It also does the work of `pace`. See {@link Key} for the arrows. */
export async function inkey(): Promise<string> {
  spend(POLL_MICROSECONDS);
  if (chargedWork() > 0) charge(STEP_MICROSECONDS);
  const pause = endPass();
  if (pause) await pause;
  const key = takeKey();
  const offer = key === "" && host.offerKey?.(false);
  if (offer) await offer;
  return key;
}

/** Reads INKEY$ until it gives a key. Unlike {@link readKeys}, it lets event traps run and gives the arrows whole. */
export async function waitForKey(): Promise<string> {
  for (;;) {
    const key = await inkey();
    if (key !== "") return key;
  }
}

/** Reads INKEY$ until no key is waiting. */
export async function discardKeys(): Promise<void> {
  while ((await inkey()) !== "");
}

/** INPUT$: waits for so many keys, without showing them. A key that types no character gives CHR$(0). */
export async function readKeys(count: number): Promise<string> {
  const length = intBetween(count, 0, 32767);
  await pace();
  let keys = "";
  while (keys.length < length) {
    await untilKeyIsWaiting();
    keys += takeKey()[0];
  }
  return keys;
}

/** KEY n, text: 1 to 10, 30 and 31 make F1 to F12 type the text. For 15 to 25 it is shift flags and a scan code to trap. */
export function defineKey(key: number, text: string): void {
  const number = int(key);
  if (number >= FIRST_USER_KEY && number <= LAST_USER_KEY) {
    if (text.length !== 2) illegalCall();
    defineUserKey(number, { flags: byteOf(text.charCodeAt(0)), scan: byteOf(text.charCodeAt(1)) });
    return;
  }
  const index = number === 30 || number === 31 ? number - 20 : intBetween(number, 1, 10) - 1;
  softKeyTexts[index] = text.slice(0, MAX_SOFT_KEY_LENGTH);
  if (softKeysAreShown()) softKeys("on");
}

/** KEY ON and KEY OFF show and hide the function keys' texts on the last row; KEY LIST prints them. */
export function softKeys(display: "on" | "off" | "list"): void {
  if (display !== "list") return showSoftKeys(display === "on" ? softKeyTexts.slice(0, 10) : undefined);
  softKeyTexts.forEach((text, index) => {
    const row = `F${index + 1}`.padEnd(4) + text.replaceAll("\r", "\x1b");
    echoText(row);
    host.print?.(row.replace(/\p{Cc}/gu, ""));
    newLine();
  });
}
