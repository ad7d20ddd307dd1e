import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import { basicErrorOf } from "../../runtime-lib/core/errors.js";
import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { bindProgram } from "../../src/compiler/bind/bind-program.js";
import { ScriptLoader } from "../../src/commands/run/headless/script-loader.js";
import { structureProgram } from "../../src/compiler/structure/structure-program.js";
import { transpile } from "../../src/compiler/transpile.js";
import { interpret } from "./interpreter.js";
import { randomProgram } from "./random-program.js";
import { faultsOf } from "./well-formed.js";

export const FORMS = ["structured", "dispatcher"] as const;

export function sourcesOf(text: string) {
  return { modules: [{ name: "TEST.BAS", text, format: "text" as const }], include: () => undefined };
}

export function bind(text: string) {
  const { program, diagnostics } = bindProgram(sourcesOf(text));
  if (!program) throw new Error(`Line ${diagnostics[0].line}: ${diagnostics[0].message}`);
  return program;
}

/** What the program wrote to OUT.TXT or else printed, and the code of the error that stopped it. */
export async function run(text: string, controlFlow: (typeof FORMS)[number] = "structured") {
  const { files } = transpile(sourcesOf(text), { controlFlow, language: "script" });
  const saves = new MemoryStore();
  const storage = { originals: new MemoryStore(), saves };
  const { outcome, output } = await runHeadless(new ScriptLoader().load(files), { storage, seconds: 600 });
  const error = outcome.status === "failed" ? basicErrorOf(outcome.error) : undefined;
  if (outcome.status === "failed" && !error) throw outcome.error;
  const written = saves.read("OUT.TXT");
  return { output: written ? Buffer.from(written).toString("latin1") : output, errorCode: error?.code ?? 0 };
}

/** Says how the two forms of a random program differ from what the interpreter does with it, if they do. */
export async function differencesFor(seed: number) {
  const text = randomProgram(seed);
  const program = bind(text);
  const expected = JSON.stringify(interpret(program));
  const differences: string[] = [];
  for (const form of FORMS) {
    const routines = [...structureProgram(program, form).values()];
    const places = new Set(routines.flatMap((routine) => routine.places));
    const faults = routines.flatMap((routine) => faultsOf(routine, places));
    const actual = JSON.stringify(await run(text, form).catch(String));
    if (actual !== expected) faults.push(`${actual} in place of ${expected}`);
    differences.push(...faults.map((fault) => `seed ${seed}, ${form}: ${fault}`));
  }
  return differences;
}
