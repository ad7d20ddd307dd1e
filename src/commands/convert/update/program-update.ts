import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import type { DiskFolders } from "../../shared/disk/disk-folder.js";
import { programFolder, STATE_FOLDER } from "../../shared/disk/project-layout.js";
import { type Content, fingerprint } from "../../shared/fingerprint.js";
import { conflictLines, importedModules, isModule, plainText } from "../merge/module-text.js";
import type { Modules } from "../merge/version.js";
import type { OutputFolder } from "../project/output-folder.js";
import type { Job } from "../translate/job.js";
import { standInBase } from "./stand-in-base.js";
import { baseFileOf, readStored, storedText } from "./stored.js";
import { changeTogether, undoUnfinished } from "./transaction.js";

/** What became of a program that the user has edited. */
export interface MergeOutcome {
  readonly folder: string;
  /** Where the user's modules were copied, if any of them changed. */
  readonly backup?: string;
  /** Whether its code is that of 0.1.0, which kept no base. */
  readonly isOlder?: boolean;
  /** As `FILE:LINE`. */
  readonly conflicts: readonly string[];
  /** Why the program was left as it is. */
  readonly refusal?: string;
}

/** Puts one translation in place of the last, whatever the user has made of that. */
export class ProgramUpdate {
  readonly #output: OutputFolder;
  readonly #job: Job;
  readonly #folder: string;
  readonly #files: ReadonlyMap<string, Content>;
  readonly #next: Modules;
  readonly #base: Modules | undefined;
  /** The modules that the last run generated. */
  readonly #earlier: readonly string[];
  readonly #present: Modules;

  constructor(output: OutputFolder, job: Job, files: ReadonlyMap<string, Content>) {
    [this.#output, this.#job, this.#files] = [output, job, files];
    const folder = (this.#folder = programFolder(job.name));
    this.#next = new Map(
      [...files].flatMap(([name, text]) => (isModule(name) ? [[name, String(text)]] : [])),
    );
    undoUnfinished(output, job.name);
    const exists = output.has(folder);
    this.#base = exists
      ? readStored(output, baseFileOf(job.name), (text) => typeof text === "string")
      : undefined;
    this.#present = exists ? this.#readModules() : new Map();
    this.#earlier = this.#base
      ? [...this.#base.keys()]
      : [...this.#present.keys()].filter((name) => output.written.has(`${folder}/${name}`));
    // The manifest is saved last, so after a kill it is behind.
    for (const [name, text] of this.#base ?? []) output.written.set(`${folder}/${name}`, fingerprint(text));
  }

  get needsMerge(): boolean {
    if (this.#output.force || this.#earlier.length === 0) return false;
    if (this.#unreadable() !== undefined) return true;
    return this.#present.keys().some((name) => !this.#output.isUnedited(`${this.#folder}/${name}`));
  }

  /** Writes the translation as it is. `extra` goes into the folder with it. */
  write(extra: readonly (readonly [string, Content])[]): void {
    const [output, folder] = [this.#output, this.#folder];
    if (this.#earlier.length === 0) {
      output.writeFolder(folder, new Map([...this.#files, ...extra]));
      const isOurs = this.#next.keys().every((name) => !output.kept.has(`${folder}/${name}`));
      if (isOurs) output.replace(baseFileOf(this.#job.name), storedText(this.#next));
      return;
    }
    const replaced = [...new Set([...this.#earlier, ...this.#next.keys()])];
    const edited = replaced.filter(
      (name) => this.#present.has(name) && !output.isUnedited(`${folder}/${name}`),
    );
    if (edited.length > 0) this.#backUp();
    for (const name of edited) output.overwritten.add(`${folder}/${name}`);
    this.#commit(this.#next, replaced);
    output.writeFolder(folder, new Map(extra));
  }

  /** `isBasicUnchanged` tells whether the last run read the same BASIC. */
  async merge(folders: DiskFolders, isBasicUnchanged: boolean): Promise<MergeOutcome> {
    const [folder, isOlder] = [this.#folder, !this.#base];
    const refuse = (refusal: string): MergeOutcome => ({
      folder,
      isOlder,
      conflicts: this.#conflictsIn(this.#present),
      refusal,
    });
    if (this.#conflictsIn(this.#present).length > 0) return refuse("it still has conflict markers");
    const unreadable = this.#unreadable();
    if (unreadable !== undefined) return refuse(`${unreadable} is not a plain file of UTF-8 text`);
    const base = this.#base ?? standInBase(this.#output, folders, this.#job, this.#earlier, isBasicUnchanged);
    if (!base)
      return refuse("neither the text that you edited nor its source maps are there to compare with");
    const user = this.#withNeededModules(base);
    const isSame = (name: string): boolean =>
      plainText(base.get(name) ?? "") === plainText(this.#next.get(name) ?? "");
    let merged = user;
    if (![...base.keys(), ...this.#next.keys()].every(isSame)) {
      const { mergeModules, UnreadableModule } = await import("../merge/merge-modules.js");
      try {
        merged = await mergeModules(
          { base, user, next: this.#next },
          JSON.parse(this.#job.prettierConfig ?? "{}"),
        );
      } catch (error) {
        if (error instanceof UnreadableModule) return refuse(error.message);
        throw error;
      }
      if (storedText(this.#readModules()) !== storedText(this.#present))
        return refuse("it was saved during the merge");
    }
    // These may be conflicts with the older style alone, which must not break a working program.
    if (isOlder && this.#conflictsIn(merged).length > 0)
      return refuse(
        "the changes do not fit the code that 0.1.0 wrote. Use --force, and carry your edits over from its backup",
      );
    const texts = new Map(merged.entries().map(([name, text]) => [name, this.#asSaved(name, text)]));
    const hasChanged = this.#present.entries().some(([name, text]) => texts.get(name) !== text);
    const backup = hasChanged ? this.#backUp() : undefined;
    this.#commit(texts, [...this.#present.keys(), ...this.#earlier]);
    return { folder, isOlder, backup, conflicts: this.#conflictsIn(texts) };
  }

  /** A module that writing would damage: a link, or text in another encoding. */
  #unreadable(): string | undefined {
    return [...this.#earlier, ...this.#next.keys(), ...this.#present.keys()].find((name) =>
      this.#present.has(name) ? !isUtf8(this.#bytesOf(name)) : this.#output.has(`${this.#folder}/${name}`),
    );
  }

  #bytesOf(name: string): Buffer {
    return fs.readFileSync(path.join(this.#output.root, this.#folder, name));
  }

  #readModules(): Modules {
    const root = path.join(this.#output.root, this.#folder);
    const names = fs.globSync("**/*.ts", { cwd: root, exclude: ["**/node_modules"] });
    return new Map(
      names.sort().flatMap((found) => {
        const name = found.replaceAll(path.sep, "/");
        const text = isModule(name) ? this.#output.textOf(`${this.#folder}/${name}`) : undefined;
        return text === undefined ? [] : [[name, text]];
      }),
    );
  }

  /** A module that is missing though the page or another imports it was not edited away, and comes back. */
  #withNeededModules(base: Modules): Modules {
    const [main] = base.keys();
    const user = new Map([[main, base.get(main)!], ...this.#present]);
    for (const [importer, text] of user)
      for (const name of importedModules(importer, text))
        if (!user.has(name) && base.has(name)) user.set(name, base.get(name)!);
    return user;
  }

  /** Only the generated text links to a source map. Any other has the line ends that the user's has. */
  #asSaved(name: string, text: string): string {
    const present = this.#present.get(name);
    if (text === this.#next.get(name)) return text;
    if (text === present) return text.replaceAll(/^\/\/# sourceMappingURL=.*\r?\n?/gm, "");
    const model = present ?? this.#present.values().next().value;
    return plainText(text).replaceAll("\n", model?.includes("\r\n") ? "\r\n" : "\n");
  }

  #conflictsIn(modules: Modules): string[] {
    return [...modules].flatMap(([name, text]) =>
      conflictLines(text).map((line) => `${this.#folder}/${name}:${line}`),
    );
  }

  #backUp(): string {
    const folderOf = (number: number): string => `${STATE_FOLDER}/backup/${this.#job.name}/${number}`;
    let number = 1;
    while (this.#output.has(folderOf(number))) number++;
    for (const name of this.#present.keys())
      this.#output.replace(`${folderOf(number)}/${name}`, this.#bytesOf(name));
    return folderOf(number);
  }

  /** Gives the program these modules in place of `replaced`, and makes the translation the base. */
  #commit(modules: Modules, replaced: readonly string[]): void {
    const [output, folder] = [this.#output, this.#folder];
    const wanted = new Map<string, string | undefined>();
    for (const name of new Set([...modules.keys(), ...replaced])) {
      const [file, text] = [`${folder}/${name}`, modules.get(name)];
      const isGenerated = text !== undefined && text === this.#next.get(name);
      wanted.set(file, text);
      if (isGenerated || this.#earlier.includes(name))
        wanted.set(`${file}.map`, isGenerated ? String(this.#files.get(`${name}.map`)) : undefined);
    }
    wanted.set(baseFileOf(this.#job.name), storedText(this.#next));
    changeTogether(output, this.#job.name, wanted);
    for (const file of wanted.keys()) output.written.delete(file);
    for (const [name, content] of this.#files) {
      const file = `${folder}/${name}`;
      if (isModule(name.replace(/\.map$/, ""))) output.written.set(file, fingerprint(content));
      else output.write(file, content);
    }
  }

  /** The program's files as they now lie in its folder, the main module first. */
  outputs(): string[] {
    const names = new Set([...this.#files.keys(), ...this.#readModules().keys()]);
    return [...names].filter((name) => this.#output.has(`${this.#folder}/${name}`));
  }
}
