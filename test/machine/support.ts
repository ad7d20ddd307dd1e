import { type HeadlessOptions, runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import * as qb from "../../runtime-lib/index.js";

/** Runs a function as a program, and throws whatever stopped it. */
export async function run(main: () => void | Promise<void>, options: HeadlessOptions = {}) {
  const result = await runHeadless({ main }, { seconds: 300, ...options });
  if (result.outcome.status === "failed") throw result.outcome.error;
  return result;
}

/** A fresh segment, which becomes the DEF SEG, with machine code in hexadecimal at some offsets. */
export function loadCode(codeByOffset: Record<number, string>) {
  const words = new qb.IntegerArray(511);
  qb.defSeg(qb.varseg(words));
  for (const [offset, code] of Object.entries(codeByOffset)) {
    Buffer.from(code, "hex").forEach((byte, index) => qb.poke(Number(offset) + index, byte));
  }
  return words;
}

const BLANK = { ax: 0, bx: 0, cx: 0, dx: 0, bp: 0, si: 0, di: 0, flags: 0, ds: -1, es: -1 };

export async function call(interrupt: number, input: Partial<typeof BLANK>) {
  const registers = { ...BLANK, ...input };
  await qb.interruptX(interrupt, registers, registers);
  return { ...registers, carry: registers.flags & 1, zero: (registers.flags >> 6) & 1 };
}

/** The offset of a text that ends in a zero byte, in the default segment. */
export const zeroTerminated = (text: string) => qb.sadd(qb.ref(`${text}\0`));
