// Finds what each declaration and name of the base has become in a later version.
import { LCS } from "node-diff3";
import {
  type Declaration,
  isComments,
  memberId,
  type SymbolInfo,
  type Token,
  type Version,
} from "./version.js";

/** The share of their statements that two functions must have in common to count as one, if nothing else tells. */
const LEAST_LIKENESS = 0.6;
/** A declaration says more about a name than any number of uses, some of which may be edits. */
const DECLARATION_VOTES = 1e6;

/** Divides tokens into the lines that they would have if no statement were wrapped. */
export function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    lines.at(-1)!.push(token);
    if (token.isComment || /^[;{}]$/.test(token.text)) lines.push([]);
  }
  return lines.filter((line) => line.length > 0);
}

function* commonPairs<T>(
  a: readonly T[],
  b: readonly T[],
  key: (item: T, side: 0 | 1) => string,
): Generator<[T, T]> {
  const keys = [a.map((item) => key(item, 0)), b.map((item) => key(item, 1))];
  for (let pair = LCS(keys[0], keys[1]); pair.chain; pair = pair.chain)
    yield [a[pair.buffer1index], b[pair.buffer2index]];
}

const nameOf = (info: SymbolInfo | undefined): string | undefined =>
  info?.kind === "member" ? undefined : info?.name;

/** Code without the program's own names. */
function shapeOf(tokens: readonly Token[], { symbols }: Version): string {
  const isOwn = ({ symbol }: Token): boolean =>
    symbol !== undefined && symbols.get(symbol)!.kind !== "import";
  return tokens.flatMap((token) => (token.isComment ? [] : isOwn(token) ? "_" : token.text)).join(" ");
}

const isData = ({ kind }: Declaration): boolean => kind === "variable" || kind === "constant";

class Matcher {
  /** From the later version's declarations and symbols to the base's. */
  readonly toBase = new Map<string, string>();
  readonly #fromBase = new Map<string, string>();
  readonly #versions: readonly [Version, Version];
  readonly #declarations: readonly Map<string, Declaration>[];
  readonly #compared = new Set<Declaration>();
  readonly #votes = new Map<string, { base: string; later: string; count: number }>();

  constructor(base: Version, later: Version) {
    this.#versions = [base, later];
    this.#declarations = this.#versions.map((each) => new Map(each.declarations.map((one) => [one.id, one])));
  }

  match(): void {
    const name = ({ id }: Declaration): string => id.replace(/^.*#/, "");
    const shape = ({ tokens }: Declaration, version: Version): string => shapeOf(tokens, version);
    const hasBody = ({ kind }: Declaration): boolean => kind === "function" || kind === "type";
    this.#pairBy((each) => isComments(each) && each.id);
    this.#pairBy((each, version) => each.kind === "statement" && `${each.file} ${shape(each, version)}`);
    this.#pairBy((each, version) => hasBody(each) && `${name(each)} ${shape(each, version)}`);
    // A name may have passed to another function, as when numbered ones shift.
    this.#pairBy((each, version) => hasBody(each) && each.tokens.length > 30 && shape(each, version));
    this.#pairBy((each) => each.kind !== "statement" && each.id);
    this.#pairBy((each) => each.kind !== "statement" && !isComments(each) && name(each));
    this.#followUses();
    this.#pairBy((each, version) => !isComments(each) && !isData(each) && shape(each, version));
    this.#pairAlike();
    this.#followUses();
    this.#pairUnused();
  }

  #link(base: string, later: string): boolean {
    if (this.#fromBase.has(base) || this.toBase.has(later)) return false;
    this.#fromBase.set(base, later);
    this.toBase.set(later, base);
    return true;
  }

  #unpaired(side: 0 | 1): Declaration[] {
    const paired = side === 0 ? this.#fromBase : this.toBase;
    return this.#versions[side].declarations.filter(({ id }) => !paired.has(id));
  }

  /** Pairs the declarations that are alone with their key in both versions. */
  #pairBy(key: (declaration: Declaration, version: Version) => string | false): void {
    const [base, later] = ([0, 1] as const).map((side) =>
      Map.groupBy(this.#unpaired(side), (each) => key(each, this.#versions[side])),
    );
    for (const [value, group] of base) {
      const others = later.get(value);
      if (value !== false && group.length === 1 && others?.length === 1)
        this.#link(group[0].id, others[0].id);
    }
  }

  #pairAlike(): void {
    const [base, later] = ([0, 1] as const).map((side) =>
      this.#unpaired(side)
        .filter((each) => !isData(each) && !isComments(each))
        .map(({ id, kind, tokens }) => {
          const lines = linesOf(tokens).map((line) => shapeOf(line, this.#versions[side]));
          return { id, kind, lines: new Set(lines.filter((line) => line.length > 1)) };
        }),
    );
    const pairs = base.flatMap((a) =>
      later.flatMap((b) => {
        const common = a.lines.intersection(b.lines).size;
        const likeness = (2 * common) / (a.lines.size + b.lines.size);
        return a.kind === b.kind && common > 1 && likeness >= LEAST_LIKENESS ? [{ a, b, likeness }] : [];
      }),
    );
    for (const { a, b } of pairs.sort((x, y) => y.likeness - x.likeness)) this.#link(a.id, b.id);
  }

  /** A variable that nothing uses can be told only by its text. */
  #pairUnused(): void {
    this.#pairBy((each, version) => isData(each) && `${each.file} ${shapeOf(each.tokens, version)}`);
  }

  /** Names that stand in the same places of paired declarations are paired, which may pair more declarations. */
  #followUses(): void {
    for (let count = -1; count < this.toBase.size;) {
      count = this.toBase.size;
      this.#pairNamesakes();
      for (const [later, base] of this.toBase) {
        const [a, b] = [this.#declarations[0].get(base), this.#declarations[1].get(later)];
        if (a && b && !this.#compared.has(a)) this.#compare(a, b);
      }
      for (const { base, later } of [...this.#votes.values()].sort((x, y) => y.count - x.count))
        if (this.#mayBeOne(base, later)) this.#link(base, later);
    }
  }

  /** Locals and fields that have kept their names within paired declarations. */
  #pairNamesakes(): void {
    for (const [id, info] of this.#versions[1].symbols) {
      if (info.kind === "member" || info.kind === "import") continue;
      const owner = this.toBase.get(info.declaration);
      if (owner === undefined) continue;
      const separator = { local: "/", property: ".", top: undefined }[info.kind];
      const namesake = separator ? owner + separator + info.name : owner.replace(/[^#]*$/, () => info.name);
      if (this.#versions[0].symbols.has(namesake)) this.#link(namesake, id);
    }
  }

  #compare(a: Declaration, b: Declaration): void {
    this.#compared.add(a);
    const shape = (line: Token[], side: 0 | 1): string => shapeOf(line, this.#versions[side]);
    const code = ({ tokens }: Declaration): Token[][] =>
      linesOf(tokens.filter(({ isComment }) => !isComment));
    for (const [line, other] of commonPairs(code(a), code(b), shape)) {
      for (const [index, { symbol: base, declares }] of line.entries()) {
        const later = other[index].symbol;
        if (base === undefined || later === undefined) continue;
        this.#vote(base, later, declares ? DECLARATION_VOTES : 1);
        const [from, to] = [this.#versions[0].symbols.get(base)!, this.#versions[1].symbols.get(later)!];
        if (from.kind !== "member" || to.kind !== "member") continue;
        this.#vote(from.owner, to.owner, 2);
        this.#vote(from.property, to.property, 2);
      }
    }
  }

  #vote(base: string, later: string, weight: number): void {
    const [from, to] = [this.#lastName(base, 0), this.#lastName(later, 1)];
    const vote = this.#votes.getOrInsert(`${base} ${later}`, {
      base,
      later,
      count: from === to ? 10 * DECLARATION_VOTES : 0,
    });
    vote.count += weight;
  }

  #lastName(id: string, side: 0 | 1): string | undefined {
    const { symbols } = this.#versions[side];
    const info = symbols.get(id)!;
    return nameOf(info.kind === "member" ? symbols.get(info.property) : info);
  }

  /** Whether a member is in the other version as its owner and field are. */
  #followsParts(info: SymbolInfo, links: ReadonlyMap<string, string>): boolean {
    return info.kind === "member" && links.has(info.owner) && links.has(info.property);
  }

  #mayBeOne(base: string, later: string): boolean {
    const [from, to] = [this.#versions[0].symbols.get(base)!, this.#versions[1].symbols.get(later)!];
    if (this.#followsParts(from, this.#fromBase) || this.#followsParts(to, this.toBase)) return false;
    const [a, b] = [this.#declarations[0].get(base), this.#declarations[1].get(later)];
    if (from.kind === "member") return to.kind === "member" ? this.#isMoved(from, to) : !!b && isData(b);
    if (to.kind === "member") return !!a && isData(a);
    if (from.kind === "local" && to.kind === "local")
      return this.toBase.get(to.declaration) === from.declaration;
    if (a && b) return a.kind === b.kind || (isData(a) && isData(b));
    return from.kind === to.kind && from.kind !== "import";
  }

  #isMoved(from: { owner: string }, to: { owner: string }): boolean {
    return this.toBase.get(to.owner) !== from.owner;
  }
}

/** Gives a version's declarations and symbols the base's ids. Those that are new get ids marked with `side`. */
export function inTermsOf(base: Version, version: Version, side: string): Version {
  const matcher = new Matcher(base, version);
  matcher.match();
  const idOf = (id: string): string => {
    const [known, info] = [matcher.toBase.get(id), version.symbols.get(id)];
    if (known !== undefined || info?.kind === "import") return known ?? id;
    if (info?.kind === "member") return memberId(idOf(info.owner), idOf(info.property));
    if (info?.kind === "local" || info?.kind === "property")
      return `${idOf(info.declaration)}+${info.kind} ${info.name}`;
    // What both sides add under one name in one module is one thing.
    return /#\d+$/.test(id) ? `${side}+${id}` : `+${id}`;
  };
  const infoOf = (info: SymbolInfo): SymbolInfo => {
    if (info.kind === "member") return { ...info, owner: idOf(info.owner), property: idOf(info.property) };
    return info.kind === "import" ? info : { ...info, declaration: idOf(info.declaration) };
  };
  const tokenOf = (token: Token): Token => {
    const { symbol, shorthand } = token;
    if (symbol === undefined) return token;
    const property = shorthand?.symbol && { ...shorthand, symbol: idOf(shorthand.symbol) };
    return { ...token, symbol: idOf(symbol), shorthand: property || shorthand };
  };
  return {
    ...version,
    symbols: new Map(version.symbols.entries().map(([id, info]) => [idOf(id), infoOf(info)])),
    declarations: version.declarations.map((each) => ({
      ...each,
      id: idOf(each.id),
      tokens: each.tokens.map(tokenOf),
    })),
  };
}
