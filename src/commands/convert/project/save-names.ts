// The names under which browsers keep saves. A project has one for each source folder, and never changes it.
import path from "node:path";
import { slug } from "../../../compiler/modules/portable-names.js";
import { pageOf } from "../../shared/disk/project-layout.js";
import { fingerprint } from "../../shared/fingerprint.js";
import type { Manifest, ProgramRecord } from "./manifest.js";
import type { OutputFolder } from "./output-folder.js";

/** Many projects are played on one port or site, and their folders may all be `src` and `out`. Their paths differ. */
export function newSaveName(root: string, sourceFolder: string): string {
  const folders = [root, path.resolve(root, sourceFolder)];
  return [...folders.map((folder) => slug(path.basename(folder))), fingerprint(folders.join())].join("-");
}

/** By source folder. A manifest of 0.1.0 has none: its pages tell them, even if the project was renamed since. */
export function saveNamesOf(
  { saveNames, programs, assets }: Manifest,
  output: OutputFolder,
): Map<string, string> {
  if (saveNames) return new Map(saveNames);
  const nameInPage = ({ name }: ProgramRecord): string | undefined =>
    /\bname: ["']([\w-]+)["']/.exec(output.textOf(pageOf(name)) ?? "")?.[1];
  const folderNames = new Map(assets);
  const names = new Map<string, string>();
  for (const [folder, members] of Map.groupBy(programs, ([origin]) => path.posix.dirname(origin))) {
    if (!folderNames.has(folder)) continue;
    const found = members
      .values()
      .map(([, record]) => nameInPage(record))
      .find(Boolean);
    names.set(folder, found ?? `${slug(path.basename(output.root))}-${folderNames.get(folder)}`);
  }
  return names;
}
