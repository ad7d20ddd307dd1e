import type { Alias } from "../../model/places.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { readLocation } from "../expressions/locations.js";
import { capitalised } from "../names/spelling.js";

/** Names it `enemy` for `enemies`, if that is free; else `blockAtI`. */
export function lowerAlias(cx: Context, { element }: Alias): Ts.Statement {
  const array = cx.names.of(element.variable);
  const singular = array.replace(/ies$/, "y").replace(/(?<=\w{2}[^siu])s$/, "");
  const position = element.subscripts.map((subscript) =>
    subscript.kind === "variable" ? capitalised(cx.names.of(subscript.variable)) : "",
  );
  const isFree = singular !== array && !cx.temporaries.has(singular);
  const name = cx.temporary(isFree ? singular : `${array}At${position.join("")}`);
  const declaration = ts.constant(name, readLocation(cx, element));
  cx.aliases.push({ element, name });
  return declaration;
}
