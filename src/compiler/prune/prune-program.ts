// Takes out of the finished files whatever nothing uses. What the author wrote leaves a comment.
import type { Statement } from "../ts-tree/nodes.js";
import { type Binding, type OutputTree, resolve } from "./bindings.js";
import { Edits } from "./edits.js";
import { pruneEmptyBodies } from "./empty-branches.js";
import { removeStores, removeVariable } from "./unread-variables.js";
import { keepUncalled, removeParameters } from "./unused-functions.js";

/** Each round removes one link of a chain of unused things. A limit keeps the time linear. */
const MOST_ROUNDS = 12;

function removeUnused(binding: Binding, readNames: ReadonlySet<string>, edits: Edits): void {
  const { name, spot } = binding;
  const { statement } = spot;
  if (binding.scope === "parameters") return removeStores(binding, edits);
  if ("exported" in statement && statement.exported) return;
  switch (statement.kind) {
    case "import":
      return void Object.assign(statement, { names: statement.names.filter((one) => one.name !== name) });
    case "function":
      return keepUncalled(binding, statement, edits);
    case "declaration":
      if (statement.declarators.length === 1) removeVariable(binding, statement, readNames.has(name), edits);
      return;
    case "interface": {
      const fields = statement.members.map((member) => member.name).join(", ");
      const lines = [...statement.doc, `Never used: interface ${name} { ${fields} }`];
      return edits.replace(
        spot,
        lines.map((text): Statement => ({ kind: "comment", text })),
      );
    }
    default:
  }
}

/** Changes the trees in place. */
export function pruneProgram(files: readonly OutputTree[]): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { bindings, compounds } = resolve(files);
    const edits = new Edits();
    const readNames = new Set(bindings.flatMap(({ name, reads }) => (reads > 0 ? name : [])));
    // Arguments go first, while the calls are still the nodes that were found.
    for (const binding of bindings) {
      const { statement } = binding.spot;
      if (statement.kind === "function") removeParameters(binding, statement, edits);
    }
    if (!edits.changed) {
      for (const binding of bindings) if (binding.reads === 0) removeUnused(binding, readNames, edits);
      for (const spot of compounds) pruneEmptyBodies(spot, edits);
    }
    edits.applyAll();
    if (!edits.changed) return;
  }
}
