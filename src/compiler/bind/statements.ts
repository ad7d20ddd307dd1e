import type * as Syntax from "../parse/syntax.js";
import { bindDim } from "./arrays.js";
import type { Binder } from "./binder.js";
import { bindExit, bindFor, bindIf, bindLoop, bindSelect } from "./blocks.js";
import { bindBuiltinStatement } from "./builtins.js";
import { bindSubCall } from "./calls.js";
import { attachComments, takeDataComments } from "./comments.js";
import { declareConstants } from "./constants.js";
import { bindComputedJump, bindLabelUse, bindOnEvent, placeLabel } from "./labels.js";
import { bindUnnestedEnd, bindUnnestedStart } from "./unnested-loops.js";
import { passProcedure } from "./procedures.js";
import { bindTarget } from "./references.js";
import { misplaced } from "./refusals.js";
import { emitSteps } from "./steps.js";
import { assignment, bindInput, bindOverwrite, bindRead, bindSwap, bindGetOrPut } from "./assignments.js";
import { bindCommon, bindShared, bindStatic, requireModuleLevel } from "./variables.js";

/** Emits what one statement comes to, which for a declaration is nothing. */
export function bindStatement(binder: Binder, syntax: Syntax.Statement): void {
  const { span } = syntax;
  switch (syntax.kind) {
    case "assign":
      return void binder.emit(
        assignment(binder, bindTarget(binder, syntax.target), binder.expression(syntax.value)),
      );
    case "builtin":
      return bindBuiltinStatement(binder, syntax);
    case "blank":
      if ((binder.output.at(-1)?.kind ?? "blank") !== "blank") binder.output.push({ kind: "blank", span });
      return;
    case "comment":
      return void binder.output.push({ kind: "comment", span, text: syntax.text, closes: syntax.closes });
    case "label":
      return placeLabel(binder, syntax.label);
    case "if":
      return bindIf(binder, syntax);
    case "for":
      return bindFor(binder, syntax);
    case "do":
    case "while":
      return bindLoop(binder, syntax);
    case "select":
      return bindSelect(binder, syntax);
    case "unnestedStart":
      return bindUnnestedStart(binder, syntax);
    case "unnestedEnd":
      return bindUnnestedEnd(binder, syntax);
    case "exit":
      return bindExit(binder, syntax.block);
    case "call":
      return bindSubCall(binder, syntax);
    case "goto":
    case "gosub":
    case "return":
    case "restore":
    case "run":
    case "resume":
    case "onError":
      return bindLabelUse(binder, syntax);
    case "resumeNext":
      return void binder.emit({ kind: "resume", span, to: "next" });
    case "computedJump":
      return bindComputedJump(binder, syntax);
    case "onEvent":
      return bindOnEvent(binder, syntax);
    case "input":
      return bindInput(binder, syntax);
    case "read":
      return bindRead(binder, syntax);
    case "swap":
      return bindSwap(binder, syntax.left, syntax.right);
    case "overwrite":
      return bindOverwrite(binder, syntax);
    case "get":
    case "put":
      return bindGetOrPut(binder, syntax);
    case "data":
      return binder.module.data.add({ items: syntax.items, span, comments: takeDataComments(binder) });
    case "dim":
    case "redim":
      return emitSteps(binder, bindDim(binder, syntax));
    case "common":
      return bindCommon(binder, syntax);
    case "shared":
      return bindShared(binder, syntax.items);
    case "static":
      return bindStatic(binder, syntax.items);
    case "const":
      // Those of the module were declared ahead.
      if (binder.scope.syntax) declareConstants(binder, syntax);
      return attachComments(binder, binder.scope.constants.get(syntax.items[0].name.key));
    case "type":
      return passRecordType(binder, syntax);
    case "procedure":
      return passProcedure(binder, syntax);
    case "optionBase":
      binder.module.optionBase = syntax.base;
      return;
    case "unreadable":
      return binder.refuse(span, syntax.refusal, `${syntax.refusal.message}: ${syntax.source}`);
    case "declare":
    case "directive":
      return;
    default:
      throw misplaced("Syntax error", "This statement belongs inside a block.");
  }
}

/** Comments after a TYPE's last field join those above it. */
function passRecordType(binder: Binder, { name, body }: Syntax.TypeDeclaration): void {
  requireModuleLevel(binder, "TYPE");
  for (const line of body.slice(body.findLastIndex(({ kind }) => kind === "field") + 1)) {
    if (line.kind === "comment") binder.output.push(line);
  }
  attachComments(binder, binder.module.recordTypes.get(name.key));
}
