import { loadSources, transpile, type TranspileOptions } from "../../src/index.js";

/** Transpiles BASIC text. `beside` holds the modules and includes that it names. */
export function transpileText(
  text: string,
  options: TranspileOptions = {},
  beside: Record<string, string> = {},
) {
  const folder = { list: () => Object.keys(beside), read: (name: string) => Buffer.from(beside[name]) };
  return transpile(loadSources("PROGRAM.BAS", Buffer.from(text), folder, "437"), options);
}

/** The code with nothing left out as unused, which shows how a statement is lowered when it stands alone. */
export const wholeCodeOf = (text: string, options: TranspileOptions = {}) =>
  codeOf(text, { unused: "keep", ...options });

/** The code of the main file, without its imports. */
export function codeOf(text: string, options: TranspileOptions = {}) {
  const { files, diagnostics } = transpileText(text, options);
  if (files.length === 0) throw new Error(diagnostics[0].message);
  return files[0].text.replace(/^import \{[^}]*\} from .*\n+/gm, "");
}
