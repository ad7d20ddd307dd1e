import { type FileSource, MemoryStore } from "../../core/storage.js";
import type { MountOptions } from "./options.js";

/** Browsers refuse a page that asks for thousands of files at once. */
const PARALLEL_REQUESTS = 16;

async function fetchBytes(name: string, url: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be loaded${response ? `: ${response.status}` : ""}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Loads a program's own files. BASIC reads files without waiting, so all must be there first. */
export async function loadFiles(files: MountOptions["files"], signal: AbortSignal): Promise<FileSource> {
  const store = new MemoryStore();
  const remaining = Object.entries(files ?? {}).values();
  const work = async (): Promise<void> => {
    for (const [name, source] of remaining) {
      store.write(name, typeof source === "string" ? await fetchBytes(name, source, signal) : source);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work));
  return store;
}
