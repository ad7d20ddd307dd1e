import { bodyOf, type LoweredFile } from "../lower/lower-program.js";
import type { SplitOptions } from "../transpile-types.js";
import { divideFile } from "./divide-file.js";
import { linkModules } from "./link-modules.js";
import { UniqueNames, slug } from "./portable-names.js";
import { gatherState } from "./shared-state.js";

const MOST_UNSPLIT_LINES = 150;

/** Divides a program's large files into modules. The main file stays first. It changes the tree in place. */
export function splitProgram(
  files: readonly LoweredFile[],
  options: true | SplitOptions,
  chosen: ReadonlyMap<string, string>,
): readonly Pick<LoweredFile, "name" | "statements">[] {
  const { mostLines = MOST_UNSPLIT_LINES } = options === true ? {} : options;
  const names = new UniqueNames(files.map(({ name }) => [name, name]));
  const divided = files.map((file, index) => {
    const prefix = index === 0 ? "" : `${file.name}-`;
    return divideFile(file, mostLines, chosen, (wishes) =>
      names.nameFor(`#${names.byOwner.size}`, ...wishes.map((wish) => prefix + slug(wish))),
    );
  });
  if (divided.every((modules) => !modules)) return files.map(gatherState);
  return linkModules(
    files.map((file, index) => ({
      file,
      modules: divided[index] ?? [{ name: file.name, body: bodyOf(gatherState(file).sections) }],
    })),
  );
}
