import { ts } from "ts-morph";
import type { Outline, Piece } from "./outline.js";

/** A generated file's declarations, by what they are for. */
export interface Kinds {
  /** Interfaces, with the functions and layouts that belong to them. */
  readonly types: Piece[];
  readonly constants: Piece[];
  readonly data: Piece[];
  readonly variables: Piece[];
  readonly functions: Piece[];
  readonly reset?: Piece;
}

const comesFromBasic = ({ lines }: Piece): boolean => lines.some(({ mappings }) => mappings.length > 0);

/** Whether it is a `let`, which another module could not assign. */
export function isReassigned({ node }: Piece): boolean {
  return ts.isVariableStatement(node) && (node.declarationList.flags & ts.NodeFlags.Let) !== 0;
}

export function sortByKind({ pieces }: Outline): Kinds {
  const reset = pieces.findLast((piece) => piece.name.startsWith("reset") && !comesFromBasic(piece));
  const forgotten = new Set(reset?.mentions.map(({ name }) => name));

  function kindOf(piece: Piece): Exclude<keyof Kinds, "reset"> {
    const { name, node } = piece;
    if (name === "data") return "data";
    if (ts.isVariableStatement(node) && forgotten.has(name)) return "variables";
    if (ts.isInterfaceDeclaration(node) || (name !== "main" && !comesFromBasic(piece))) return "types";
    return ts.isFunctionDeclaration(node) ? "functions" : "constants";
  }

  const kinds: Kinds = { types: [], constants: [], data: [], variables: [], functions: [], reset };
  for (const piece of pieces) if (piece !== reset) kinds[kindOf(piece)].push(piece);
  return kinds;
}
