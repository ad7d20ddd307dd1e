import path from "node:path";
import { compileFunction } from "node:vm";
import * as runtime from "../../../../runtime-lib/index.js";
import type { Program } from "../../../../runtime-lib/core/host.js";
import { framesOf } from "../../../../runtime-lib/hosts/failure.js";
import type { Mapping, OutputFile } from "../../../compiler/transpile-types.js";

/** Evaluates programs that were transpiled to `script`, and remembers where their statements came from. */
export class ScriptLoader {
  /** By the names that stack traces show. A BASIC file is named relative to the first program's folder. */
  readonly #places = new Map<string, readonly Mapping[]>();
  readonly #library: object;

  /** `library` is what the programs import as the runtime. */
  constructor(library: object = runtime) {
    this.#library = library;
  }

  /** `folder` is where the program lies, relative to the first one. */
  load(files: readonly OutputFile[], folder = "."): Program {
    const modules = new Map<string, Partial<Program>>();

    const require = (specifier: string): unknown => {
      const file = files.find(({ name }) => `./${name}` === specifier);
      return file ? evaluate(file) : this.#library;
    };

    const evaluate = ({ name, text, mappings }: OutputFile): Partial<Program> => {
      if (!modules.has(name)) {
        modules.set(name, {});
        const moved = (place: Mapping): Mapping => ({
          ...place,
          sourceFile: path.posix.join(folder, place.sourceFile),
        });
        const filename = `basic-${this.#places.size}.js`;
        this.#places.set(filename, folder === "." ? mappings : mappings.map(moved));
        compileFunction(text, ["require", "exports"], { filename })(require, modules.get(name));
      }
      return modules.get(name)!;
    };

    // Evaluating sizes the static arrays, which may raise an error: that must happen inside the run.
    return { main: () => evaluate(files[0]).main!(), reset: () => evaluate(files[0]).reset?.() };
  }

  /** The innermost statement of these programs on an error's stack. */
  placeOf(error: Error): Mapping | undefined {
    for (const { script, line, column } of framesOf(error)) {
      const place = this.#places
        .get(script)
        ?.findLast((start) => (start.line - line || start.column - column) <= 0);
      if (place) return place;
    }
    return undefined;
  }
}
