// Where things lie in a converted project, relative to its root and with forward slashes.

export const STATE_FOLDER = ".qb2ts";
export const RUNTIME_FOLDER = "runtime";
export const PROGRAMS_FOLDER = "programs";
/** Vite serves and copies what lies here as it is. */
export const PUBLIC_FOLDER = "public";
export const DATA_FOLDER = `${PUBLIC_FOLDER}/files`;
export const REPORT = "report.json";

/** What `convert` and the project's own scripts put at its top. */
export const GENERATED_NAMES: ReadonlySet<string> = new Set([
  RUNTIME_FOLDER,
  PROGRAMS_FOLDER,
  PUBLIC_FOLDER,
  "dist",
  "index.html",
  "package.json",
  "package-lock.json",
  REPORT,
  "tsconfig.json",
  "vite.config.js",
]);

export const PAGE = "index.html";

export const programFolder = (name: string): string => `${PROGRAMS_FOLDER}/${name}`;
export const pageOf = (name: string): string => `${programFolder(name)}/${PAGE}`;
export const thumbnailOf = (name: string): string => `${programFolder(name)}/screen.png`;
