import type { Expression } from "../model/expressions.js";
import type { NumericType } from "../model/types.js";
import { Refusal } from "../parse/refusal.js";
import type * as Syntax from "../parse/syntax.js";
import type { Binder } from "./binder.js";
import { bindBuiltinCall } from "./builtins.js";
import { asGwArithmetic, asGwLiteral } from "./gw-numbers.js";
import { binary, integralType } from "./operators.js";
import { bindReference } from "./references.js";

export function bindExpression(binder: Binder, syntax: Syntax.Expression): Expression {
  switch (syntax.kind) {
    case "reference":
      return bindReference(binder, syntax);
    case "number":
      return binder.isListing ? asGwLiteral(syntax) : syntax;
    case "string":
    case "word":
      return syntax;
    case "binary": {
      const left = bindExpression(binder, syntax.left);
      const operation = binary(left, syntax.operator, bindExpression(binder, syntax.right));
      return binder.isListing ? asGwArithmetic(operation) : operation;
    }
    case "builtin":
      return bindBuiltinCall(binder, syntax);
    case "parentheses":
      return bindExpression(binder, syntax.operand);
    case "unary": {
      const { operator } = syntax;
      const operand = binder.number(syntax.operand);
      const type = operator === "-" ? (operand.type as NumericType) : integralType(operand.type);
      return { kind: "unary", type, operator, operand };
    }
    case "byValue":
      throw new Refusal(
        "syntax-error",
        "Syntax error",
        "BYVAL can stand only before a procedure's argument.",
      );
  }
}
