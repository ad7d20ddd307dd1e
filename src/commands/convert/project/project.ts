import path from "node:path";
import { UniqueNames, portableFileName, slug } from "../../../compiler/modules/portable-names.js";
import type { ReportEntry } from "../../../workspace/report.js";
import { DATA_FOLDER, REPORT } from "../../shared/disk/project-layout.js";
import { fingerprint } from "../../shared/fingerprint.js";
import type { Input } from "../inputs/find-inputs.js";
import { outdated } from "../translate/job-fingerprint.js";
import {
  CONVERTER,
  MANIFEST,
  type Manifest,
  MANIFEST_VERSION,
  type ProgramRecord,
  readManifest,
} from "./manifest.js";
import { MovedPrograms, placeOf } from "./moved.js";
import { OutputFolder } from "./output-folder.js";
import { parseReport } from "./report-file.js";
import { newSaveName, saveNamesOf } from "./save-names.js";

/** A converted project: its folder, and what earlier runs put there. Sources are told apart by their origins. */
export class Project {
  readonly output: OutputFolder;
  readonly records: Map<string, ProgramRecord>;
  readonly entries: Map<string, ReportEntry>;
  /** The entries of inputs that gave no record. An origin may have both, if its source has gone. */
  readonly refused: Map<string, ReportEntry>;
  readonly #programNames: UniqueNames;
  readonly #assetNames: UniqueNames;
  readonly #saveNames: Map<string, string>;
  readonly #moved: MovedPrograms;

  constructor(root: string, force: boolean) {
    const manifest = readManifest(root);
    const { converter, written, programs, assets, entries, refused } = manifest;
    this.output = new OutputFolder(root, written, force);
    const isCurrent = converter === CONVERTER && !force;
    this.records = new Map(
      programs.map(([origin, record]) => [
        origin,
        isCurrent ? record : { ...record, fingerprint: outdated(record.fingerprint) },
      ]),
    );
    this.entries = new Map(entries);
    this.refused = new Map(refused);
    this.#programNames = new UniqueNames(programs.map(([origin, { name }]) => [origin, name]));
    this.#assetNames = new UniqueNames(assets);
    this.#saveNames = saveNamesOf(manifest, this.output);
    this.#moved = new MovedPrograms(root, this.records);
    if (!this.output.written.has(REPORT)) this.#adoptReport();
  }

  originOf(realFile: string): string {
    return path.relative(this.output.root, realFile).replaceAll(path.sep, "/");
  }

  /** The program's folder below `programs`. Of two with one name, the second gets its source folder's name too. */
  programName(origin: string, input: Input): string {
    if (!this.#programNames.byOwner.has(origin)) this.#adoptMoved(origin, input);
    const { dir, name } = path.parse(path.resolve(this.output.root, origin));
    return this.#programNames.nameFor(origin, slug(name), slug(`${path.basename(dir)}-${name}`));
  }

  /** What browsers keep a program's saves under. */
  saveName(origin: string): string {
    const folder = path.posix.dirname(origin);
    if (!this.#saveNames.has(folder)) this.#saveNames.set(folder, newSaveName(this.output.root, folder));
    return this.#saveNames.get(folder)!;
  }

  /** Where an asset goes. Programs share the copies of the files of one source folder. */
  assetFile(origin: string): string {
    const name = portableFileName(path.posix.basename(origin));
    return this.#assetNames.nameFor(origin, `${DATA_FOLDER}/${this.#folderName(origin)}/${name}`);
  }

  /** A report alone, as of a file that is no program, needs no manifest. */
  saveManifest(): void {
    if (this.output.written.keys().every((file) => file === REPORT)) return;
    const manifest: Manifest = {
      version: MANIFEST_VERSION,
      converter: CONVERTER,
      written: [...this.output.written],
      programs: [...this.records],
      assets: [...this.#assetNames.byOwner],
      entries: [...this.entries],
      refused: [...this.refused],
      saveNames: [...this.#saveNames],
    };
    this.output.replace(MANIFEST, JSON.stringify(manifest));
  }

  /** A name for the folder that a file comes from. */
  #folderName(origin: string): string {
    const folder = path.dirname(path.resolve(this.output.root, origin));
    return this.#assetNames.nameFor(path.posix.dirname(origin), slug(path.basename(folder)));
  }

  /** A report that no manifest lists is known by its form. It may hold failures that nothing else does. */
  #adoptReport(): void {
    const text = this.output.textOf(REPORT) ?? "";
    const entries = parseReport(text);
    if (!entries) return;
    this.output.written.set(REPORT, fingerprint(text));
    const known = new Set(this.entries.values().map(({ source }) => source));
    for (const entry of entries) {
      if (entry.files.length === 0 && !known.has(entry.source))
        this.refused.set(this.originOf(entry.source), entry);
    }
  }

  #adoptMoved(origin: string, input: Input): void {
    const earlier = this.#moved.earlierOrigin(origin, input);
    if (earlier === undefined) return;
    const record = { ...this.records.get(earlier)!, place: placeOf(this.output.root, origin) };
    for (const map of [this.records, this.entries, this.#programNames.byOwner]) map.delete(earlier);
    this.records.set(origin, record);
    this.#programNames.byOwner.set(origin, record.name);
    const saveName = this.#saveNames.get(path.posix.dirname(earlier));
    if (saveName !== undefined && !this.#saveNames.has(path.posix.dirname(origin)))
      this.#saveNames.set(path.posix.dirname(origin), saveName);
  }
}
