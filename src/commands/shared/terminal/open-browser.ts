import { write } from "./terminal.js";

/** Shows an address or a file in the user's browser. */
export async function openInBrowser(target: string): Promise<void> {
  const { default: open } = await import("open");
  await open(target).catch(() => write(2, "No browser could be started: open it yourself.\n"));
}
