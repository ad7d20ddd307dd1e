import { expect } from "vitest";
import { bindProgram } from "../../src/compiler/bind/bind-program.js";
import type { Dialect } from "../../src/compiler/dialects/dialect.js";
import { loadSources } from "../../src/compiler/source/load.js";
import { showBody, showExpression, showVariable } from "./show.js";

type Files = Record<string, string>;

/** Binds MAIN.BAS with the files beside it. A `|` stands for a line break. */
export function bind(source: string, files: Files = {}, options = {}, dialect?: Dialect) {
  const bytes = (text: string) => Buffer.from(text.replaceAll("|", "\n"));
  const folder = { list: () => Object.keys(files), read: (name: string) => bytes(files[name]) };
  return bindProgram(loadSources("MAIN.BAS", bytes(source), folder, "437"), options, dialect);
}

export function programOf(source: string, files?: Files, options?: object) {
  const { program, diagnostics } = bind(source, files, options);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return program!;
}

export const moduleOf = (source: string, files?: Files) => programOf(source, files).modules[0];
export const mainOf = (source: string, files?: Files) => showBody(moduleOf(source, files).main.body);
export const procedureOf = (source: string) => showBody(moduleOf(source).procedures[0].body);
export const variablesOf = (source: string) => moduleOf(source).main.variables.map(showVariable).join(" ");

function printed(expression: string, above: string) {
  const statement = moduleOf(`${above}|PRINT ${expression}`).main.body.at(-1);
  return statement?.kind === "builtin" ? statement.args[0]! : expect.unreachable();
}

export const expressionOf = (expression: string) => showExpression(printed(expression, ""));
export const typeOf = (expression: string, above = "") => printed(expression, above).type;

/** Each diagnostic as "LINE:COLUMN code message". */
export const faultsOf = (source: string, files?: Files) =>
  bind(source, files).diagnostics.map(
    ({ line, column, code, message }) => `${line}:${column} ${code} ${message}`,
  );

export const codesOf = (source: string, files?: Files) =>
  bind(source, files).diagnostics.map(({ code }) => code);
