// ON ERROR. While a handler runs, any further error is fatal, so it passes through every `attempt` on its way out.
import { spend } from "../../core/clock.js";
import { isTrapDue, holdTraps, runTraps } from "./events.js";
import { heartbeat, pace } from "../../core/pacing.js";
import { onPowerOn } from "../../core/power.js";
import { Signal } from "../../core/signals.js";
import { basicErrorOf, ErrorCode, QbError, raise } from "../../core/errors.js";
import { truth } from "../values/numbers.js";
import { jumpTo, type Scene } from "./jumps.js";

/** How to go on after an error: with the next statement, or with the failed one again. */
export type Resume = "next" | "retry";

export type ErrorHandler = (error: QbError) => Resume | undefined | void | Promise<Resume | undefined | void>;

class Resumption extends Signal {
  readonly how: Resume;

  constructor(how: Resume) {
    super();
    this.how = how;
  }
}

/** About what a 486 takes to go through a handler and back. */
const RETRY_MICROSECONDS = 300;

/** Each module of a program has a handler of its own. The others go by their names. */
const MAIN_MODULE = "";
const handlers = new Map<string, ErrorHandler | undefined>();
/** The error that the handler is dealing with. */
let current: QbError | undefined;
let errorLine = 0;
/** The handler has left by RETURN, so the statement that failed is no longer there to go back to. */
let isAbandoned = false;
let isArmSkipped = false;

function setCurrent(error: QbError | undefined): void {
  current = error;
  holdTraps(error !== undefined);
}

/** Disarms the handlers and forgets the last error, as CLEAR and RUN do. */
export function resetHandlers(): void {
  handlers.clear();
  setCurrent(undefined);
  errorLine = 0;
}

onPowerOn(resetHandlers);

/** ON ERROR GOTO: arms a module's handler. `undefined` disarms it, and inside a handler makes the error fatal. */
export function onError(next: ErrorHandler | undefined, module = MAIN_MODULE): void {
  handlers.set(module, next);
  if (!next && current) throw current;
}

/** ON ERROR GOTO 0: disarms a module's handler, and inside a handler makes the error fatal. */
export function stopTrappingErrors(module?: string): void {
  onError(undefined, module);
}

/** ERR: the number of the error being handled, or 0. */
export function err(): number {
  return current?.code ?? 0;
}

/** ERL: the line number of the last error, or 0. */
export function erl(): number {
  return errorLine;
}

function leaveHandler(): void {
  if (!current) raise(ErrorCode.ResumeWithoutError);
  setCurrent(undefined);
}

/** RESUME or RESUME NEXT, from a function that the handler has called. */
export function resume(how: Resume): never {
  if (!current || isAbandoned) raise(ErrorCode.ResumeWithoutError);
  throw new Resumption(how);
}

/** RESUME with a label: ends the handler, leaves the running procedures and carries on with that scene. */
export function resumeAt(scene: Scene): never {
  leaveHandler();
  jumpTo(scene);
}

function resumptionIn(thrown: unknown): Resume {
  if (thrown instanceof Resumption) return thrown.how;
  isAbandoned = true;
  throw thrown;
}

/** Starts a module's handler on what was thrown. Without one, throws that on to the module that called. */
function enterHandler(thrown: unknown, line: number, module: string): ReturnType<ErrorHandler> {
  const handler = handlers.get(module);
  const error = basicErrorOf(thrown);
  if (!error || !handler || current) throw error ?? thrown;
  setCurrent(error);
  errorLine = line;
  isAbandoned = false;
  try {
    const result = handler(error);
    return result instanceof Promise ? result.catch(resumptionIn) : result;
  } catch (signal) {
    return resumptionIn(signal);
  }
}

function wantsRetry(result: ReturnType<ErrorHandler>): boolean {
  if (result instanceof Promise) throw new TypeError("An error handler that waits needs attemptAsync");
  if (!result) raise(ErrorCode.NoResume);
  leaveHandler();
  // A statement that fails again and again is a loop like any other, and a time limit has to end it.
  heartbeat();
  if (result === "retry") spend(RETRY_MICROSECONDS);
  return result === "retry";
}

/**
 * Runs one statement under ON ERROR. If it fails, the handler runs; then the statement is tried again, or
 * skipped, which gives `undefined`. `line` is what ERL will say.
 */
export function attempt<T>(action: () => T, line = 0, module = MAIN_MODULE): T | undefined {
  try {
    return action();
  } catch (thrown) {
    return recover(thrown, action, line, module);
  }
}

function recover<T>(firstThrown: unknown, action: () => T, line: number, module: string): T | undefined {
  for (let thrown = firstThrown; wantsRetry(enterHandler(thrown, line, module));) {
    try {
      return action();
    } catch (again) {
      thrown = again;
    }
  }
  return undefined;
}

/** {@link attempt} for a statement or a handler that waits. */
export async function attemptAsync<T>(
  action: () => T | Promise<T>,
  line = 0,
  module = MAIN_MODULE,
): Promise<T | undefined> {
  for (;;) {
    try {
      return await action();
    } catch (thrown) {
      const retries = wantsRetry(await enterHandler(thrown, line, module));
      if (isTrapDue()) await runTraps(pace);
      if (!retries) return undefined;
    }
  }
}

/**
 * The test of an ELSEIF or a CASE, to be attempted. RESUME does not try it again but leaves the whole construct: the
 * test gives the `answer` that leads into its arm, where {@link takesArm} says no.
 */
export function armTest<T>(test: () => T, answer = true): () => T | boolean {
  let isTried = false;
  return () => {
    isArmSkipped = isTried;
    isTried = true;
    return isArmSkipped ? answer : test();
  };
}

/** Whether the arm that an {@link armTest} has just led into is to run. */
export function takesArm(): number {
  const takes = truth(!isArmSkipped);
  isArmSkipped = false;
  return takes;
}

/** Handles an error from outside any `attempt`. Only `resumeAt` can carry on from there, so this always throws. */
export async function handleStrayError(thrown: unknown): Promise<never> {
  const result = await enterHandler(thrown, 0, MAIN_MODULE);
  throw result ? (current ?? thrown) : new QbError(ErrorCode.NoResume);
}
