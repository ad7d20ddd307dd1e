/** The longest text that may be a name, or a path to one. */
const LONGEST_NAME = 128;

/** The names that may stand in some texts: in upper case, without spaces and with forward slashes. */
export class Words {
  /** Whole lines, and the items between their commas. */
  readonly items = new Set<string>();
  /** Those, and the runs of a name's characters inside them. */
  readonly parts = new Set<string>();
  /** Records of a fixed width may have nothing between their names. */
  readonly #texts: string[] = [];
  readonly #held = new Map<string, boolean>();

  add(text: string): void {
    const upper = text.toUpperCase().replaceAll("\\", "/");
    this.#texts.push(upper);
    this.#held.clear();
    for (const pattern of [/[^\r\n\x1a]+/g, /[^\r\n\x1a,"]+/g])
      for (const [item] of upper.matchAll(pattern)) addPath(item, this.items, this.parts);
    for (const pattern of [/[\w!#$%&'()@^`{}~./-]+/g, /[\w.-]+/g, /[A-Z\d]+/g])
      for (const [part] of upper.matchAll(pattern)) addPath(part, this.parts);
  }

  /** Whether this stands anywhere in the texts. */
  holds(name: string): boolean {
    if (!this.#held.has(name))
      this.#held.set(
        name,
        this.#texts.some((text) => text.includes(name)),
      );
    return this.#held.get(name)!;
  }
}

/** The author's own folders are gone, so each end of a path counts too. */
function addPath(text: string, ...sets: Set<string>[]): void {
  const path = text.replaceAll(" ", "");
  if (path.length > LONGEST_NAME) return;
  const parts = path.split(/[/:]/);
  for (const index of parts.keys()) for (const set of sets) set.add(parts.slice(index).join("/"));
}
