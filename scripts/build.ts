// Builds dist/: the command in dist/cli and dist/run, the package's exports in dist/lib and the inspector's page.
// Types are not checked here.
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type OutputFile, type Plugin } from "esbuild";

const ROOT = path.dirname(import.meta.dirname);

/** Bundles into one folder of dist, in place of what it held. */
async function bundle(folder: string, options: BuildOptions): Promise<void> {
  const outdir = path.join(ROOT, "dist", folder);
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    logLevel: "error",
    outdir,
    ...options,
    write: false,
  });
  writeFolder(outdir, outputFiles);
}

/** `convert` skips unchanged work only while the converter is the same, which BUNDLE_HASH tells it. */
function writeFolder(folder: string, files: readonly OutputFile[]): void {
  const identity = hash("sha1", files.map((file) => file.hash).join());
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  for (const { path: file, text } of files) {
    const mode = text.startsWith("#!") ? 0o755 : 0o644;
    fs.writeFileSync(file, text.replaceAll("BUNDLE_HASH", identity), { mode });
  }
}

/** iconv-lite makes each encoding with a call, which stays in a bundle unless it is marked as pure. */
const withoutUnusedCodecs: Plugin = {
  name: "without-unused-codecs",
  setup(plugin) {
    plugin.onLoad({ filter: /index-codecs\.js$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, "utf8").replaceAll("= codec(", "= /* @__PURE__ */ codec("),
    }));
  },
};

/** Importing one of Node's modules loads all its lazy parts, at a cost of milliseconds. This reads only those in use. */
const lazyBuiltins: Plugin = {
  name: "lazy-builtins",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path: name }) => ({ path: name, namespace: "builtin" }));
    plugin.onLoad({ filter: /./, namespace: "builtin" }, async ({ path: name }) => {
      const parts = Object.keys(await import(name)).filter((part) => part !== "default");
      const lines = [
        `const builtin = /* @__PURE__ */ process.getBuiltinModule("${name}");`,
        "export default builtin;",
        ...parts.map((part) => `const _${part} = /* @__PURE__ */ (() => builtin.${part})();`),
        `export { ${parts.map((part) => `_${part} as ${part}`).join()} };`,
      ];
      return { contents: lines.join("\n") };
    });
  },
};

const FOR_NODE: BuildOptions = {
  platform: "node",
  target: "node26",
  mainFields: ["module", "main"],
  alias: { "prettier/doc": fileURLToPath(import.meta.resolve("prettier/doc")) },
  plugins: [withoutUnusedCodecs, lazyBuiltins],
  // Each start reads the text. Names stay, for stack traces and profiles.
  minifyWhitespace: true,
  lineLimit: 200,
};

await Promise.all([
  // Each `import()` starts a chunk, so a command loads only what it uses.
  bundle("cli", {
    ...FOR_NODE,
    entryPoints: {
      qb2ts: "src/cli/bin.ts",
      worker: "src/commands/convert/translate/worker.ts",
      "verify-thread": "src/commands/verify/verify-thread.ts",
    },
    splitting: true,
    // These find files beside themselves, or are seldom loaded.
    external: ["@babel/code-frame", "@zip.js/zip.js", "esbuild", "open", "tinypool", "ts-morph", "prettier"],
  }),
  // A running program gets the runtime within one function. V8 folds a function's unchanging variables into the code
  // that uses them, but not a module's, and PEEK and POKE are three times as fast for it.
  bundle("run", {
    ...FOR_NODE,
    entryPoints: ["src/commands/run/headless/thread-start.ts", "src/commands/run/headless/program-thread.ts"],
    format: "iife",
    external: ["./program-thread.js"],
  }),
  // Shared chunks give all the exports one runtime.
  bundle("lib", {
    entryPoints: {
      index: "src/index.ts",
      runtime: "runtime-lib/index.ts",
      browser: "runtime-lib/hosts/browser/index.ts",
      headless: "runtime-lib/hosts/headless/index.ts",
    },
    platform: "neutral",
    target: "es2025",
    packages: "external",
    splitting: true,
  }),
  bundle("inspector", {
    entryPoints: ["src/pages/inspector/main.ts", "src/pages/inspector/page.css"],
    format: "iife",
    target: "es2025",
    minify: true,
  }),
]);
