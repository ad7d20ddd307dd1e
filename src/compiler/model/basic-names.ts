// How BASIC spells the program's things, for messages and for the keys of settings.
import type { Variable } from "./symbols.js";
import { isRecord, isText, type Type } from "./types.js";

const SIGILS = { integer: "%", long: "&", single: "!", double: "#", string: "$" } as const;

export const sigilOf = (type: Type): string => (isRecord(type) ? "" : SIGILS[isText(type) ? "string" : type]);

/** With its type's suffix, however it was declared: `a%`, `names$()`. */
export const basicNameOf = ({ name, type, array }: Variable): string =>
  name + sigilOf(type) + (array ? "()" : "");
