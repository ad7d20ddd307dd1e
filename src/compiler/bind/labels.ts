import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type { Span } from "../diagnostic.js";
import type { Statement } from "../model/statements.js";
import type { Label } from "../model/symbols.js";
import { Refusal } from "../parse/refusal.js";
import type { ComputedJump, LabelName, LabelUse, OnEvent, Procedure } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { bindBuiltinArguments } from "./builtins.js";
import { wholeNumber } from "./operators.js";
import type { ModuleScope } from "./scopes.js";

const LABEL_NOT_DEFINED = 8;

export function declareLabel(
  module: ModuleScope,
  { key, text, span }: LabelName,
  owner: Procedure | undefined,
): void {
  const earlier = module.labels.get(key)?.label;
  if (earlier)
    throw new Refusal("duplicate-label", "Duplicate label", `${text} is on line ${earlier.span.line} too.`);
  module.labels.set(key, { label: { name: text, span }, owner });
}

/** A line number that nothing names leaves no statement. */
export function placeLabel(binder: Binder, { key, span }: LabelName): void {
  const { module } = binder;
  if (module.program.readsErl && /^\d+$/.test(key)) module.lineNumber = Number(key);
  const label = module.syntax.namedLabels.has(key) ? module.labels.get(key)?.label : undefined;
  if (label?.span !== span) return;
  module.data.add(label);
  binder.emit({ kind: "label", span, label });
}

/** Gives nothing for a line that a listing lacks. */
function findLabel(
  binder: Binder,
  name: LabelName,
  reach: "routine" | "module" | "anywhere",
): Label | undefined {
  const { module, scope } = binder;
  const placed = module.labels.get(name.key);
  if (placed && (reach === "anywhere" || placed.owner === (reach === "routine" ? scope.syntax : undefined)))
    return placed.label;
  if (binder.isListing && !scope.syntax) {
    const hint = "As in GW-BASIC, this is an error only if it is reached.";
    module.program.warn(name.span, "undefined-line", `There is no line ${name.text}`, hint);
    return undefined;
  }
  const hint = !placed
    ? `No line has the label ${name.text}.`
    : reach === "routine"
      ? `${name.text} is on line ${placed.label.span.line}, but no jump can enter or leave a procedure.`
      : `${name.text} is inside a procedure, and must be in module-level code.`;
  throw new Refusal("undefined-label", "Label not defined", hint, name.span);
}

function raiseMissingLine(span: Span): Statement {
  return { kind: "builtin", span, builtin: STATEMENTS.ERROR, args: [wholeNumber(LABEL_NOT_DEFINED)] };
}

/** What follows the module's last statement, if an ON GOTO names a line that does not exist. */
export function landingForMissingLines({ missingLine: label }: ModuleScope): Statement[] {
  if (!label) return [];
  const { span } = label;
  return [
    { kind: "builtin", span, builtin: STATEMENTS.END, args: [] },
    { kind: "label", span, label },
    raiseMissingLine(span),
  ];
}

const REACHES = {
  goto: "routine",
  gosub: "routine",
  return: "routine",
  resume: "module",
  onError: "module",
  run: "module",
  restore: "anywhere",
} as const;

export function bindLabelUse(binder: Binder, { kind, label: name, span }: LabelUse): void {
  const meansNone = !name || (name.key === "0" && (kind === "onError" || kind === "resume"));
  const label = meansNone ? undefined : findLabel(binder, name, REACHES[kind]);
  if (!meansNone && !label) binder.emit(raiseMissingLine(span));
  else if (kind === "return") binder.emit({ kind, span, label });
  else if (kind === "resume") binder.emit({ kind, span, to: label ?? "retry" });
  else if (kind === "onError") binder.emit({ kind, span, handler: label });
  else if (kind === "restore") binder.emit({ kind, span, group: label && binder.module.data.groupAt(label) });
  else if (label && kind === "run") bindRunFrom(binder, label);
  else if (label && kind !== "run") binder.emit({ kind, span, label });
}

function bindRunFrom(binder: Binder, label: Label): void {
  const { span, scope } = binder;
  if (scope.syntax) {
    throw new Refusal(
      "unsupported-run",
      "RUN with a line number inside a procedure",
      "Use RUN alone, or move it to module level.",
    );
  }
  binder.emit({ kind: "builtin", span, builtin: STATEMENTS["RUN/label"], args: [] });
  binder.emit({ kind: "goto", span, label });
}

export function bindComputedJump(binder: Binder, { span, jump, index, labels: names }: ComputedJump): void {
  const labels = names.map((name) => {
    if (!name && !binder.isListing) throw new Refusal("syntax-error", "Expected: label or line number");
    return (
      (name && findLabel(binder, name, "routine")) ??
      (binder.module.missingLine ??= { name: "missingLine", span })
    );
  });
  binder.emit({ kind: "computedJump", span, jump, index: binder.number(index), labels });
}

export function bindOnEvent(binder: Binder, { span, builtin, args: written, label }: OnEvent): void {
  const args = bindBuiltinArguments(binder, builtin, written);
  const handler = label.key === "0" ? undefined : findLabel(binder, label, "module");
  binder.emit(
    handler || label.key === "0" ? { kind: "onEvent", span, builtin, args, handler } : raiseMissingLine(span),
  );
}
