// Links a game with the parts of the runtime that it uses, into one classic script.
import path from "node:path";
import { build, type Plugin } from "esbuild";
import { sourceMap } from "../../compiler/print/source-map.js";
import { scriptLiteral } from "../../pages/html.js";
import type { Game } from "../../workspace/game.js";
import { packagePath } from "../shared/package-path.js";

/** What the script defines: `mount(element, options?)`, and the `options` that it starts from. */
export const GAME_GLOBAL = "qb2tsGame";
const NAMESPACE = "basic";

/** The folder of the runtime's host whose `mount` plays the game. */
type PlayerHost = "browser" | "recorder";

export interface Linked {
  readonly code: string;
  /** Its source map, which leads to the BASIC and to the runtime's TypeScript. */
  readonly map: string;
}

/** The generated modules by made-up paths, one folder to a program. */
function modulesOf({ programs }: Game): Map<string, string> {
  const modules = new Map<string, string>();
  for (const [index, { files, sources }] of [...programs.values()].entries()) {
    for (const file of files) {
      const map = new TextEncoder().encode(JSON.stringify(sourceMap(file, [...sources.values()]))).toBase64();
      modules.set(
        `${index}/${file.name}`,
        `${file.text}//# sourceMappingURL=data:application/json;base64,${map}\n`,
      );
    }
  }
  return modules;
}

const RECORDER_ENTRY = `import { complete as completeRun } from "qb2ts/browser";
export const complete = (script, originals) => completeRun(program0, options, script, originals);
`;

function entryOf({ programs, settings: { speed, compiled } }: Game, name: string, host: PlayerHost): string {
  const imports = [...programs.values()].map(
    ({ files }, index) => `import * as program${index} from ${scriptLiteral(`./${index}/${files[0].name}`)};`,
  );
  const loaders = [...programs.keys()].map(
    (file, index) => `[${scriptLiteral(file)}]: () => program${index}`,
  );
  return `import { mount as mountPlayer } from "qb2ts/browser";
${imports.join("\n")}
export const options = { ...${scriptLiteral({ name, speed, compiled })}, programs: { ${loaders.join(", ")} } };
export const mount = (element, more) => mountPlayer(element, program0, { ...options, ...more });
${host === "recorder" ? RECORDER_ENTRY : ""}`;
}

function inMemory(modules: ReadonlyMap<string, string>, host: PlayerHost): Plugin {
  const runtime = new Map([
    ["qb2ts/runtime", packagePath("runtime-lib", "index.ts")],
    ["qb2ts/browser", packagePath("runtime-lib", "hosts", host, "index.ts")],
  ]);
  return {
    name: NAMESPACE,
    setup(plugin): void {
      plugin.onResolve({ filter: /^entry\.js$/ }, (entry) => ({ path: entry.path, namespace: NAMESPACE }));
      plugin.onResolve({ filter: /./, namespace: NAMESPACE }, ({ path: name, importer }) =>
        runtime.has(name)
          ? { path: runtime.get(name), sideEffects: false }
          : { path: path.posix.join(importer, "..", name), namespace: NAMESPACE },
      );
      plugin.onLoad({ filter: /./, namespace: NAMESPACE }, (file) => ({ contents: modules.get(file.path) }));
    },
  };
}

/** `name` is the one that its saves are kept under. */
export async function link(
  game: Game,
  name: string,
  form: "minified" | "readable",
  host: PlayerHost = "browser",
): Promise<Linked> {
  const { outputFiles } = await build({
    entryPoints: ["entry.js"],
    plugins: [inMemory(modulesOf(game).set("entry.js", entryOf(game, name, host)), host)],
    absWorkingDir: packagePath(),
    outfile: "game.js",
    write: false,
    bundle: true,
    format: "iife",
    globalName: GAME_GLOBAL,
    target: "es2025",
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    minify: form === "minified",
    legalComments: "none",
    sourcemap: "external",
    sourcesContent: form === "readable",
    logLevel: "silent",
  });
  const textOf = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))!.text;
  return { code: textOf(".js"), map: textOf(".map") };
}
