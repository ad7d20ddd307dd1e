const LONGEST_NAME = 48;
/** Windows keeps these for devices, whatever the extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that any file system, URL and import can hold as it is. */
export function portableFileName(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\w.-]+/g, "-")
    .slice(-LONGEST_NAME)
    .replace(/^[.-]+|[.-]+$/g, "");
  return (plain || "unnamed").replace(DEVICE, "$1_$2");
}

/** A portable name in lower case and without dots, for a folder or a module. */
export function slug(name: string): string {
  return portableFileName(name.replaceAll(".", "-")).toLowerCase();
}

/** Hands out the names of one folder, no two alike in any letter case. An owner keeps its name from run to run. */
export class UniqueNames {
  readonly byOwner: Map<string, string>;
  readonly #taken: Set<string>;
  readonly #lastNumber = new Map<string, number>();

  constructor(earlier: Iterable<readonly [owner: string, name: string]>) {
    this.byOwner = new Map(earlier);
    this.#taken = new Set([...this.byOwner.values()].map((name) => name.toLowerCase()));
  }

  /** Gives the first of `wishes` that is free, or else the last with a number. */
  nameFor(owner: string, ...wishes: string[]): string {
    const name =
      this.byOwner.get(owner) ?? wishes.find((wish) => this.#isFree(wish)) ?? this.#numbered(wishes.at(-1)!);
    this.byOwner.set(owner, name);
    this.#taken.add(name.toLowerCase());
    return name;
  }

  #isFree(name: string): boolean {
    return !this.#taken.has(name.toLowerCase());
  }

  #numbered(wish: string): string {
    for (let number = (this.#lastNumber.get(wish) ?? 1) + 1; ; number++) {
      const name = wish.replace(/(\.\w+)?$/, `-${number}$1`);
      this.#lastNumber.set(wish, number);
      if (this.#isFree(name)) return name;
    }
  }
}
