import { defineConfig, type OxlintOverride } from "oxlint";

/** Layers from the lowest up. A layer imports only those before it; `a,b` are two folders of one layer. */
const COMPILER = [
  "dialects",
  "model,ts-tree",
  "naming",
  "source",
  "parse",
  "bind",
  "structure",
  "file-names,analyze",
  "rewrite",
  "lower",
  "tidy",
  "print",
  "modules",
  "prune",
  "inspect",
];
const PRODUCT = ["compiler,assets", "workspace", "pages", "commands", "cli"];
const RUNTIME = ["core", "pc", "basic", "libraries", "hosts"];

interface Ban {
  readonly regex: string;
  readonly message: string;
}

const NODE: Ban = { regex: "^node:", message: "This code also runs in a page." };
const COMMANDER: Ban = { regex: "^commander$", message: "Only src/cli knows the command line." };
const TRANSPILE: Ban = { regex: "/transpile\\.js$", message: "It is transpile() that calls the phases." };
const OUTSIDE: Ban = {
  regex: "^[^.]|/src/",
  message: "The runtime is copied into projects, so it imports nothing but itself.",
};
const BARREL: Ban = { regex: "^(\\.\\./)+index\\.js$", message: "The index imports the layers." };

function above(layers: readonly string[], layer: string): Ban[] {
  const folders = layers.slice(layers.indexOf(layer) + 1).flatMap((higher) => higher.split(","));
  const message = `Imports go down these layers: ${layers.toReversed().join(" > ")}.`;
  return folders.length > 0 ? [{ regex: `^(\\.\\.?/)+(${folders.join("|")})/`, message }] : [];
}

/** Of the overrides that match a file, only the last one's bans hold. */
function ban(files: string, ...patterns: Ban[]): OxlintOverride {
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const PURE = [NODE, COMMANDER, ...above(PRODUCT, "compiler,assets")];

/** ESLint's and typescript-eslint's recommended rules, beyond oxlint's own. The runtime and the output pass them. */
export const RECOMMENDED = Object.fromEntries(
  [
    ..."no-case-declarations no-empty no-fallthrough no-prototype-builtins no-var prefer-const".split(" "),
    ..."no-array-constructor prefer-rest-params prefer-spread".split(" "),
    ...[
      "no-empty-object-type no-floating-promises no-misused-promises no-unnecessary-type-assertion",
      "no-unsafe-argument no-unsafe-assignment no-unsafe-call no-unsafe-function-type no-unsafe-member-access",
      "no-unsafe-return only-throw-error prefer-promise-reject-errors require-await restrict-plus-operands",
    ].flatMap((line) => line.split(" ").map((rule) => `typescript/${rule}`)),
  ].map((rule) => [rule, "error" as const]),
);

export default defineConfig({
  plugins: ["typescript", "import", "oxc", "unicorn"],
  categories: { correctness: "error" },
  ignorePatterns: ["fixtures/**"],
  rules: {
    "import/no-cycle": "error",
    "typescript/ban-ts-comment": "error",
    "typescript/no-explicit-any": "error",
    "typescript/no-floating-promises": "error",
    "typescript/no-misused-promises": "error",
    "no-control-regex": "off",
    "unicorn/no-new-array": "off",
  },
  overrides: [
    {
      files: ["{src,runtime-lib,scripts,bench}/**"],
      rules: { "typescript/explicit-function-return-type": ["error", { allowExpressions: true }] },
    },
    ban("src/{*.ts,compiler/**,assets/**}", ...PURE),
    ...COMPILER.slice(0, -1).map((layer) =>
      ban(`src/compiler/{${layer}}/**`, ...PURE, TRANSPILE, ...above(COMPILER, layer)),
    ),
    ...["workspace", "pages"].map((layer) =>
      ban(`src/${layer}/**`, NODE, COMMANDER, ...above(PRODUCT, layer)),
    ),
    ban("src/commands/**", COMMANDER, ...above(PRODUCT, "commands")),
    { files: ["runtime-lib/**"], rules: RECOMMENDED },
    ban("runtime-lib/**", OUTSIDE),
    ...RUNTIME.map((layer) => ban(`runtime-lib/${layer}/**`, OUTSIDE, BARREL, ...above(RUNTIME, layer))),
    {
      files: ["runtime-lib/**"],
      excludeFiles: ["runtime-lib/hosts/**"],
      rules: {
        "no-restricted-globals": ["error", "document", "navigator", "localStorage", "process", "Buffer"],
      },
    },
  ],
});
