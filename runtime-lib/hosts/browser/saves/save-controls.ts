import { flushFiles } from "../../../pc/disk/file-contents.js";
import { button, download, element } from "../view/dom.js";
import type { BrowserSaves, StorageTrouble } from "./browser-saves.js";
import { fromSaveFile, toSaveFile } from "./save-file.js";
import type { Player } from "../view/player-types.js";

export function troubleText(trouble: StorageTrouble | undefined): string {
  if (!trouble) return "";
  return `The browser's storage is ${trouble}, so what the program saves lasts only until you leave this page.`;
}

/** The buttons that download, load and erase saves. `say` tells the user what came of it. */
export function saveControls(
  player: Player,
  saves: BrowserSaves,
  name: string,
  say: (text: string) => void,
): HTMLElement[] {
  /** The program stops first, or it would save its open files over the change. */
  async function change(apply: () => void): Promise<void> {
    await player.stop();
    saves.reload();
    apply();
    player.restart();
  }

  async function load(file: File): Promise<void> {
    const files = await fromSaveFile(file);
    await change(() => files.forEach((bytes, path) => saves.write(path, bytes)));
  }

  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", () => {
    const file = picker.files?.item(0);
    if (file) load(file).catch((error: Error) => say(`${file.name} was not loaded: ${error.message}.`));
    picker.value = "";
  });
  return [
    button("Download saves", () => {
      flushFiles();
      const files = saves.all();
      if (files.size === 0) say("The program has saved nothing yet.");
      else download(`${name}.saves.json`, toSaveFile(name, files));
    }),
    button("Load saves", () => picker.click()),
    button("Erase saves", () => {
      if (confirm("Erase all that this program has saved, and restart it?")) void change(() => saves.erase());
    }),
    picker,
  ];
}
