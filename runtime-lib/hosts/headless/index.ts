// Runs a converted program with no screen, on a virtual clock: for the command line, and for tests of a port.
/// <reference lib="esnext" />
import { lastTime, newAlarm, setAlarm, setSpeed, type Speed } from "../../core/clock.js";
import { attachHost, type Host, type Program } from "../../core/host.js";
import { powerOff } from "../../core/power.js";
import { captureFrame, type Picture, renderFrame, screenText } from "../../pc/video/frame.js";
import { type Outcome, runProgram } from "../../basic/statements/programs.js";
import { parseKeys } from "./keys.js";
import { START_DATE, withMachine } from "./machine.js";
import { type PipedText, Typist } from "./typist.js";

export { MemoryStore } from "../../core/storage.js";
export { KeysError, parseKeys } from "./keys.js";

/** With a time limit, a run may take this much real time, and a share of the limit on top. */
const REAL_TIME_ALLOWANCE = { milliseconds: 2000, share: 0.25 };

export interface HeadlessOptions extends Pick<
  Host,
  "storage" | "commandLine" | "loadProgram" | "speaker" | "soundCard" | "watchdog"
> {
  /** Characters, `{enter}`, `{ctrl+c}`, `{hold left 2}` and `{wait 1}`, each a tenth of a second after the last. */
  readonly keys?: string;
  /** Text that is typed after `keys`, as the program asks for it. An iterable is not read until then. */
  readonly input?: PipedText;
  /** Stops the program after this much virtual time. */
  readonly seconds?: number;
  readonly speed?: Speed;
  /** Takes what the program prints as it goes, in place of `output`. */
  readonly onOutput?: (text: string) => void;
}

/** Why a run ended. It is "too-slow" if reaching `seconds` would have taken far longer in real time. */
export type Ending = "program" | "time-limit" | "no-input" | "too-slow";

export interface HeadlessResult {
  readonly outcome: Outcome;
  readonly ending: Ending;
  /** What the program printed, with the replies to INPUT. */
  readonly output: string;
  /** The virtual time that passed. */
  readonly seconds: number;
  /** The last visible screen, without the cursor. */
  screen(): Picture;
  /** Its rows, if it is a text screen. */
  screenText(): string | undefined;
}

async function run(program: Program, options: HeadlessOptions): Promise<HeadlessResult> {
  const script = parseKeys(options.keys ?? "");
  const limit = (options.seconds ?? Infinity) * 1000;
  if (!(limit >= 0)) throw new RangeError(`seconds must be 0 or more, not ${options.seconds}`);
  let ending: Ending = "program";
  let output = "";
  const stop = (reason: Ending): void => {
    if (ending === "program") ending = reason;
    powerOff();
  };
  const typist = new Typist(options.input ?? "", () => stop("no-input"));
  const realDeadline =
    performance.now() + REAL_TIME_ALLOWANCE.milliseconds + limit * REAL_TIME_ALLOWANCE.share;
  const watchdog = (): void => {
    options.watchdog?.();
    if (performance.now() - typist.waitedFor > realDeadline) stop("too-slow");
  };

  attachHost({
    ...options,
    startDate: START_DATE,
    print: options.onOutput ?? ((text) => void (output += text)),
    offerKey: (blocked) => typist.offerKey(blocked),
    watchdog: limit === Infinity ? options.watchdog : watchdog,
  });
  setSpeed(options.speed ?? "auto");
  setAlarm(
    newAlarm(() => stop("time-limit")),
    limit,
  );
  typist.follow(script);
  const outcome = await runProgram(program);

  const frame = captureFrame();
  return {
    outcome,
    ending: outcome.status === "stopped" ? ending : "program",
    output,
    seconds: lastTime() / 1000,
    screen: () => renderFrame(frame),
    screenText: () => screenText(frame),
  };
}

/**
 * Runs a program from power-on until it ends, its time is up, or it blocks on input and none is left. The clock is
 * virtual and starts at a fixed date, so a run is repeatable and never sleeps. There is one machine: one run at a time.
 */
export function runHeadless(program: Program, options: HeadlessOptions = {}): Promise<HeadlessResult> {
  return withMachine(() => run(program, options));
}
