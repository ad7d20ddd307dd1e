import type { Sides, SymbolInfo, Token, Version } from "./version.js";

const formOf = (info: SymbolInfo | undefined): string | undefined =>
  info?.kind === "member" ? `${info.owner} ${info.property}` : info?.name;

/** What each symbol is called after the merge. A name that the user gave comes before a new one of ours. */
export class Names {
  /** The variables that have become the field `value` of an object. */
  readonly boxed = new Set<string>();
  readonly #symbols = new Map<string, SymbolInfo>();
  readonly #versions: Sides<Version>;

  constructor(versions: Sides<Version>) {
    this.#versions = versions;
    const { base, user, next } = versions;
    for (const version of [base, user, next])
      for (const [id, info] of version.symbols) this.#symbols.set(id, info);
    for (const [id, mine] of user.symbols) {
      const [old, theirs] = [base.symbols.get(id), this.#symbols.get(id)!];
      if (!old || formOf(mine) === formOf(old)) continue;
      // A variable that the user renamed may have become a field.
      if (mine.kind !== "member" && old.kind !== "member" && theirs.kind === "member")
        this.#rename(theirs.property, mine.name);
      else this.#symbols.set(id, mine);
    }
    for (const [id, old] of base.symbols) {
      if (old.kind !== "member" || this.info(id).kind === "member") continue;
      const field = formOf(user.symbols.get(old.property));
      if (field !== undefined && field !== formOf(base.symbols.get(old.property))) this.#rename(id, field);
    }
  }

  info(id: string): SymbolInfo {
    return this.#symbols.get(id)!;
  }

  /** The symbol that must be in scope for this one to be named. */
  root(id: string): string {
    const info = this.info(id);
    return info.kind === "member" ? this.root(info.owner) : id;
  }

  of(id: string): string {
    const info = this.info(id);
    return info.kind === "member" ? `${this.of(info.owner)}.${this.of(info.property)}` : info.name;
  }

  spell({ symbol, text, alias, shorthand, declares }: Token): string {
    if (symbol === undefined) return text;
    const root = this.root(symbol);
    const own = (root === symbol && alias) || this.of(root);
    const name =
      own + (this.boxed.has(root) && !declares ? ".value" : "") + this.of(symbol).slice(this.of(root).length);
    const property = shorthand && (shorthand.symbol ? this.of(shorthand.symbol) : shorthand.text);
    return property === undefined || property === name ? name : `${property}: ${name}`;
  }

  /** Numbers a name that would hide another in these tokens, or be hidden, as it was in neither version. */
  keepApart(tokens: readonly Token[], scope: "module" | "declaration"): void {
    const roots = new Set(
      tokens.flatMap(({ symbol, alias, through }) =>
        symbol && !alias && !through ? [this.root(symbol)] : [],
      ),
    );
    const kinds = scope === "module" ? ["top", "import"] : ["top", "import", "local"];
    const visible = [...roots].filter((id) => kinds.includes(this.info(id).kind));
    const groups = Map.groupBy(visible, (id) => this.of(id));
    const { user, next } = this.#versions;
    for (const [name, group] of groups) {
      const hasName = ({ symbols }: Version, id: string): boolean => formOf(symbols.get(id)) === name;
      if (group.length < 2 || [user, next].some((side) => group.every((id) => hasName(side, id)))) continue;
      const kept = group.find((id) => hasName(user, id)) ?? group[0];
      let number = 2;
      for (const id of group.filter((other) => other !== kept)) {
        while (groups.has(`${name}${number}`)) number++;
        this.#rename(id, `${name}${number++}`);
      }
    }
  }

  #rename(id: string, name: string): void {
    const info = this.info(id);
    if (info.kind !== "member") this.#symbols.set(id, { ...info, name });
  }
}
