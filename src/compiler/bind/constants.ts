import { isText } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type { Const } from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { convert, evaluate } from "./evaluate.js";
import { duplicateDefinition, typeMismatch } from "./refusals.js";

export function declareConstants(binder: Binder, { items }: Const): void {
  const { scope } = binder;
  for (const { name, value: syntax } of items) {
    const earlier = scope.constants.get(name.key);
    if (earlier) throw duplicateDefinition(name, "a CONST", earlier.span);
    const variable = scope.scalars.find(name)?.variable;
    if (variable) throw duplicateDefinition(name, "a variable", variable.span);
    const expression = binder.expression(syntax);
    const value = evaluate(expression);
    if (value === undefined) {
      const hint = "A CONST is made of literals, earlier CONSTs and operators, with no variable or function.";
      throw new Refusal("invalid-constant", "Invalid constant", hint);
    }
    const type = name.suffixed ? name.type : expression.type;
    if (isText(type) !== isText(expression.type)) {
      throw typeMismatch(isText(type) ? "a string" : "a number", expression.type);
    }
    const constant = { name: name.text, type, value: convert(value, type), expression, span: name.span };
    scope.constants.set(name.key, constant);
    scope.routine.constants.push(constant);
  }
}
