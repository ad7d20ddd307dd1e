// One version of a program's modules, as the merge sees it: declarations made of tokens that know what they name.
import type { Options } from "prettier";

/** The text of each module, by its path in the program's folder. The main module is first. */
export type Modules = ReadonlyMap<string, string>;

export type Layout = (text: string, options?: Options) => Promise<string>;

export interface Token {
  readonly text: string;
  /** The white space before it. */
  readonly lead: string;
  readonly isComment?: boolean;
  /** What it names, as a key of `Version.symbols`. */
  symbol?: string;
  readonly declares?: boolean;
  readonly assigns?: boolean;
  /** Whether it is evaluated while its module loads. */
  readonly isEager?: boolean;
  /** The name under which its module imports the symbol, if that is another. */
  readonly alias?: string;
  /** The module that it expects its symbol in, where no named import leads there. */
  readonly through?: string;
  /** In `{ x }`, the property. */
  shorthand?: { readonly text: string; symbol?: string };
}

export interface Imported {
  /** A package, or a path from the program's folder. */
  readonly from: string;
  /** An exported name, `default` or `*`. */
  readonly name: string;
  readonly isType: boolean;
}

/** A `member` is a field of a module's object, such as `state.score`, which may stand for a variable. */
export type SymbolInfo =
  | { readonly kind: "top"; readonly name: string; readonly declaration: string }
  | { readonly kind: "local" | "property"; readonly name: string; readonly declaration: string }
  | { readonly kind: "import"; readonly name: string; readonly imported: Imported }
  | { readonly kind: "member"; readonly owner: string; readonly property: string };

/** A statement of a module with its comments, or the comments at a module's start or end. */
export interface Declaration {
  /** That of the first symbol that it declares, if there is one. */
  id: string;
  readonly file: string;
  readonly kind: "function" | "type" | "class" | "constant" | "variable" | "statement" | "header" | "footer";
  /** Without `export`, which depends on where its users are. */
  readonly tokens: readonly Token[];
  readonly isExported: boolean;
  /** What its users rely on: parameters, waiting and result, or the kind of value. */
  readonly signature: string;
  /** As it stands in the file. */
  readonly text: string;
  readonly followsBlankLine: boolean;
}

export interface Version {
  readonly modules: Modules;
  readonly declarations: readonly Declaration[];
  readonly symbols: ReadonlyMap<string, SymbolInfo>;
  /** By module, what it imports and does not use. */
  readonly spareImports: ReadonlyMap<string, readonly string[]>;
  /** By module, the comments at its imports, each with the `from` of its import. */
  readonly importComments: ReadonlyMap<string, readonly (readonly [from: string, comment: string])[]>;
}

export type Sides<T> = Readonly<Record<"base" | "user" | "next", T>>;

export const memberId = (owner: string, property: string): string => `${owner}>${property}`;

export const isComments = ({ kind }: Declaration): boolean => kind === "header" || kind === "footer";

/** Tokens with one key are the same, whatever their symbol is called. */
export const keyOf = ({ symbol, text, isComment }: Token): string =>
  symbol ?? (isComment ? text.replaceAll(/\s+/g, " ") : text);

export const areSame = (a: readonly Token[], b: readonly Token[]): boolean =>
  a.length === b.length && a.every((token, index) => keyOf(token) === keyOf(b[index]));
