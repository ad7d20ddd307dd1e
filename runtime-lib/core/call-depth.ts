// Functions that await leave the engine's stack, so nothing but memory would end their runaway recursion.
import { ErrorCode, raise } from "./errors.js";

/** About as many calls as the engine's own stack holds. */
const MAX_WAITING_CALLS = 10_000;

/** Raises "Out of stack space" if too many calls await the running one, as an asynchronous stack trace shows them. */
export function checkCallDepth(): void {
  const usualLimit: unknown = Reflect.get(Error, "stackTraceLimit");
  Reflect.set(Error, "stackTraceLimit", MAX_WAITING_CALLS);
  const { stack = "" } = new Error();
  Reflect.set(Error, "stackTraceLimit", usualLimit);
  if (stack.split("\n").length >= MAX_WAITING_CALLS) raise(ErrorCode.OutOfStackSpace);
}
