export type { Diagnostic, Severity, Span } from "./diagnostic.js";
export { decodeSource } from "./source/decode.js";
export { loadSources } from "./source/load.js";
export { SourceError } from "./source/source-error.js";
export type { Folder, ProgramSources, SourceFile, SourceFormat } from "./source/source-file.js";
export { transpile } from "./transpile.js";
export type { Mapping, OutputFile, Reach, TranspileOptions, TranspileResult } from "./transpile-types.js";
