import { formatReplay, type Script } from "../replay/index.js";

/** This much of a run is lost if the page or the command ends without warning. */
const PERIOD_MS = 500;
/** A browser sends no more than 64 KiB for a page that is closing. This is in characters. */
const MOST_KEPT_ALIVE = 20_000;

/** Keeps `qb2ts record` up to date with a run, until it has ended. `say` hears what became of it. */
export function sendRun(
  inbox: string,
  say: (news: string, isTrouble: boolean) => void,
  scriptSoFar: () => Script,
  ended: AbortSignal,
): void {
  const run = crypto.randomUUID();
  let isSending = false;

  async function send(isLast: boolean): Promise<void> {
    if (isSending && !isLast) return;
    const body = formatReplay({ ...scriptSoFar(), checkpoints: [] });
    const url = `${inbox}&${new URLSearchParams({ run, last: String(isLast) })}`;
    isSending = true;
    try {
      const response = await fetch(url, { method: "POST", body, keepalive: body.length < MOST_KEPT_ALIVE });
      const answer = await response.text();
      if (!response.ok) say(`Not recording: ${answer}`, true);
      else if (isLast) say(`Stored ${answer}. Restart records another run.`, false);
      else if (!ended.aborted) say(`Recording ${answer}`, false);
    } catch {
      say("Not recording: qb2ts record has stopped. It has stored what was played until then.", true);
    } finally {
      isSending = false;
    }
  }

  const timer = setInterval(() => void send(false), PERIOD_MS);
  window.addEventListener("pagehide", () => void send(true), { signal: ended });
  ended.addEventListener("abort", () => {
    clearInterval(timer);
    void send(true);
  });
  void send(false);
}
