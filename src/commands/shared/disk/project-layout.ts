// Where things lie in a converted project, relative to its root and with forward slashes.

export const STATE_FOLDER = ".qb2ts";
export const RUNTIME_FOLDER = "runtime";
export const PROGRAMS_FOLDER = "programs";
/** Vite serves and copies what lies here as it is. */
export const PUBLIC_FOLDER = "public";
export const DATA_FOLDER = `${PUBLIC_FOLDER}/files`;
export const REPORT = "report.json";
/** It has a folder for each program, named as in `programs`. The user fills it. */
export const REPLAYS_FOLDER = "replays";
export const REPLAY_TEST = "replays.test.js";
/** Beside a program's modules: where its data files are, and the programs that it starts. */
export const DRIVE_LIST = "drive.json";

/** What `convert` and the project's own scripts put at its top. */
export const GENERATED_NAMES: ReadonlySet<string> = new Set([
  RUNTIME_FOLDER,
  PROGRAMS_FOLDER,
  PUBLIC_FOLDER,
  "dist",
  "index.html",
  "package.json",
  "package-lock.json",
  REPLAY_TEST,
  REPORT,
  "tsconfig.json",
  "vite.config.js",
]);

export const PAGE = "index.html";

export const programFolder = (name: string): string => `${PROGRAMS_FOLDER}/${name}`;
export const pageOf = (name: string): string => `${programFolder(name)}/${PAGE}`;
export const driveOf = (name: string): string => `${programFolder(name)}/${DRIVE_LIST}`;
export const thumbnailOf = (name: string): string => `${programFolder(name)}/screen.png`;
