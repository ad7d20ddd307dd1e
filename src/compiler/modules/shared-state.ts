// An imported `let` cannot be assigned, so those that several modules use become fields of an object.
import type { Scope } from "../lower/names/scope.js";
import * as ts from "../ts-tree/builders.js";
import type { Declaration, Identifier, Property } from "../ts-tree/nodes.js";

/** V8 turns an object literal with more fields into a hash table. */
const MOST_FIELDS = 127;

function fieldOf({ declarators: [{ name, type, value }], leading, trailing }: Declaration): Property {
  return {
    key: String(name),
    value: type ? { kind: "as", operand: value!, type } : value!,
    leading,
    trailing,
  };
}

/** Declares the objects, and changes each `score` among `references` to `state.score` where it stands. */
export function shareVariables(
  variables: readonly Declaration[],
  references: readonly Identifier[],
  scope: Scope,
): Declaration[] {
  const objects: Declaration[] = [];
  const holders = new Map<string, string>();
  for (let start = 0; start < variables.length; start += MOST_FIELDS) {
    const properties = variables.slice(start, start + MOST_FIELDS).map(fieldOf);
    const name = start === 0 ? scope.claim("state", "shared", "globals") : scope.claim("moreState");
    for (const { key } of properties) holders.set(key, name);
    const leading = ["The numbers and strings that several modules use."];
    objects.push(ts.constant(name, { kind: "object", properties }, { leading, span: variables[start].span }));
  }
  for (const reference of references) {
    const holder = holders.get(reference.name);
    if (holder !== undefined) Object.assign(reference, ts.member(ts.id(holder), reference.name));
  }
  return objects;
}
