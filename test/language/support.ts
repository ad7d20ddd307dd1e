import { expect } from "vitest";
import { runBasic, type RunBasicOptions } from "../support/run-basic.js";

/** Runs statements under a handler that prints each error's number and goes on; gives the printed lines. */
export async function trapped(source: string, options?: RunBasicOptions) {
  const program = `ON ERROR GOTO Trap\n${source}\nEND\nTrap: PRINT "error"; ERR: RESUME NEXT`;
  const run = await runBasic(program, options);
  expect(run.error).toBeUndefined();
  const lines = run.output.trimEnd().split("\n");
  return { ...run, lines: lines.map((line) => line.trim()) };
}
