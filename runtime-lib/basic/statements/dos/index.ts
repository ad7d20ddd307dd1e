export * from "./environment.js";
export * from "./shell.js";
