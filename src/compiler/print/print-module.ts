import type { Mapping } from "../transpile-types.js";
import type { Import, Statement } from "../ts-tree/nodes.js";
import { stringLiteral } from "./literals.js";
import { StatementWriter } from "./statement-writer.js";

export interface PrintOptions {
  /** TypeScript is laid out as prettier would. The other two keep each statement on one line. */
  readonly language: "typescript" | "javascript" | "script";
  readonly mappings: boolean;
}

export interface PrintedModule {
  readonly text: string;
  readonly mappings: Mapping[];
}

export function printModule(statements: Statement[], { language, mappings }: PrintOptions): PrintedModule {
  const typed = language === "typescript";
  const isScript = language === "script";
  const writer = new StatementWriter({ typed, mapped: mappings, exportKeyword: isScript ? "" : "export " });
  const kept = (typed ? statements : withoutTypes(statements)).filter(
    (statement) => statement.kind !== "import" || statement.names.length > 0,
  );
  if (isScript) writeScriptPrologue(writer, kept);

  kept.forEach((statement, index) => {
    if (isScript && statement.kind === "import") return;
    const standsApart = statement.kind === "function" || statement.kind === "interface";
    if (standsApart && kept[index - 1]?.kind !== "comment") writer.blank();
    // As a bundler does: each use of a module's `let` or `const` costs a check that it has been declared by then.
    writer.statement(
      isScript && statement.kind === "declaration" ? { ...statement, keyword: "var" } : statement,
    );
    if (standsApart) writer.blank();
    if (isScript && statement.kind === "declaration" && statement.exported) {
      for (const name of statement.declarators.flatMap((declarator) => declarator.name))
        writeExport(writer, name);
    }
  });
  return { text: writer.lines.concat("").join("\n"), mappings: writer.mappings };
}

function withoutTypes(statements: readonly Statement[]): Statement[] {
  return statements
    .filter((statement) => statement.kind !== "interface")
    .map((statement) =>
      statement.kind === "import"
        ? { ...statement, names: statement.names.filter(({ typeOnly }) => !typeOnly) }
        : statement,
    );
}

/** Exports come first, as functions are hoisted, so that a module in a cycle with this one can already call them. */
function writeScriptPrologue(writer: StatementWriter, statements: readonly Statement[]): void {
  writer.write('"use strict";');
  for (const statement of statements) {
    if (statement.kind === "function" && statement.exported) writeExport(writer, statement.name);
  }
  statements.forEach((statement, index) => {
    if (statement.kind === "import") writeRequire(writer, statement, `$module${index}`);
  });
}

function writeExport(writer: StatementWriter, name: string): void {
  writer.write(`exports.${name} = ${name};`);
}

/** A sibling module may not have run to its end yet, so its names are looked up where they are used. */
function writeRequire(writer: StatementWriter, { from, names, isReexport }: Import, namespace: string): void {
  const isSibling = from.startsWith(".");
  if (isSibling) for (const { name } of names) writer.heads.flat.aliases.set(name, `${namespace}.${name}`);
  const binding = isSibling ? namespace : `{ ${names.map(({ name }) => name).join(", ")} }`;
  writer.write(`var ${binding} = require(${stringLiteral(from)});`);
  if (isReexport) for (const { name } of names) writer.write(`exports.${name} = ${namespace}.${name};`);
}
