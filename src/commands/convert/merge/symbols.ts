import { ts } from "ts-morph";
import { moduleOf, resolveSpecifier } from "./module-text.js";
import { type Imported, memberId, type Modules, type SymbolInfo, type Token } from "./version.js";

export const fileOf = (node: ts.Node): string => node.getSourceFile().fileName.slice(1);

const statementOf = (node: ts.Node): ts.Node =>
  ts.findAncestor(node, ({ parent }) => parent === undefined || ts.isSourceFile(parent))!;

export function namesOf(statement: ts.Node): ts.Identifier[] {
  const named = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  return named.flatMap((node) => {
    const { name } = node as ts.NamedDeclaration;
    return name && ts.isIdentifier(name) ? [name] : [];
  });
}

/** A statement that declares nothing is known by its place, until it is matched by its text. */
export const declarationId = (statement: ts.Node): string =>
  `${fileOf(statement)}#${namesOf(statement)[0]?.text ?? statement.pos}`;

const isProperty = (node: ts.Node): boolean =>
  ts.isTypeElement(node) ||
  ts.isClassElement(node) ||
  ts.isObjectLiteralElement(node) ||
  ts.isEnumMember(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent);

export function sourceOf(statement: ts.ImportDeclaration | ts.JSDocImportTag): string {
  const { moduleSpecifier } = statement;
  const specifier = moduleSpecifier && ts.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : "";
  return resolveSpecifier(fileOf(statement), specifier);
}

function importedBy(node: ts.Declaration, statement: ts.ImportDeclaration): Imported {
  const name = ts.isImportSpecifier(node) ? (node.propertyName ?? node.name).text : undefined;
  return {
    from: sourceOf(statement),
    name: name ?? (ts.isNamespaceImport(node) ? "*" : "default"),
    isType: ts.isTypeOnlyImportDeclaration(node),
  };
}

/** Tells what the names in one version's modules stand for. */
export class Symbols {
  readonly all = new Map<string, SymbolInfo>();
  readonly #checker: ts.TypeChecker;
  readonly #modules: Modules;
  /** The fields of interfaces. The runtime is not read, so what its containers hold is known only by name. */
  readonly #fields: Map<string, ts.TypeElement[]>;

  constructor(checker: ts.TypeChecker, modules: Modules, sources: readonly ts.SourceFile[]) {
    this.#checker = checker;
    this.#modules = modules;
    const interfaces = sources.flatMap(({ statements }) => statements.filter(ts.isInterfaceDeclaration));
    this.#fields = Map.groupBy(
      interfaces.flatMap(({ members }) => members),
      ({ name }) => name?.getText() ?? "",
    );
  }

  of(name: ts.Identifier): Pick<Token, "symbol" | "declares" | "alias" | "through" | "shorthand"> {
    const { parent } = name;
    const node = this.#declarationOf(name);
    if (!node) return {};
    const symbol = this.#idOf(node);
    const info = this.all.get(symbol ?? "");
    const isShorthand = ts.isShorthandPropertyAssignment(parent) && parent.name === name;
    const isUnpacked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
    const property = isShorthand
      ? (this.#contextualProperty(parent) ?? parent)
      : isUnpacked && this.#checker.getTypeAtLocation(parent.parent).getProperty(name.text)?.valueDeclaration;
    const isShort = isShorthand || (isUnpacked && !parent.propertyName && !parent.dotDotDotToken);
    const isTop = info?.kind === "top" && fileOf(node) !== fileOf(name);
    const isIndirect =
      (ts.isPropertyAccessExpression(parent) && parent.name === name) ||
      (ts.isQualifiedName(parent) && parent.right === name) ||
      (ts.isExportSpecifier(parent) && parent.parent.parent.moduleSpecifier !== undefined);
    return {
      symbol,
      declares: node === parent && ts.getNameOfDeclaration(node) === name,
      alias: isTop && info.name !== name.text ? name.text : undefined,
      through: isTop && isIndirect ? fileOf(node) : undefined,
      shorthand: isShort
        ? { text: name.text, symbol: property ? this.#idOf(property) : undefined }
        : undefined,
    };
  }

  /** The symbol of `state.score`, if the object is a module's and the field is the program's. */
  member({ expression, name, questionDotToken }: ts.PropertyAccessExpression): string | undefined {
    if (!ts.isIdentifier(expression) || !ts.isIdentifier(name) || questionDotToken) return undefined;
    const { symbol: owner = "", alias } = this.of(expression);
    if (alias || this.all.get(owner)?.kind !== "top") return undefined;
    const { symbol: property = "" } = this.of(name);
    if (this.all.get(property)?.kind !== "property") return undefined;
    return this.#add(memberId(owner, property), { kind: "member", owner, property });
  }

  #contextualProperty({
    parent,
    name,
  }: ts.PropertyAssignment | ts.ShorthandPropertyAssignment): ts.Declaration | undefined {
    const type = this.#checker.getContextualType(parent);
    return type?.getNonNullableType().getProperty(name.getText())?.valueDeclaration;
  }

  #declarationOf(name: ts.Identifier): ts.Declaration | undefined {
    const { parent } = name;
    if (ts.isPropertyAssignment(parent) && parent.name === name) {
      return this.#contextualProperty(parent) ?? parent;
    }
    const symbol = ts.isShorthandPropertyAssignment(parent)
      ? this.#checker.getShorthandAssignmentValueSymbol(parent)
      : this.#checker.getSymbolAtLocation(name);
    const node = symbol?.declarations?.[0];
    if (!symbol || !node) {
      const fields =
        ts.isPropertyAccessExpression(parent) && parent.name === name && this.#fields.get(name.text);
      return fields && fields.length === 1 ? fields[0] : undefined;
    }
    const isNamedImport = ts.isImportSpecifier(node) && this.#isOwn(sourceOf(node.parent.parent.parent));
    if (!isNamedImport && !ts.isExportSpecifier(node)) return node;
    return this.#checker.getAliasedSymbol(symbol).declarations?.[0] ?? node;
  }

  #isOwn(from: string): boolean {
    return from.startsWith("./") && this.#modules.has(moduleOf(from));
  }

  #idOf(node: ts.Declaration): string | undefined {
    const nameNode = ts.getNameOfDeclaration(node);
    if (!nameNode || !ts.isIdentifier(nameNode) || !this.#modules.has(fileOf(node))) return undefined;
    const [name, statement] = [nameNode.text, statementOf(node)];
    if (ts.isImportDeclaration(statement)) {
      const imported = importedBy(node, statement);
      return this.#add(`${imported.from}:${imported.name}:${name}`, { kind: "import", name, imported });
    }
    const declaration = declarationId(statement);
    if (namesOf(statement).includes(nameNode))
      return this.#add(`${fileOf(node)}#${name}`, { kind: "top", name, declaration });
    return isProperty(node)
      ? this.#add(`${declaration}.${name}`, { kind: "property", name, declaration })
      : this.#add(`${declaration}/${name}`, { kind: "local", name, declaration });
  }

  #add(id: string, info: SymbolInfo): string {
    if (!this.all.has(id)) this.all.set(id, info);
    return id;
  }
}
