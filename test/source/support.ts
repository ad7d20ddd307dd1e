import { readFileSync } from "node:fs";
import { decodeSource } from "../../src/compiler/source/decode.js";

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/source/${name}`, import.meta.url));

/** One byte for each character. */
export const raw = (text: string) => Buffer.from(text, "latin1");
export const utf8 = (text: string) => Buffer.from(text, "utf8");

export const textOf = (bytes: Uint8Array, codePage = "437") => decodeSource("GAME.BAS", bytes, codePage).text;
