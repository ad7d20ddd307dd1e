import { MemoryStore } from "../../../../runtime-lib/core/storage.js";
import type { Settings } from "../../../workspace/settings.js";
import { runFile } from "./run-file.js";
import { type Picture, toPng } from "./screenshot.js";

/** A title screen if there is one after a few seconds, or else what a first key brings. */
const ATTEMPTS = [
  { seconds: 5, keys: "" },
  { seconds: 12, keys: "{wait 3}{enter}{wait 3}{enter}" },
];

function isBlank({ rgba }: Picture): boolean {
  return rgba.every((value, index) => value === rgba[index % 4]);
}

/** A PNG of the program's screen after a short run that saves nothing, unless that screen stays blank. */
export async function takeThumbnail(file: string, settings: Settings): Promise<Uint8Array | undefined> {
  for (const attempt of ATTEMPTS) {
    const { result } = await runFile(file, {
      ...attempt,
      settings,
      saves: new MemoryStore(),
      onOutput: () => {},
    });
    const picture = result?.screen();
    if (picture && !isBlank(picture)) return toPng(picture);
  }
  return undefined;
}
