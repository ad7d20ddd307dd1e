// Reading a file does not wait, unless the program may have opened the keyboard as one.
import { type Builtin, indexOfParameter } from "../dialects/builtin.js";
import type * as Syntax from "../parse/syntax.js";
import { forEachStatement } from "../parse/walk.js";

const KEYBOARD_NAME = /^\s*(KYBD:|CON:?\s*$)/i;

const literalOf = (value: Syntax.Expression | undefined): string | undefined =>
  value?.kind === "string" ? value.value : undefined;

/** The name in an OPEN whose mode may be INPUT. */
function nameOpenedToRead({ builtin, args }: Syntax.BuiltinStatement): Syntax.Expression | undefined {
  const name = builtin.parameters.findIndex(({ role }) => role === "opened");
  if (name < 0) return undefined;
  const mode = args[indexOfParameter(builtin, "mode")];
  return /^i/i.test(mode?.kind === "word" ? mode.word : (literalOf(mode) ?? "i")) ? args[name] : undefined;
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
