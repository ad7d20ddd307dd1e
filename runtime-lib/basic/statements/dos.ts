export * from "./dos/environment.js";
export * from "./dos/shell.js";
