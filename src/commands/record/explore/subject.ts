import path from "node:path";
import type { Program } from "../../../../runtime-lib/core/host.js";
import * as runtime from "../../../../runtime-lib/index.js";
import type { Diagnostic, Span } from "../../../compiler/diagnostic.js";
import { findStarted } from "../../../workspace/chains.js";
import type { Folder } from "../../../workspace/folder.js";
import { type LoadedProgram, refusalsOf } from "../../../workspace/program.js";
import type { Settings } from "../../../workspace/settings.js";
import { Workspace } from "../../../workspace/workspace.js";
import { ScriptLoader } from "../../run/headless/script-loader.js";
import { Dictionary } from "./dictionary.js";
import { addProbes } from "./probes.js";
import { Tracer } from "./tracer.js";

/** The program that is explored and those that it starts, translated with probes. */
export class Subject {
  readonly name: string;
  readonly tracer = new Tracer();
  readonly dictionary = new Dictionary();
  /** By the numbers that the tracer knows them by. Files are named from the first program's folder. */
  readonly statements: Span[] = [];
  readonly workspace: Workspace;
  readonly settings: Settings;
  /** Why it cannot be started. */
  readonly refusals: readonly Diagnostic[];
  readonly program: Program;
  /** It calls interrupts or machine code, which is how the mouse is read. */
  mayReadMouse = false;
  readonly #folder: Folder;
  readonly #loader = new ScriptLoader({ ...runtime, ...this.tracer.probes, ...this.tracer.questions });
  readonly #numbers = new Map<string, number>();
  readonly #started = new Map<string, Program | undefined>();
  /** The folder of the program that is being translated. */
  #place = ".";

  constructor(folder: Folder, name: string, given: Settings) {
    [this.#folder, this.name] = [folder, name];
    this.workspace = new Workspace(folder, given, {
      language: "script",
      // What nothing uses is still a part of the program that was not reached.
      unused: "keep",
      beforePrinting: (module) => {
        this.dictionary.add(module);
        addProbes(module, (span) => this.#numberOf(span));
      },
    });
    const first = this.workspace.main(name);
    [this.settings, this.refusals, this.program] = [first.settings, refusalsOf(first), this.#load(first)];
  }

  /** For CHAIN and RUN. */
  readonly loadProgram = async (dosPath: string): Promise<Program | undefined> => {
    const name = findStarted(this.#folder, dosPath);
    if (name === undefined) return undefined;
    return this.#started.getOrInsertComputed(name, () => {
      this.#place = path.posix.dirname(name);
      const started = this.workspace.started(name);
      return refusalsOf(started).length > 0 ? undefined : this.#load(started);
    });
  };

  #load({ files, reach: { features } }: LoadedProgram): Program {
    this.mayReadMouse ||= features.includes("interrupts") || features.includes("machine code");
    this.tracer.makeRoom(this.statements.length);
    return this.#loader.load(files, this.#place);
  }

  #numberOf(span: Span): number {
    const file = path.posix.join(this.#place, span.file);
    const key = `${span.line}:${span.column}:${file}`;
    return this.#numbers.getOrInsertComputed(key, () => this.statements.push({ ...span, file }) - 1);
  }
}
