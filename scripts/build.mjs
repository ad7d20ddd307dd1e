// Builds dist/: the command in dist/cli and the package's exports in dist/lib.
// Types are not checked, and each file is replaced whole, so the command can be used during a build.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const root = path.dirname(import.meta.dirname);
const common = { absWorkingDir: root, bundle: true, write: false, target: "es2023", logLevel: "error" };

/** These find files beside themselves, so they are loaded from node_modules. */
const UNBUNDLED = new Set(["@zip.js/zip.js", "esbuild", "prettier", "tinypool", "ts-morph"]);

const EXPORTS = {
  index: "src/index.ts",
  runtime: "runtime-lib/index.ts",
  browser: "runtime-lib/hosts/browser/index.ts",
  headless: "runtime-lib/hosts/headless/index.ts",
};

/** Threads start with `import()`, which would first scan the whole of a CommonJS bundle for its exports. */
const WORKER_ENTRY = `import { createRequire } from "node:module";
export default createRequire(import.meta.url)("./project-convert-worker.cjs");
`;

function replaceFile(file, text) {
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) return;
  const temporary = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(temporary, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  fs.renameSync(temporary, file);
}

const bundleName = (source) =>
  path
    .relative(path.join(root, "src"), source)
    .replaceAll(path.sep, "-")
    .replace(/\.[jt]s$/, ".cjs");

const queue = new Set();

/**
 * Each file that src loads with `import()` becomes a bundle that shares no state or class with the others.
 * Unlike split chunks, its functions call each other directly, which lets V8 inline the runtime.
 */
const lazyBundles = {
  name: "lazy-bundles",
  setup(plugin) {
    plugin.onResolve({ filter: /^[^.]/ }, ({ path: name, kind }) =>
      kind !== "entry-point" && (kind === "dynamic-import" || UNBUNDLED.has(name))
        ? { external: true }
        : null,
    );
    plugin.onResolve({ filter: /^\./ }, ({ path: name, kind, resolveDir }) => {
      if (kind !== "dynamic-import" || !resolveDir.startsWith(path.join(root, "src"))) return null;
      const source = path.join(resolveDir, name).replace(/\.js$/, ".ts");
      queue.add(source);
      return { path: `./${bundleName(source)}`, external: true };
    });
  },
};

/** iconv-lite makes each encoding with a call, which stays in a bundle unless it is marked as pure. */
const unusedCodecs = {
  name: "unused-codecs",
  setup(plugin) {
    plugin.onLoad({ filter: /index-codecs\.js$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, "utf8").replaceAll("= codec(", "= /* @__PURE__ */ codec("),
    }));
  },
};

/** commander loads this module, which takes milliseconds, only for commands that are programs of their own. */
const unusedChildProcess = {
  name: "unused-child-process",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      path.basename(importer) === "command.js" ? { path: "child_process", namespace: "empty" } : null,
    );
    plugin.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

/** esbuild would copy all of a module's properties for each file that imports it by default. */
const plainDefaults = {
  name: "plain-defaults",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:(fs|os|path)$/ }, ({ path: name, kind, importer }) =>
      kind === "import-statement" && importer.startsWith(path.join(root, "src"))
        ? { path: name, namespace: "default" }
        : null,
    );
    plugin.onLoad({ filter: /./, namespace: "default" }, ({ path: name }) => ({
      contents: `export default require("${name}");`,
    }));
  },
};

async function bundleForNode(source) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [source],
    platform: "node",
    format: "cjs",
    mainFields: ["module", "main"],
    // Each start reads the text. Names stay, for stack traces and profiles.
    minifyWhitespace: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    define: { "import.meta.dirname": "__dirname" },
    plugins: [lazyBundles, unusedCodecs, unusedChildProcess, plainDefaults],
  });
  return outputFiles[0].text;
}

/** A bundle's first line identifies it to the code cache and to `convert`, which skips unchanged work. */
async function buildCommand() {
  for (const entry of ["cli/main.ts", "project/convert/worker.ts"]) queue.add(path.join(root, "src", entry));
  const bundles = [];
  while (bundles.length < queue.size) {
    const sources = [...queue].slice(bundles.length);
    bundles.push(
      ...(await Promise.all(sources.map(async (source) => [source, await bundleForNode(source)]))),
    );
  }
  for (const [source, text] of bundles.reverse()) {
    const hash = createHash("sha1").update(text).digest("hex");
    const identified = text.replaceAll("BUNDLE_HASH", hash);
    replaceFile(path.join(root, "dist/cli", bundleName(source)), `// ${hash}\n${identified}`);
  }
  replaceFile(path.join(root, "dist/cli/worker.mjs"), WORKER_ENTRY);
  replaceFile(path.join(root, "dist/cli/qb2ts.cjs"), await bundleForNode(path.join(root, "src/cli/bin.ts")));
}

/** Split chunks give all the exports one runtime. */
async function buildExports() {
  const { outputFiles } = await build({
    ...common,
    entryPoints: Object.fromEntries(
      Object.entries(EXPORTS).filter(([, source]) => fs.existsSync(path.join(root, source))),
    ),
    outdir: "dist/lib",
    chunkNames: "chunks/[hash]",
    format: "esm",
    platform: "neutral",
    packages: "external",
    splitting: true,
  });
  for (const file of outputFiles.reverse()) replaceFile(file.path, file.text);
}

/** The script and styles that `inspect` puts into its page. */
async function buildInspector() {
  const entryPoints = ["main.ts", "page.css"].map((name) => `src/project/inspect/page/${name}`);
  const { outputFiles } = await build({ ...common, entryPoints, outdir: "dist/inspector", minify: true });
  for (const file of outputFiles) replaceFile(file.path, file.text);
}

const results = await Promise.allSettled([buildCommand(), buildExports(), buildInspector()]);
for (const { status, reason } of results) {
  if (status === "fulfilled") continue;
  // esbuild has already printed its own errors.
  if (!reason.errors) console.error(reason);
  process.exitCode = 1;
}
