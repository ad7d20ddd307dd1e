/** Lines that stand or fall together, around bodies from which any piece may be left out and the program still ends. */
export type Piece = (string | Body)[];
export type Body = Piece[];

export function textOf(body: Body): string {
  const linesOf = (pieces: Body, indent: string): string[] =>
    pieces
      .flat()
      .flatMap((part) => (typeof part === "string" ? [indent + part] : linesOf(part, `${indent} `)));
  return `${linesOf(body, "").join("\n")}\n`;
}

/** Takes pieces out, or puts their bodies in their place, for as long as the text still fails. */
export async function shrink(program: Body, fails: (text: string) => Promise<boolean>) {
  const smallest = structuredClone(program);
  async function shrinkBody(body: Body) {
    for (let at = body.length - 1; at >= 0; at--) {
      const piece = body[at];
      const bodies = piece.filter((part) => typeof part !== "string");
      let isReplaced = false;
      for (const replacement of [[], ...bodies.filter((inner) => inner.length > 0)]) {
        body.splice(at, 1, ...replacement);
        if ((isReplaced = await fails(textOf(smallest)))) break;
        body.splice(at, replacement.length, piece);
      }
      if (!isReplaced) for (const inner of bodies) await shrinkBody(inner);
    }
  }
  let before;
  do {
    before = textOf(smallest);
    await shrinkBody(smallest);
  } while (textOf(smallest) !== before);
  return textOf(smallest);
}
