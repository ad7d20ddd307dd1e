/** Early enough in the day for TIMER to fit an INTEGER. */
export const START_DATE: number = Date.UTC(1995, 5, 15, 8, 0, 0);

let isRunning = false;

/** There is one machine, so a second run at the same time is refused. */
export async function withMachine<Result>(run: () => Promise<Result>): Promise<Result> {
  if (isRunning) throw new Error("Another program is still running: await each run before the next");
  isRunning = true;
  try {
    return await run();
  } finally {
    isRunning = false;
  }
}
