import fs from "node:fs";
import path from "node:path";
import type { MountOptions } from "../../../runtime-lib/hosts/browser/options.js";
import { slug } from "../../compiler/modules/portable-names.js";
import { fingerprint } from "../shared/fingerprint.js";

/**
 * What a bundle keeps its saves under. Its folder's path tells it from every other `src/GAME.BAS`, and goes in only as
 * a number, since a page is passed around. The page `out` hands its name on, so the folder may move.
 */
export function defaultNames(
  file: string,
  out?: string,
): Required<Pick<MountOptions, "name" | "formerName">> {
  const { dir, name } = path.parse(path.resolve(file));
  // All that 0.1.0 went by.
  const formerName = `${slug(name)}-${fingerprint(path.basename(dir))}`;
  const page = out !== undefined && fs.existsSync(out) ? fs.readFileSync(out, "latin1") : "";
  const [earlier] = new RegExp(`(?<=name:")${RegExp.escape(formerName)}-\\w+-\\w+(?=")`).exec(page) ?? [];
  return { name: earlier ?? `${formerName}-${fingerprint(dir)}`, formerName };
}
