// An imported `let` cannot be assigned, so those that several modules use become fields of an object.
import type { ts } from "ts-morph";
import type { Scope } from "../../compiler/lower/names/scope.js";
import type { Declaration, Holders } from "./declaration.js";
import { type Line, plain } from "./lines.js";
import type { Piece } from "./outline.js";

/** V8 turns an object literal with more fields into a hash table. */
const MOST_FIELDS = 127;

export interface SharedState {
  readonly objects: readonly Declaration[];
  readonly holders: Holders;
}

function fieldOf({ name, node, comments, lines }: Piece): Line[] {
  const { initializer, type } = (node as ts.VariableStatement).declarationList.declarations[0];
  const value = initializer!.getText() + (type ? ` as ${type.getText()}` : "");
  const { character: end } = node.getSourceFile().getLineAndCharacterOfPosition(node.end);
  const field = `${name}: ${value},${lines.at(-1)!.text.slice(end)}`;
  return [...comments, { text: field, mappings: lines[0].mappings }];
}

/** `scope` holds the names that are taken. */
export function shareVariables(variables: readonly Piece[], scope: Scope): SharedState {
  const objects: Declaration[] = [];
  const holders = new Map<string, string>();
  for (let start = 0; start < variables.length; start += MOST_FIELDS) {
    const fields = variables.slice(start, start + MOST_FIELDS);
    const name = start === 0 ? scope.claim("state", "shared", "globals") : scope.claim("moreState");
    for (const field of fields) holders.set(field.name, name);
    objects.push({
      name,
      comments: [plain("/** The numbers and strings that several modules use. */")],
      lines: [plain(`const ${name} = {`), ...fields.flatMap(fieldOf), plain("};")],
      uses: fields.flatMap(({ mentions }) => mentions.map((mention) => mention.name)),
      standsApart: true,
    });
  }
  return { objects, holders };
}
