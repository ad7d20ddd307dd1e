import fs from "node:fs";
import path from "node:path";
import ownPackage from "../../../../package.json" with { type: "json" };
import { slug } from "../../../compiler/modules/portable-names.js";
import { CommandError } from "../../shared/command-error.js";
import { PROGRAMS_FOLDER, REPLAY_TEST, RUNTIME_FOLDER } from "../../shared/disk/project-layout.js";
import type { Content } from "../../shared/fingerprint.js";
import { packagePath } from "../../shared/package-path.js";
import type { OutputFolder } from "./output-folder.js";
import { REPLAY_TEST_TEXT } from "./replay-test.js";

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

const PREFIX = `${RUNTIME_FOLDER}/`;
const RUNTIME_PACKAGE = `${PREFIX}package.json`;

const TSCONFIG = {
  compilerOptions: {
    target: "ESNext",
    module: "ESNext",
    moduleResolution: "Bundler",
    lib: ["ESNext", "DOM"],
    types: [],
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: [PROGRAMS_FOLDER, REPLAY_TEST, RUNTIME_FOLDER],
};

const VITE_CONFIG = `import fs from "node:fs";
import { defineConfig } from "vite";

const pages = fs
  .readdirSync("${PROGRAMS_FOLDER}")
  .map((name) => \`${PROGRAMS_FOLDER}/\${name}/index.html\`)
  .filter((page) => fs.existsSync(page));

// Leads the built source maps back to the BASIC, so that an error names its line.
const basicLines = {
  name: "basic-lines",
  apply: "build",
  load(file) {
    if (!file.endsWith(".ts") || !fs.existsSync(file + ".map")) return null;
    const read = (name) => fs.readFileSync(name, "utf8");
    return { code: read(file), map: read(file + ".map") };
  },
};

// A test names the lines of the TypeScript, which stay right when it is edited.
const ownLines = {
  name: "own-lines",
  apply: (_, { mode }) => mode === "test",
  load(file) {
    if (!file.endsWith(".ts") || !fs.existsSync(file + ".map")) return null;
    return fs.readFileSync(file, "utf8").replace(/^\\/\\/# sourceM.*/m, "");
  },
};

export default defineConfig({
  plugins: [basicLines, ownLines],
  base: "./",
  appType: "mpa",
  optimizeDeps: { entries: ["index.html"] },
  build: {
    sourcemap: true,
    rolldownOptions: { input: ["index.html", ...pages] },
  },
});
`;

function runtimeFiles(): Map<string, Content> {
  const files = new Map<string, Content>([["package.json", json({ type: "module", sideEffects: false })]]);
  const root = packagePath("runtime-lib");
  const folders = [""];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const name = folder + entry.name;
      if (entry.isDirectory()) folders.push(`${name}/`);
      else files.set(name, fs.readFileSync(`${root}/${name}`));
    }
  }
  return files;
}

/** A file of the runtime, and those that it imports. */
function filesNeededBy(file: string, text: string): string[] {
  const imports = text.matchAll(/ from ["'](\..*?)\.[jt]s["']/g);
  return [file, ...imports.map(([, name]) => path.posix.join(file, "..", `${name}.ts`))];
}

/** The files of an earlier runtime that the project still holds, and this one lacks. */
function obsoleteFiles(output: OutputFolder): string[] {
  const isObsolete = (file: string): boolean =>
    file !== RUNTIME_PACKAGE && !fs.existsSync(packagePath("runtime-lib", file.slice(PREFIX.length)));
  return writtenRuntime(output).filter((file) => isObsolete(file) && output.has(file));
}

function writtenRuntime(output: OutputFolder): string[] {
  return [...output.written.keys()].filter((file) => file.startsWith(PREFIX));
}

/** Stops a run before it writes anything, if edits of the runtime depend on files that would go. */
export function checkRuntimeEdits(output: OutputFolder): void {
  const obsolete = new Set(obsoleteFiles(output));
  if (obsolete.size === 0) return;
  const [first, ...others] = writtenRuntime(output).filter(
    (file) =>
      output.wouldKeep(file) &&
      filesNeededBy(file, output.textOf(file) ?? "").some((name) => obsolete.has(name)),
  );
  if (first === undefined) return;
  throw new CommandError(
    `You edited ${first}${others.length > 0 ? ` and ${others.length} more` : ""}, in a runtime that has since been rearranged, so nothing was changed. ` +
      `Move ${path.join(output.root, RUNTIME_FOLDER)} out of the project, convert again, and carry your edits over`,
  );
}

function writeRuntime(output: OutputFolder): void {
  const obsolete = obsoleteFiles(output);
  output.writeFolder(RUNTIME_FOLDER, runtimeFiles());
  for (const file of obsolete) output.discard(file);
}

/** Writes what makes the programs a project: the runtime and the files for npm, TypeScript and Vite. */
export function writeScaffold(output: OutputFolder, hasOlderCode: boolean): void {
  const { typescript, vite, vitest } = ownPackage.devDependencies;
  const packageJson = {
    name: slug(path.basename(output.root)).replace(/^_+/, "") || "programs",
    private: true,
    type: "module",
    engines: ownPackage.engines,
    scripts: {
      dev: "vite --open",
      build: "vite build",
      preview: "vite preview",
      check: "tsc -p .",
      test: "vitest run",
    },
    devDependencies: { typescript, vite, vitest },
  };
  writeRuntime(output);
  output.write("package.json", json(packageJson));
  const unused = { noUnusedLocals: !hasOlderCode, noUnusedParameters: !hasOlderCode };
  output.write(
    "tsconfig.json",
    json({ ...TSCONFIG, compilerOptions: { ...TSCONFIG.compilerOptions, ...unused } }),
  );
  output.write("vite.config.js", VITE_CONFIG);
  output.write(REPLAY_TEST, REPLAY_TEST_TEXT);
  output.write(".gitignore", "node_modules/\ndist/\n");
}
