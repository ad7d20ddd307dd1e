import fs from "node:fs";
import path from "node:path";
import type { ProgramRecord, ReportEntry } from "./convert-types.js";
import { PUBLIC_FOLDER } from "./layout.js";
import { CONVERTER, MANIFEST, MANIFEST_VERSION, type Manifest, readManifest } from "./manifest.js";
import { Names, portableFileName, slug } from "./names.js";
import { OutputFolder } from "./output-folder.js";

/** A converted project: its folder, and what earlier runs put there. Sources are told apart by their origins. */
export class Project {
  readonly output: OutputFolder;
  readonly records: Map<string, ProgramRecord>;
  readonly entries: Map<string, ReportEntry>;
  readonly #programNames: Names;
  readonly #assetNames: Names;
  /** The origins whose source is gone, as after the project or its sources were moved, by the path as it was given. */
  #moved: Map<string, string> | undefined;

  constructor(root: string, force: boolean) {
    const { converter, written, programs, assets, entries } = readManifest(root);
    this.output = new OutputFolder(root, written, force);
    const isCurrent = converter === CONVERTER && !force;
    this.records = new Map(
      programs.map(([origin, record]) => [origin, isCurrent ? record : { ...record, fingerprint: "" }]),
    );
    this.entries = new Map(entries);
    this.#programNames = new Names(programs.map(([origin, { name }]) => [origin, name]));
    this.#assetNames = new Names(assets);
  }

  originOf(realFile: string): string {
    return path.relative(this.output.root, realFile).replaceAll(path.sep, "/");
  }

  /** The program's folder below `programs`. Of two with one name, the second gets its source folder's name too. */
  programName(origin: string, source: string): string {
    if (!this.#programNames.byOwner.has(origin)) this.#adoptMoved(origin, source);
    const { dir, name } = path.parse(path.resolve(this.output.root, origin));
    return this.#programNames.nameFor(origin, slug(name), slug(`${path.basename(dir)}-${name}`));
  }

  /** A name for the folder that a file comes from. */
  folderName(origin: string): string {
    const folder = path.dirname(path.resolve(this.output.root, origin));
    return this.#assetNames.nameFor(path.posix.dirname(origin), slug(path.basename(folder)));
  }

  /** Where an asset goes. Programs share the copies of the files of one source folder. */
  assetFile(origin: string): string {
    const name = portableFileName(path.posix.basename(origin));
    return this.#assetNames.nameFor(origin, `${PUBLIC_FOLDER}/files/${this.folderName(origin)}/${name}`);
  }

  saveManifest(): void {
    const manifest: Manifest = {
      version: MANIFEST_VERSION,
      converter: CONVERTER,
      written: [...this.output.written],
      programs: [...this.records],
      assets: [...this.#assetNames.byOwner],
      entries: [...this.entries],
    };
    this.output.replace(MANIFEST, JSON.stringify(manifest));
  }

  #adoptMoved(origin: string, source: string): void {
    this.#moved ??= new Map(
      [...this.records]
        .filter(([earlier]) => !fs.existsSync(path.resolve(this.output.root, earlier)))
        .map(([earlier, record]) => [record.source, earlier]),
    );
    const earlier = this.#moved.get(source);
    const record = earlier === undefined ? undefined : this.records.get(earlier);
    if (earlier === undefined || !record) return;
    for (const map of [this.records, this.entries, this.#programNames.byOwner]) map.delete(earlier);
    this.records.set(origin, record);
    this.#programNames.byOwner.set(origin, record.name);
  }
}
