import { Session } from "node:inspector";
import { NUDGE } from "./thread-protocol.js";

const MESSAGE = JSON.stringify({
  id: 1,
  method: "Runtime.evaluate",
  params: { expression: `process.emit("${NUDGE}")` },
});

/**
 * Makes the program's thread run its NUDGE listener, even in the midst of a loop, which only a debugger's session can
 * do. The session is within this process and opens no port.
 */
export function nudgeThread(): void {
  const session = new Session();
  session.connect();
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId } }) =>
    session.post("NodeWorker.sendMessageToWorker", { sessionId, message: MESSAGE }),
  );
  session.on("NodeWorker.receivedMessageFromWorker", () => setImmediate(() => session.disconnect()));
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
}
