import fs from "node:fs";
import path from "node:path";
import { CommandError } from "../../shared/command-error.js";
import { isInside } from "../../shared/disk/disk-folder.js";
import { hostPath, realPath } from "../../shared/disk/host-path.js";
import { GENERATED_NAMES } from "../../shared/disk/project-layout.js";

/** Inputs are never written to, so none may be the project or lie where it keeps its own files. */
export function checkPlaces(sources: readonly string[], root: string): void {
  if (!fs.existsSync(root)) return;
  if (!fs.statSync(root).isDirectory())
    throw new CommandError(`--out must name a folder, and ${root} is a file`);
  const realRoot = realPath(root);
  for (const source of sources.filter((given) => fs.existsSync(hostPath(given)))) {
    const real = realPath(source);
    if (!isInside(realRoot, real)) continue;
    const [top] = path.relative(realRoot, real).split(path.sep);
    if (top === "" || GENERATED_NAMES.has(top))
      throw new CommandError(`${source} lies where the project is written: give --out another folder`);
  }
}
