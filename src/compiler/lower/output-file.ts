import * as ts from "../ts-tree/builders.js";
import type { Expression, Import } from "../ts-tree/nodes.js";

/** For each name, whether it is only used as a type. */
type ImportList = Map<string, boolean>;

export function importOf(from: string, names: ImportList): Import {
  const listed = [...names.keys()].map((name) => ({
    name,
    typeOnly: names.get(name)!,
    key: name.toLowerCase(),
  }));
  return { kind: "import", from, names: listed.sort((a, b) => (a.key < b.key ? -1 : 1)) };
}

/** One file of the output, which keeps track of what its code imports. */
export class OutputModule {
  readonly fromRuntime: ImportList = new Map();
  usesData = false;
  private readonly fromSiblings = new Map<OutputModule, ImportList>();

  /** The name has no extension. */
  constructor(readonly name: string) {}

  runtime(name: string): Expression {
    this.fromRuntime.set(name, false);
    return ts.id(name);
  }

  runtimeType(name: string): string {
    if (!this.fromRuntime.has(name)) this.fromRuntime.set(name, true);
    return name;
  }

  /** The module's DATA table. */
  data(): Expression {
    this.usesData = true;
    return ts.id("data");
  }

  /** Something that this or another file of the program declares. */
  use(home: OutputModule, name: string, typeOnly = false): string {
    if (home === this) return name;
    const names = this.fromSiblings.get(home) ?? new Map<string, boolean>();
    this.fromSiblings.set(home, names.set(name, typeOnly));
    return name;
  }

  imports(runtimePath: string): Import[] {
    const siblings = [...this.fromSiblings].map(([{ name }, names]) => importOf(`./${name}.js`, names));
    return [importOf(runtimePath, this.fromRuntime), ...siblings];
  }
}
