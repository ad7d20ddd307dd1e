import { MemoryStore } from "../../runtime-lib/core/storage.js";
import { explainFailure } from "../../runtime-lib/hosts/failure.js";
import { runHeadless } from "../../runtime-lib/hosts/headless/index.js";
import { ScriptLoader } from "../../src/commands/run/headless/script-loader.js";
import type { TranspileOptions } from "../../src/compiler/transpile-types.js";
import { filesIn } from "../support/run-basic.js";
import { transpileText } from "../support/transpile-text.js";

/** Replies for more INPUTs than a program has. */
const REPLIES = "3\n0\n7\n1\n-2\n12\n2.5\n".repeat(300);
/** Far more than any program here needs; it ends one that a wrong translation made endless. */
const MOST_WATCHDOG_CALLS = 5000;

Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 40);

/** Converts and runs a program in memory. `ending` is "end", or the error that stopped it as "LINE: message". */
export async function runIn(text: string, options: TranspileOptions, beforeRun = () => {}) {
  const { files, diagnostics } = transpileText(text, { ...options, language: "script", mappings: true });
  const fault = diagnostics.find(({ severity }) => severity === "error");
  if (fault) throw new Error(`Line ${fault.line}: ${fault.message}`);

  const [loader, saves] = [new ScriptLoader(), new MemoryStore()];
  let calls = 0;
  beforeRun();
  const { outcome, output } = await runHeadless(loader.load(files), {
    storage: { originals: new MemoryStore(), saves },
    input: REPLIES,
    watchdog() {
      if (++calls > MOST_WATCHDOG_CALLS) throw new Error("The program does not end");
    },
  });
  let ending: string = outcome.status === "ended" ? "end" : outcome.status;
  if (outcome.status === "failed") {
    const failure = explainFailure(outcome.error, false);
    if (!failure) throw outcome.error;
    ending = `${loader.placeOf(outcome.error)?.sourceLine}: ${failure.message}`;
  }
  const written = filesIn(saves).map(([name, bytes]) => `${name}: ${bytes.toString("latin1")}`);
  return { output, ending, files: written.join("\n"), code: files.map((file) => file.text).join("\n") };
}

type Run = Awaited<ReturnType<typeof runIn>>;

/** Lines whose only overflow is that of a store: NEXT, and `x = y`, `x = 5` or `x = x + 5` with one type throughout. */
const STORES_ONLY =
  /^(NEXT.*|\w+[%&!#] = -?[\w.%&!#]+|\w+([%&]) = \w+\2 [-+] \d{1,4}|\w+% = \w+% \+ 327[0-6]\d)$/;

/** With no handler armed, an intermediate result that overflows may carry on with its true value. */
export function mayCarryOn(text: string, { ending }: Run) {
  const line = /^(\d+): Overflow$/.exec(ending)?.[1];
  return line !== undefined && !STORES_ONLY.test(text.split("\n")[Number(line) - 1].trim());
}

function firstDifference(expected: string, actual: string) {
  const [ours, theirs] = [actual.split("\n"), expected.split("\n")];
  const at = [...theirs, undefined].findIndex((line, index) => line !== ours[index]);
  return `line ${at + 1} is ${JSON.stringify(ours[at])} in place of ${JSON.stringify(theirs[at])}`;
}

function differenceBetween(text: string, reference: Run, actual: Run) {
  // With no handler armed a PRINT is one call, so one that fails has not printed its earlier items.
  const certain = reference.ending === "end" ? reference.output : reference.output.replace(/.*$/, "");
  if (actual.output.startsWith(certain)) {
    if (mayCarryOn(text, reference)) return undefined;
    if (reference.output.startsWith(actual.output)) actual = { ...actual, output: reference.output };
  }
  const part = (["ending", "output", "files"] as const).find((key) => reference[key] !== actual[key]);
  return part && `${part}: ${firstDifference(reference[part], actual[part])}`;
}

/** Runs a program in the mode that proves nothing and in the default one, and says how the second differs. */
export async function compareModes(text: string, options: TranspileOptions = {}) {
  const reference = await runIn(text, { ...options, prove: "nothing" });
  try {
    const actual = await runIn(text, options);
    return { reference, actual, difference: differenceBetween(text, reference, actual) };
  } catch (thrown) {
    return { reference, difference: `crash: ${thrown instanceof Error ? thrown.stack : String(thrown)}` };
  }
}
