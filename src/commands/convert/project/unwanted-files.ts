import { DATA_FOLDER, PAGE, pageOf, PUBLIC_FOLDER } from "../../shared/disk/project-layout.js";
import type { Project } from "./project.js";

/** What became of the data files that earlier runs published, and that this run's programs do not need. */
export interface Unpublished {
  readonly removed: readonly string[];
  /** Those that were edited, or that an edited page still loads. */
  readonly left: readonly string[];
}

/** Removes our copies of data files that no page loads. The pages are asked, since any may be old or edited. */
export function removeUnwantedFiles({ output, records }: Project, wanted: ReadonlySet<string>): Unpublished {
  const unwanted = new Set(
    output.written.keys().filter((file) => file.startsWith(`${DATA_FOLDER}/`) && !wanted.has(file)),
  );
  if (unwanted.size === 0) return { removed: [], left: [] };
  const loadedByKept = new Set<string>();
  for (const page of [PAGE, ...records.values().map(({ name }) => pageOf(name))]) {
    for (const [url] of (output.textOf(page) ?? "").matchAll(/files\/[\w.-]+\/[\w.-]+/g)) {
      if (output.kept.has(page)) loadedByKept.add(`${PUBLIC_FOLDER}/${url}`);
      else unwanted.delete(`${PUBLIC_FOLDER}/${url}`);
    }
  }
  const present = [...unwanted].filter((file) => output.has(file));
  for (const file of unwanted.difference(loadedByKept)) output.remove(file);
  const { removed = [], left = [] } = Object.groupBy(present, (file) =>
    output.has(file) ? "left" : "removed",
  );
  return { removed, left };
}
