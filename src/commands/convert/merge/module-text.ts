// What can be told of a module's text without parsing it.
import path from "node:path";

export const isModule = (name: string): boolean => name.endsWith(".ts") && !name.endsWith(".d.ts");

export const MARKERS = { user: "<<<<<<< yours", between: "=======", next: ">>>>>>> converted" };

/** The lines, counted from 1, at which unresolved conflicts start, or else end. */
export function conflictLines(text: string): number[] {
  const lines = text.split("\n");
  const linesOf = (marker: RegExp): number[] =>
    lines.flatMap((line, index) => (marker.test(line) ? [index + 1] : []));
  const starts = linesOf(/^\uFEFF?<{7} /);
  return starts.length > 0 ? starts : linesOf(/^>{7} /);
}

/** Without what editors add, and without the link to a source map. */
export const plainText = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replaceAll(/^\/\/# sourceMappingURL=.*\n?/gm, "");

/** A relative specifier as a path from the program's folder that starts with a dot. Others stay. */
export function resolveSpecifier(importer: string, specifier: string): string {
  if (!specifier.startsWith(".")) return specifier;
  return `./${path.posix.join(path.posix.dirname(importer), specifier)}`;
}

/** The module that a resolved specifier means. */
export const moduleOf = (from: string): string => `${from.slice(2).replace(/\.[jt]s$/, "")}.ts`;

export function specifierOf(importer: string, from: string): string {
  if (!from.startsWith("./")) return from;
  const up = "../".repeat(importer.split("/").length - 1);
  const relative = from.startsWith("./../")
    ? up + from.slice(2)
    : path.posix.relative(`/${path.posix.dirname(importer)}`, from.slice(1));
  return relative.startsWith("../") ? relative : `./${relative}`;
}

export function importedModules(name: string, text: string): string[] {
  const specifiers = text.matchAll(/\b(?:from|import)\s*\(?["'](\.[^"'\n]*)["']/g);
  return Array.from(specifiers, ([, specifier]) => moduleOf(resolveSpecifier(name, specifier)));
}
