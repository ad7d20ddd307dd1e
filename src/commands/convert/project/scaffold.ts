import fs from "node:fs";
import path from "node:path";
import ownPackage from "../../../../package.json" with { type: "json" };
import { PROGRAMS_FOLDER, RUNTIME_FOLDER } from "../../shared/disk/project-layout.js";
import type { Content } from "../../shared/fingerprint.js";
import { slug } from "../../shared/names.js";
import { packagePath } from "../../shared/package-path.js";
import type { OutputFolder } from "./output-folder.js";

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

const TSCONFIG = {
  compilerOptions: {
    target: "ESNext",
    module: "ESNext",
    moduleResolution: "Bundler",
    lib: ["ESNext", "DOM"],
    types: [],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: [PROGRAMS_FOLDER, RUNTIME_FOLDER],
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

export default defineConfig({
  plugins: [basicLines],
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

/** A file that only an earlier runtime had goes, since it may no longer type-check beside the others. */
function writeRuntime(output: OutputFolder): void {
  const [files, prefix] = [runtimeFiles(), `${RUNTIME_FOLDER}/`];
  output.writeFolder(RUNTIME_FOLDER, files);
  for (const file of output.written.keys())
    if (file.startsWith(prefix) && !files.has(file.slice(prefix.length))) output.remove(file);
}

/** Writes what makes the programs a project: the runtime and the files for npm, TypeScript and Vite. */
export function writeScaffold(output: OutputFolder): void {
  const { typescript, vite } = ownPackage.devDependencies;
  const packageJson = {
    name: slug(path.basename(output.root)).replace(/^_+/, "") || "programs",
    private: true,
    type: "module",
    engines: ownPackage.engines,
    scripts: { dev: "vite --open", build: "vite build", preview: "vite preview", check: "tsc -p ." },
    devDependencies: { typescript, vite },
  };
  writeRuntime(output);
  output.write("package.json", json(packageJson));
  output.write("tsconfig.json", json(TSCONFIG));
  output.write("vite.config.js", VITE_CONFIG);
  output.write(".gitignore", "node_modules/\ndist/\n");
}
