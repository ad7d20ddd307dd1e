import path from "node:path";
import { allStarts, codeOf, pathFrom } from "./groups.js";
import type { Program } from "./convert-types.js";
import type { Play } from "./page.js";
import type { Project } from "./project.js";

/** How to play the first program of `group`, which holds all that it may start. */
export function playOf(
  project: Project,
  origin: string,
  group: readonly Program[],
  files: Play["files"],
): Play {
  const [program] = group;
  const started = allStarts(program).length > 0 ? group : [];
  return {
    title: path.basename(program.file),
    name: project.saveName(origin),
    module: codeOf(program)[0],
    speed: program.speed,
    compiled: program.compiled,
    files,
    programs: new Map(started.map((member) => [pathFrom(program, member), codeOf(member)[0]])),
  };
}
