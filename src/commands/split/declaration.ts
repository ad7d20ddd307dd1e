import { ts } from "ts-morph";
import { insert, type Insertion, type Line } from "./lines.js";
import type { Piece } from "./outline.js";

/** A declaration as it will stand in its new module. */
export interface Declaration {
  readonly name: string;
  readonly comments: readonly Line[];
  readonly lines: readonly Line[];
  /** The top-level names of the old file that it needs. */
  readonly uses: readonly string[];
  readonly isType?: boolean;
  /** Whether it is exported even if no other module uses it. */
  readonly isExported?: boolean;
  /** Whether it has a blank line on either side. */
  readonly standsApart?: boolean;
}

/** For each variable that becomes a field, the object that holds it. */
export type Holders = ReadonlyMap<string, string>;

/** Writes `state.score` for each `score` that has become a field. */
export function declarationOf(piece: Piece, holders: Holders): Declaration {
  const insertions = new Map<number, Insertion[]>();
  for (const { name, node, line, offset } of piece.mentions) {
    const holder = holders.get(name);
    if (holder === undefined) continue;
    const text = ts.isShorthandPropertyAssignment(node.parent) ? `${name}: ${holder}.` : `${holder}.`;
    if (insertions.get(line)?.push({ offset, text }) === undefined) insertions.set(line, [{ offset, text }]);
  }
  return {
    name: piece.name,
    comments: piece.comments,
    lines: piece.lines.map((line, index) =>
      insertions.has(index) ? insert(line, insertions.get(index)!) : line,
    ),
    uses: piece.mentions.map(({ name }) => holders.get(name) ?? name),
    isType: ts.isInterfaceDeclaration(piece.node),
    isExported: piece.isExported,
    standsApart: !ts.isVariableStatement(piece.node),
  };
}
