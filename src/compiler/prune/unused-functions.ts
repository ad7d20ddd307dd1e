import { printModule } from "../print/print-module.js";
import { referenceOf } from "../tidy/types.js";
import { effectsOf } from "../ts-tree/effects.js";
import type { FunctionDeclaration, Statement } from "../ts-tree/nodes.js";
import type { Binding } from "./bindings.js";
import type { Edits } from "./edits.js";

const withNote = (doc: readonly string[], note: string): readonly string[] =>
  doc.some((line) => line.startsWith("Nothing leads here")) ? doc : [...doc, note];

/** A porter may want it: it is exported where it can be, and otherwise becomes a comment. */
export function keepUncalled({ spot, scope }: Binding, declaration: FunctionDeclaration, edits: Edits): void {
  // What has no place in the BASIC is a helper of ours.
  if (!declaration.span) return edits.replace(spot, []);
  edits.change(declaration, { doc: withNote(declaration.doc, "Nothing calls this.") });
  // A module that exports `then` is taken for a promise.
  if (scope === "module" && declaration.name !== "then") return edits.change(declaration, { exported: true });
  const { text } = printModule([declaration], { language: "typescript", mappings: false });
  const lines = text.trimEnd().split("\n");
  declaration.trailing = undefined;
  edits.replace(
    spot,
    lines.map((line): Statement => ({ kind: "comment", text: line })),
  );
}

/** Its body is for the porter to write. */
const isStub = ({ body: [first] }: FunctionDeclaration): boolean =>
  first?.kind === "expression" &&
  first.expression.kind === "call" &&
  referenceOf(first.expression.callee) === "missingProcedure";

/** Drops the parameters that are never read, unless a caller's argument has effects. */
export function removeParameters(binding: Binding, declaration: FunctionDeclaration, edits: Edits): void {
  const { parameters, calls, escapes } = binding;
  const unread = parameters.filter(
    ({ name, reads, stores, innerStores }) =>
      reads + stores.length + innerStores.length === 0 && !name.startsWith("_"),
  );
  if (unread.length === 0) return;
  const goes = parameters.map(
    (parameter, index) =>
      unread.includes(parameter) &&
      !escapes &&
      !isStub(declaration) &&
      calls.every((site) => effectsOf(site.call.args[index], site).length === 0),
  );
  const stays = (_: unknown, index: number): boolean => !goes[index];
  for (const call of new Set(calls.map((site) => site.call)))
    edits.change(call, { args: call.args.filter(stays) });
  const gone = parameters.filter((_, index) => goes[index]).map(({ name }) => name);
  edits.change(declaration, {
    parameters: declaration.parameters
      .map(({ name, type }, index) => ({
        name: unread.includes(parameters[index]) ? `_${name}` : name,
        type,
      }))
      .filter(stays),
    doc: [
      ...declaration.doc,
      ...(gone.length > 0 ? [`The BASIC also takes ${gone.join(", ")}, which it never reads.`] : []),
    ],
  });
}
