import path from "node:path";
import type { ReportEntry } from "../../../workspace/report.js";
import { isInside } from "../../shared/disk/disk-folder.js";
import { PAGE, thumbnailOf } from "../../shared/disk/project-layout.js";
import type { InputFinder } from "../inputs/find-inputs.js";
import type { Project } from "../project/project.js";
import { writeReport } from "../project/report-file.js";
import type { Assembled } from "./assemble.js";
import type { Batch } from "./batch.js";
import { playPage } from "./play-page.js";
import type { Outcome } from "./summary.js";

/** What gave no program is forgotten only when its file, folder or archive has been looked at again. */
export function forgetFailures(project: Project, sources: readonly string[]): void {
  const places = sources.map((source) => path.resolve(source));
  const isSeenAgain = (origin: string): boolean =>
    places.some((place) => isInside(place, path.resolve(project.output.root, origin)));
  for (const [origin, { files }] of project.entries)
    if (files.length === 0 && isSeenAgain(origin)) project.entries.delete(origin);
  for (const origin of project.refused.keys()) if (isSeenAgain(origin)) project.refused.delete(origin);
}

/** This run's entries, which the project remembers. A file that is named in two ways gets an entry for each. */
export function entriesOf(
  { project, originOf }: Batch,
  all: readonly Assembled[],
  finder: InputFinder,
): ReportEntry[] {
  const byFile = new Map<string, ReportEntry>();
  for (const { program, entry } of all) {
    const [picture, origin] = [thumbnailOf(program.name), originOf(program.file)];
    byFile.set(
      program.file,
      entry.page && project.output.written.has(picture) ? { ...entry, screenshot: picture } : entry,
    );
    project.entries.set(origin, byFile.get(program.file)!);
    project.refused.delete(origin);
  }
  for (const entry of finder.refused) project.refused.set(project.originOf(entry.source), entry);
  const aliases = finder.inputs.flatMap(({ file, source, named }) => {
    const entry = byFile.get(file);
    return named && entry && entry.source !== source ? [{ ...entry, source }] : [];
  });
  return [...byFile.values(), ...aliases, ...finder.refused];
}

/** Writes the report and the front page, which is the gallery, or the program itself if there is just one. */
export async function writeAccount(
  { output, entries: known, refused }: Project,
  all: readonly Assembled[],
  entries: readonly ReportEntry[],
): Promise<Pick<Outcome, "report" | "hasGallery">> {
  const current = new Set(entries);
  const earlier = [...known.values(), ...refused.values()].filter(
    (entry) => !current.has(entry) && (entry.files.length === 0 || output.has(entry.files[0])),
  );
  const programs = [...entries, ...earlier];
  const report = writeReport(output, programs);
  const mains = programs.filter(({ partOf }) => partOf === undefined);
  if (mains.length === 1 && mains[0].screenshot === undefined) {
    const play = all.find(({ entry }) => entry.source === mains[0].source)?.play;
    if (play) output.write(PAGE, playPage(PAGE, play));
    return { report, hasGallery: false };
  }
  const { galleryPage } = await import("../../../pages/gallery/gallery-page.js");
  output.write(PAGE, galleryPage(path.basename(output.root), programs));
  return { report, hasGallery: !output.kept.has(PAGE) };
}
