// Finds the top-level declarations of generated files, and what each of them mentions.
import { Project, ts } from "ts-morph";
import type { OutputFile } from "../../compiler/transpile-types.js";
import { type Line, linesOf, trimmed } from "./lines.js";

/** A name of the file's top level, where a declaration uses it. */
export interface Mention {
  readonly name: string;
  readonly node: ts.Identifier;
  /** Counted from 0, in the declaration's own lines. */
  readonly line: number;
  readonly offset: number;
}

/** One top-level declaration. */
export interface Piece {
  readonly name: string;
  readonly node: ts.Statement;
  readonly comments: readonly Line[];
  readonly lines: readonly Line[];
  readonly mentions: readonly Mention[];
  readonly isExported: boolean;
}

export interface Outline {
  readonly file: OutputFile;
  /** The comments that open the file, and those that close it. */
  readonly header: readonly Line[];
  readonly footer: readonly Line[];
  readonly imports: ReadonlyMap<string, { readonly from: string; readonly isType: boolean }>;
  readonly pieces: readonly Piece[];
  /** The names that the file uses, in any scope. */
  readonly words: ReadonlySet<string>;
}

function nameOf(statement: ts.Statement): string {
  const declaration = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]
    : statement;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)!.getText();
}

/** Whether an identifier stands for something in scope, and is no property or label. */
function isReference(node: ts.Identifier): boolean {
  const { parent } = node;
  if (
    ts.isPropertyAccessExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isPropertySignature(parent)
  )
    return parent.name !== node;
  return !ts.isLabeledStatement(parent) && !ts.isBreakOrContinueStatement(parent);
}

function isAtTop(declaration: ts.Declaration): boolean {
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return ts.isImportSpecifier(declaration) || ts.isSourceFile(statement.parent);
}

function importsOf({ statements }: ts.SourceFile): Outline["imports"] {
  return new Map(
    statements
      .filter(ts.isImportDeclaration)
      .flatMap(({ importClause, moduleSpecifier }) =>
        (importClause!.namedBindings as ts.NamedImports).elements.map(
          ({ name, isTypeOnly }) =>
            [name.text, { from: (moduleSpecifier as ts.StringLiteral).text, isType: isTypeOnly }] as const,
        ),
      ),
  );
}

function outline(file: OutputFile, source: ts.SourceFile, checker: ts.TypeChecker): Outline {
  const lines = linesOf(file);
  const words = new Set<string>();

  function mentionsIn(statement: ts.Statement, firstLine: number): Mention[] {
    const mentions: Mention[] = [];
    const visit = (node: ts.Node): void => {
      if (!ts.isIdentifier(node)) return ts.forEachChild(node, visit);
      if (!isReference(node)) return;
      words.add(node.text);
      const meaning = ts.isTypeReferenceNode(node.parent) ? ts.SymbolFlags.Type : ts.SymbolFlags.Value;
      const symbol = checker.resolveName(node.text, node, meaning | ts.SymbolFlags.Alias, true);
      const declaration = symbol?.declarations?.[0];
      if (!declaration || declaration === node.parent || !isAtTop(declaration)) return;
      const { line, character } = source.getLineAndCharacterOfPosition(node.getStart(source));
      mentions.push({ name: node.text, node, line: line - firstLine, offset: character });
    };
    visit(statement);
    return mentions;
  }

  const lineAt = (position: number): number => source.getLineAndCharacterOfPosition(position).line;
  const codeStart =
    source.statements.length > 0 ? lineAt(source.statements[0].getStart(source)) : lines.length;
  let next = lines.slice(0, codeStart).findLastIndex(({ text }) => text === "") + 1;
  const header = trimmed(lines.slice(0, next));
  const pieces: Piece[] = [];
  for (const node of source.statements) {
    const [first, end] = [lineAt(node.getStart(source)), lineAt(node.end) + 1];
    if (!ts.isImportDeclaration(node)) {
      pieces.push({
        name: nameOf(node),
        node,
        comments: trimmed(lines.slice(next, first)),
        lines: lines.slice(first, end),
        mentions: mentionsIn(node, first),
        isExported: lines[first].text.startsWith("export "),
      });
    }
    next = end;
  }
  return { file, header, footer: trimmed(lines.slice(next)), imports: importsOf(source), pieces, words };
}

/** Only names are resolved, so neither the runtime nor the standard library is read. */
export function outlineFiles(files: readonly OutputFile[]): Outline[] {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    compilerOptions: { noResolve: true, moduleDetection: ts.ModuleDetectionKind.Force },
  });
  const sources = files.map(({ name, text }) => project.createSourceFile(name, text).compilerNode);
  const checker = project.getTypeChecker().compilerObject;
  return files.map((file, index) => outline(file, sources[index], checker));
}
