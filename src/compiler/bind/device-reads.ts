// Reading a file does not wait, unless the program may have opened the keyboard as one.
import type { Builtin } from "../dialects/builtin.js";
import { STATEMENTS } from "../dialects/qbasic/statements.js";
import type * as Syntax from "../parse/syntax.js";
import { forEachStatement } from "../parse/walk.js";

const KEYBOARD_NAME = /^\s*(KYBD:|CON:?\s*$)/i;

const literalOf = (value: Syntax.Expression | undefined): string | undefined =>
  value?.kind === "string" ? value.value : undefined;

/** The name in an OPEN whose mode may be INPUT. */
function nameOpenedToRead({ builtin, args }: Syntax.BuiltinStatement): Syntax.Expression | undefined {
  if (builtin === STATEMENTS.OPEN)
    return args[2]?.kind === "word" && args[2].word === "input" ? args[1] : undefined;
  return builtin === STATEMENTS["OPEN/short"] && /^i/i.test(literalOf(args[0]) ?? "i") ? args[2] : undefined;
}

/** The literals that a statement may put into a variable. */
function storedTexts(statement: Syntax.Statement): (string | undefined)[] {
  switch (statement.kind) {
    case "assign":
      return [literalOf(statement.value)];
    case "const":
      return statement.items.map(({ value }) => literalOf(value));
    case "call":
      return statement.args.map(literalOf);
    case "data":
      return statement.items.map(({ text }) => text);
    default:
      return [];
  }
}

export class DeviceReads {
  private opensKeyboard = false;
  private opensComputedName = false;
  private storesKeyboardName = false;

  survey(module: Syntax.ModuleSyntax): void {
    forEachStatement(module.body, (statement) => {
      const name = statement.kind === "builtin" ? nameOpenedToRead(statement) : undefined;
      if (name?.kind === "string") this.opensKeyboard ||= KEYBOARD_NAME.test(name.value);
      else if (name) this.opensComputedName = true;
      this.storesKeyboardName ||= storedTexts(statement).some((text) => KEYBOARD_NAME.test(text ?? ""));
    });
  }

  /** The form of a built-in that this program needs. */
  formOf(builtin: Builtin): Builtin {
    const mayWait = this.opensKeyboard || (this.opensComputedName && this.storesKeyboardName);
    return mayWait ? (builtin.forms.get("typed") ?? builtin) : builtin;
  }
}
