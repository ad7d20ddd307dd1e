import type { OutputFile } from "../../compiler/transpile-types.js";
import { UniqueNames as Names } from "../convert/project/unique-names.js";
import { slug } from "../shared/names.js";
import { outlineFiles } from "./outline.js";
import { keepWhole, planModules, stemOf } from "./plan-modules.js";
import { writeModules } from "./write-modules.js";

/**
 * Divides the `large` ones of a program's TypeScript files into modules. The main file stays first. The lines are not
 * laid out, so the result is for a formatter.
 */
export function splitProgram(files: readonly OutputFile[], large: readonly OutputFile[]): OutputFile[] {
  const outlines = outlineFiles(files);
  const names = new Names(outlines.map(stemOf).map((name) => [name, name]));
  const plans = outlines.map((outline, index) => {
    const prefix = index === 0 ? "" : `${stemOf(outline)}-`;
    const nameModule = (wishes: readonly string[]): string =>
      names.nameFor(`#${names.byOwner.size}`, ...wishes.map((wish) => prefix + slug(wish)));
    return {
      outline,
      modules: large.includes(outline.file) ? planModules(outline, nameModule) : keepWhole(outline),
    };
  });
  return writeModules(plans);
}
