import { indexOfParameter, type NameRole } from "../dialects/builtin.js";
import type { BuiltinUse } from "../model/accesses.js";
import { constantText } from "../model/constant-value.js";

/** The argument of a built-in that names something on the disk. */
export interface NameArgument {
  readonly index: number;
  readonly role: NameRole;
  /** `needs`: it fails without the file. `opens`: it takes the file if it is there, and else makes it. */
  readonly access: "needs" | "opens" | "makes";
}

export function nameArgumentOf({ builtin, args }: BuiltinUse): NameArgument | undefined {
  for (const [index, { role }] of builtin.parameters.entries()) {
    if (!role || role === "address") continue;
    if (role !== "opened") return { index, role, access: role === "saved" ? "makes" : "needs" };
    const mode = args[indexOfParameter(builtin, "mode")];
    const letter = (mode?.kind === "word" ? mode.word : constantText(mode))?.[0]?.toLowerCase();
    return { index, role, access: letter === "i" ? "needs" : letter === "o" ? "makes" : "opens" };
  }
  return undefined;
}
