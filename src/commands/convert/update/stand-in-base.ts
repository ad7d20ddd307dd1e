// 0.1.0 kept no generated text, but its source maps hold the BASIC. Today's translation of that stands in for the
// base. Whatever differs from it, edit or older style, then counts as the user's, and only what has changed in the
// BASIC or the settings since is applied.
import type { Folder } from "../../../workspace/folder.js";
import { loadProgram } from "../../../workspace/program.js";
import { type DiskFolders, onDisk } from "../../shared/disk/disk-folder.js";
import { programFolder, RUNTIME_FOLDER } from "../../shared/disk/project-layout.js";
import type { Modules } from "../merge/version.js";
import type { OutputFolder } from "../project/output-folder.js";
import type { Job } from "../translate/job.js";

function basicInMaps(output: OutputFolder, maps: readonly string[]): Map<string, string> {
  return new Map(
    maps.flatMap((file) => {
      if (!output.isUnedited(file)) return [];
      const { sources, sourcesContent }: Record<string, string[]> = JSON.parse(output.textOf(file)!);
      return sources.flatMap((name, index) =>
        sourcesContent[index] ? [[name, sourcesContent[index]] as const] : [],
      );
    }),
  );
}

/** `written` names the modules of the earlier run. Gives nothing if the BASIC has changed and the maps are gone. */
export function standInBase(
  output: OutputFolder,
  folders: DiskFolders,
  job: Job,
  written: readonly string[],
  isBasicUnchanged: boolean,
): Modules | undefined {
  const [disk, main] = onDisk(job.file, folders);
  const maps = written.map((name) => `${programFolder(job.name)}/${name}.map`);
  const basic = isBasicUnchanged ? new Map<string, string>() : basicInMaps(output, maps);
  if (!isBasicUnchanged && basic.size === 0) return undefined;
  const folder: Folder = {
    ...disk,
    read(path, most) {
      const text = basic.get(path);
      return text === undefined ? disk.read(path, most) : Buffer.from(`\uFEFF${text}`);
    },
  };
  // The earlier settings are not known. Names and modules that they chose count as the user's, which comes to the same.
  function translate(split: boolean): Modules {
    const { files } = loadProgram(
      folder,
      main,
      { ...job.settings, split, names: {}, modules: {} },
      {
        chained: job.chained,
        outputName: job.name,
        runtimeImport: `../../${RUNTIME_FOLDER}/index.js`,
      },
    );
    return new Map(files.map(({ name, text }) => [name, text]));
  }
  const whole = translate(false);
  const base = written.every((name) => whole.has(name)) ? whole : translate(true);
  return base.size > 0 ? base : undefined;
}
