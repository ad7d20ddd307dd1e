import path from "node:path";
import { playerPage, scriptLiteral } from "../../../pages/html.js";
import { allStarts } from "../../../workspace/chains.js";
import type { Settings } from "../../../workspace/settings.js";
import { PUBLIC_FOLDER, RUNTIME_FOLDER } from "../../shared/disk/project-layout.js";
import { Project } from "../project/project.js";
import { codeOf, pathFrom, type Program } from "./groups.js";

/** What it takes to play one program. Paths of the project are relative to its root. */
export interface Play {
  readonly title: string;
  /** What browsers keep its saves under. The programs of one source folder share them, as they shared a disk. */
  readonly name: string;
  readonly module: string;
  readonly speed: Settings["speed"];
  readonly compiled: Settings["compiled"];
  /** The project's files by their names on the program's drive. */
  readonly files: ReadonlyMap<string, string>;
  readonly programs: ReadonlyMap<string, string>;
}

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

function table(key: string, paths: ReadonlyMap<string, string>, valueOf: (file: string) => string): string[] {
  if (paths.size === 0) return [];
  return [
    `${key}: {`,
    ...[...paths].map(([name, file]) => `  ${scriptLiteral(name)}: ${valueOf(file)},`),
    "},",
  ];
}

/** The page that plays a program, for the place `page` in the project. */
export function playPage(
  page: string,
  { title, name, module, speed, compiled, files, programs }: Play,
): string {
  const folder = page.slice(0, page.lastIndexOf("/") + 1);
  const root = folder === "" ? "./" : "../".repeat(folder.split("/").length - 1);
  const url = (file: string): string =>
    scriptLiteral(folder !== "" && file.startsWith(folder) ? `./${path.posix.basename(file)}` : root + file);
  const options = [
    `name: ${scriptLiteral(name)},`,
    `speed: ${scriptLiteral(speed ?? "auto")},`,
    ...(compiled ? ["compiled: true,"] : []),
    ...table("files", files, (file) => url(file.slice(PUBLIC_FOLDER.length + 1))),
    ...table("programs", programs, (file) => `() => import(${url(file)})`),
  ];
  const script = `<script type="module">
      import { mount } from ${url(`${RUNTIME_FOLDER}/hosts/browser/index.ts`)};
      import * as program from ${url(module)};

      mount(document.body, program, {
        ${options.join("\n        ")}
      });
    </script>`;
  return playerPage(title, script);
}
