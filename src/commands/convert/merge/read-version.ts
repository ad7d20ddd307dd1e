import { Project, ts } from "ts-morph";
import { type Chunk, chunksOf, commentsIn, parse } from "./chunks.js";
import { plainText } from "./module-text.js";
import { declarationId, fileOf, namesOf, sourceOf, Symbols } from "./symbols.js";
import type { Declaration, Layout, Modules, Token, Version } from "./version.js";

const { SyntaxKind } = ts;

/** A module is not TypeScript. */
export class UnreadableModule extends Error {}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === SyntaxKind.PlusPlusToken || parent.operator === SyntaxKind.MinusMinusToken;
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
}

function hasExport(node: ts.Node): boolean {
  const modifiers = (ts.canHaveModifiers(node) && ts.getModifiers(node)) || [];
  return modifiers[0]?.kind === SyntaxKind.ExportKeyword && modifiers[1]?.kind !== SyntaxKind.DefaultKeyword;
}

/** Prettier adds these or not as the length of a line has it. */
function isLayout(node: ts.Node, text: string): boolean {
  const { kind, parent } = node;
  if (kind === SyntaxKind.CommaToken)
    return /^(\s|\/\/.*\n)*[)\]}]/.test(text.slice(node.end, node.end + 400));
  if (kind !== SyntaxKind.OpenParenToken && kind !== SyntaxKind.CloseParenToken) return false;
  return ts.isParenthesizedExpression(parent) && ts.isReturnStatement(parent.parent)
    ? !parent.getText().includes("//")
    : false;
}

function tokensOf({ part, start, end }: Chunk, source: ts.SourceFile, symbols: Symbols): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let position = start;
  /** The space before a token that is left out, which the next one gets. */
  let passedOn: string | undefined;

  function push(from: number, to: number, facts: Partial<Token>): void {
    tokens.push({ text: text.slice(from, to), lead: passedOn ?? text.slice(position, from), ...facts });
    [position, passedOn] = [to, undefined];
  }

  function pushComments(until: number): void {
    const offset = position;
    for (const { index, 0: comment } of commentsIn(text.slice(offset, until)))
      push(offset + index, offset + index + comment.length, { isComment: true });
  }

  function visit(node: ts.Node, isEager: boolean): void {
    if (ts.isJSDoc(node) || node.pos === node.end) return;
    const member = ts.isPropertyAccessExpression(node) ? symbols.member(node) : undefined;
    const children = member ? [] : node.getChildren(source);
    for (const child of children) visit(child, isEager && !ts.isFunctionLike(node));
    if (children.length > 0) return;
    const from = node.getStart(source);
    pushComments(from);
    const isExport = node.kind === SyntaxKind.ExportKeyword && node.parent === part && hasExport(node.parent);
    if (isExport || isLayout(node, text)) {
      if (isExport || node.kind === SyntaxKind.OpenParenToken) passedOn = text.slice(position, from);
      position = node.end;
    } else if (ts.isIdentifier(node)) {
      push(from, node.end, { ...symbols.of(node), isEager, assigns: isAssigned(node) });
    } else {
      push(from, node.end, member ? { symbol: member, isEager, assigns: isAssigned(node) } : {});
    }
  }

  if (typeof part !== "string") visit(part, true);
  pushComments(end);
  return tokens;
}

function kindOf(part: Chunk["part"]): Declaration["kind"] {
  if (typeof part === "string") return part;
  if (namesOf(part).length === 0) return "statement";
  if (ts.isFunctionDeclaration(part)) return "function";
  if (ts.isInterfaceDeclaration(part) || ts.isTypeAliasDeclaration(part)) return "type";
  if (!ts.isVariableStatement(part)) return "class";
  return part.declarationList.flags & ts.NodeFlags.Const ? "constant" : "variable";
}

/** The names of the program's own types are left out, since they may change. */
const shapeOfType = (type: ts.TypeNode | undefined): string =>
  type?.getText().replaceAll(/\b(?!Ref\b|Promise\b|\w*Array\b)[A-Z]\w*|\w+\??:|\s/g, "") ?? "";

function signatureOf(part: Chunk["part"]): string {
  if (typeof part === "string") return "";
  if (ts.isFunctionDeclaration(part)) {
    const required = part.parameters.filter((each) => !each.initializer && !each.questionToken);
    return [...required, part].map(({ type }) => shapeOfType(type)).join();
  }
  const value = ts.isVariableStatement(part) ? part.declarationList.declarations[0].initializer : undefined;
  return /^(true$|false$|new \w*Array\b)/.exec(value?.getText() ?? "")?.[0].replace("true", "false") ?? "";
}

/** Reads versions of a program. They are all laid out alike first, so that layout is no difference. */
export class VersionReader {
  readonly #layout: Layout;
  readonly #project = new Project({
    useInMemoryFileSystem: true,
    compilerOptions: {
      lib: ["lib.es5.d.ts", "lib.es2015.core.d.ts"],
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      moduleDetection: ts.ModuleDetectionKind.Force,
      allowImportingTsExtensions: true,
      types: [],
    },
  });
  readonly #laidOut = new Map<string, string>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  async read(modules: Modules): Promise<Version> {
    for (const file of this.#project.getSourceFiles()) this.#project.removeSourceFile(file);
    const sources: ts.SourceFile[] = [];
    for (const [name, text] of modules)
      sources.push(this.#project.createSourceFile(`/${name}`, await this.#layOut(name, text)).compilerNode);
    const symbols = new Symbols(this.#project.getTypeChecker().compilerObject, modules, sources);
    const read = sources.map((source) => [fileOf(source), readModule(source, modules, symbols)] as const);
    return {
      modules,
      symbols: symbols.all,
      declarations: read.flatMap(([, { declarations }]) => declarations),
      spareImports: new Map(read.map(([file, { spare }]) => [file, spare])),
      importComments: new Map(read.map(([file, { comments }]) => [file, comments])),
    };
  }

  async #layOut(name: string, text: string): Promise<string> {
    try {
      if (!this.#laidOut.has(text))
        this.#laidOut.set(text, await this.#layout(plainText(text), { semi: true }));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new UnreadableModule(`${name} has a syntax error: ${error.message.split("\n")[0]}`);
    }
    return this.#laidOut.get(text)!;
  }
}

interface ReadModule {
  readonly declarations: Declaration[];
  readonly spare: string[];
  readonly comments: [string, string][];
}

function readModule(source: ts.SourceFile, modules: Modules, symbols: Symbols): ReadModule {
  const file = fileOf(source);
  const original = parse(plainText(modules.get(file)!));
  const originals = chunksOf(original);
  const declarations: Declaration[] = [];
  const imported: string[] = [];
  const comments: [string, string][] = [];
  const ids = new Set<string>();
  for (const [index, chunk] of chunksOf(source).entries()) {
    const { part } = chunk;
    const tokens = tokensOf(chunk, source, symbols);
    if (typeof part !== "string" && ts.isImportDeclaration(part) && part.importClause) {
      for (const { isComment, text, symbol, declares } of tokens) {
        if (isComment) comments.push([sourceOf(part), text]);
        else if (symbol && declares) imported.push(symbol);
      }
      continue;
    }
    let id = typeof part === "string" ? `${file}#<${part}>` : declarationId(part);
    // Overloads, and a type and a value of one name.
    while (ids.has(id)) id += "'";
    ids.add(id);
    const text = original.text.slice(originals[index].start, originals[index].end);
    declarations.push({
      id,
      file,
      kind: kindOf(part),
      tokens,
      isExported: typeof part !== "string" && hasExport(part),
      signature: signatureOf(part),
      text: text.replace(/^[\s;]+/, "").trimEnd(),
      followsBlankLine: /^ *\n\s*\n/.test(text) || declarations.length === 1,
    });
  }
  const used = new Set(declarations.flatMap(({ tokens }) => tokens.map(({ symbol }) => symbol)));
  return { declarations, comments, spare: imported.filter((symbol) => !used.has(symbol)) };
}
