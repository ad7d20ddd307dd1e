import { constantNumber } from "../../model/constant-value.js";
import type { Alias } from "../../model/places.js";
import * as ts from "../../ts-tree/builders.js";
import type * as Ts from "../../ts-tree/nodes.js";
import type { Context } from "../context.js";
import { aliasOf, readLocation } from "../expressions/locations.js";
import { capitalised } from "../names/spelling.js";

/** Names it `enemy` for `enemies`, if that is free; else `blockAtI`. The first of `players` is `player1`. */
export function lowerAlias(cx: Context, { element }: Alias): Ts.Statement[] {
  if (aliasOf(cx, element)) return [];
  const array = cx.names.of(element.variable);
  const singular = array.replace(/ies$/, "y").replace(/(?<=\w{2}[^siu])s$/, "");
  const position = element.subscripts.map((subscript) =>
    subscript.kind === "variable"
      ? capitalised(cx.names.of(subscript.variable))
      : subscript.kind === "constant"
        ? capitalised(subscript.constant.name.toLowerCase().replace(/\W/g, ""))
        : String(Math.abs(Math.round(constantNumber(subscript) ?? 0))),
  );
  const isFixed = element.subscripts.every(({ kind }) => kind !== "variable");
  const isFree = singular !== array && !cx.temporaries.has(singular);
  const name = cx.temporary(
    isFixed ? singular + position.join("_") : isFree ? singular : `${array}At${position.join("")}`,
  );
  const declaration = ts.constant(name, readLocation(cx, element));
  cx.aliases.push({ element, name });
  return [declaration];
}
