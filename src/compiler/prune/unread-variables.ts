import { targetsOf } from "../tidy/mentions.js";
import * as ts from "../ts-tree/builders.js";
import { effectsOf, neverRead, omission } from "../ts-tree/effects.js";
import type { Assignment, Declaration, Expression, Statement } from "../ts-tree/nodes.js";
import type { Binding, Spot } from "./bindings.js";
import type { Edits } from "./edits.js";

/** The pattern with a hole for this name, and none at its end. */
function without<Item>(items: readonly Item[], hole: Item, isKept: (item: Item) => boolean): Item[] {
  return items.slice(0, items.findLastIndex(isKept) + 1).map((item) => (isKept(item) ? item : hole));
}

function removeInnerStore(store: Assignment, name: string, edits: Edits): void {
  // An earlier edit may have put the value in its stead.
  if ((store as Expression).kind !== "assign") return;
  const isKept = (target: Expression): boolean =>
    target.kind !== "identifier" || (target.name !== name && target.name !== "");
  const kept = without(targetsOf(store), ts.id(""), isKept);
  if (kept.length === 0) edits.change<Expression>(store, store.value);
  else if (store.target.kind === "array") edits.change(store, { target: ts.array(kept) });
}

function discard(store: Expression, spot: Spot, note: string | undefined): Statement[] {
  const effects = store.kind === "assign" ? effectsOf(store.value, spot) : [];
  if (effects.length === 0) return spot.statement.span ? [omission("Never read", store)] : [];
  effects[effects.length - 1].trailing = note;
  return effects;
}

/** Leaves the effects of a variable's or a parameter's assignments. */
export function removeStores({ name, stores, innerStores }: Binding, edits: Edits, note?: string): void {
  for (const store of innerStores) removeInnerStore(store, name, edits);
  for (const spot of stores)
    if (spot.statement.kind === "expression")
      edits.replace(spot, discard(spot.statement.expression, spot, note));
}

const isTable = ({ kind }: Expression): boolean => kind === "array" || kind === "object";

/** `isNamesakeRead`: the BASIC variable is read elsewhere, so only this value of it is lost. */
export function removeVariable(
  binding: Binding,
  declaration: Declaration,
  isNamesakeRead: boolean,
  edits: Edits,
): void {
  const { name, spot, scope, stores, innerStores } = binding;
  const note = isNamesakeRead ? undefined : neverRead(name);
  const [{ name: pattern, value }] = declaration.declarators;
  if (scope === "module" && value && (isTable(value) || (value.kind === "new" && value.args.some(isTable))))
    return edits.change(declaration, {
      exported: true,
      leading: [...(declaration.leading ?? []), "Nothing reads this."],
    });

  removeStores(binding, edits, note);
  // Those in a chain may take several rounds.
  if (innerStores.length > 0) return;
  if (typeof pattern !== "string") {
    const kept = without(pattern, "", (element) => element !== name && element !== "");
    edits.change(declaration, { declarators: [{ name: kept, value }] });
    if (kept.length === 0) edits.replace(spot, effectsOf(value!, spot));
  } else if (!value || declaration.movable || (scope === "module" && declaration.keyword === "let")) {
    const isTold = isNamesakeRead || stores.length > 0;
    edits.replace(spot, isTold ? [] : [omission("Never read", ts.id(name))]);
  } else if (scope === "module") {
    // What has no place in the BASIC is a helper of ours, and booleans have taken over from TRUE and FALSE.
    const isWorthNoting = declaration.span && name !== "TRUE" && name !== "FALSE";
    edits.replace(spot, isWorthNoting ? [omission("Never used", ts.assign(ts.id(name), value))] : []);
  } else {
    edits.replace(spot, discard(ts.assign(ts.id(name), value), spot, note));
  }
}
