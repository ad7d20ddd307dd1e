export type { Diagnostic, Severity, Span } from "./compiler/diagnostic.js";
export { toDot } from "./compiler/inspect/dot.js";
export type { InspectOptions } from "./compiler/inspect/inspect.js";
export type { Inspection } from "./compiler/inspect/inspection.js";
export { type BasicSource, inspect, transpile } from "./library.js";
export { sourceMap } from "./compiler/print/source-map.js";
export { decodeSource } from "./compiler/source/decode.js";
export { loadSources } from "./compiler/source/load.js";
export { SourceError } from "./compiler/source/source-error.js";
export type { Folder, ProgramSources, SourceFile, SourceFormat } from "./compiler/source/source-file.js";
export type {
  Mapping,
  OutputFile,
  Reach,
  SplitOptions,
  TranspileOptions,
  TranspileResult,
} from "./compiler/transpile-types.js";
