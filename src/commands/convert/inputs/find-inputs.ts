import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { DiagnosticCode } from "../../../compiler/diagnostic.js";
import { fileDiagnostic } from "../../../workspace/diagnostics.js";
import type { ReportEntry } from "../../../workspace/report.js";
import type { Unpacked, UnzipOptions } from "../../../workspace/zip/unzip.js";
import type { DiskFolders } from "../../shared/disk/disk-folder.js";
import { hostPath } from "../../shared/disk/host-path.js";

/** GW-BASIC's users gave .ASC to programs that they saved as text. */
const PROGRAM_FILE = /\.(bas|asc|mak)$/i;
const ARCHIVE = /\.zip$/i;
const DEEPEST_ARCHIVE = 3;

/** A file that may be a program. */
export interface Input {
  /** Where to read it, as an absolute path. What comes from a zip archive lies in a temporary folder. */
  readonly file: string;
  /** Its path as given, or as found below a given folder or archive. */
  readonly source: string;
  /** Whether the command line names this very file. */
  readonly named: boolean;
}

/** How deep inside archives a file lies, and what those have unpacked. */
interface Nesting {
  readonly depth: number;
  readonly unpacked: Unpacked;
}

/** Finds the programs among the command's files, folders and archives. */
export class InputFinder {
  readonly inputs: Input[] = [];
  /** What could not even be opened. */
  readonly refused: ReportEntry[] = [];
  readonly #folders: DiskFolders;
  readonly #options: Omit<UnzipOptions, "unpacked">;
  /** The archive that each temporary folder stands for. */
  readonly #archives = new Map<string, string>();
  #scratch: string | undefined;

  constructor(folders: DiskFolders, options: Omit<UnzipOptions, "unpacked">) {
    this.#options = options;
    this.#folders = folders;
  }

  async add(source: string): Promise<void> {
    const file = path.resolve(source);
    const stats = fs.existsSync(hostPath(file)) ? fs.statSync(hostPath(file)) : undefined;
    if (!stats) this.#refuse(source, "not-found", "does not exist");
    else if (stats.isDirectory()) await this.#addFolder(file, source);
    else if (!stats.isFile()) this.#refuse(source, "unreadable", "is neither a file nor a folder");
    else if (ARCHIVE.test(file)) await this.#addArchive(file, source);
    else this.inputs.push({ file, source, named: true });
  }

  /** Where a file really comes from: a file of an archive is named as if the archive were a folder. */
  originOf(file: string): string {
    if (this.#scratch === undefined || !file.startsWith(this.#scratch)) return file;
    const [, folder, ...rest] = file.slice(this.#scratch.length).split(path.sep);
    return path.join(this.#archives.get(folder)!, ...rest);
  }

  [Symbol.dispose](): void {
    if (this.#scratch !== undefined) fs.rmSync(this.#scratch, { recursive: true, force: true });
  }

  async #addFolder(folder: string, source: string, nesting?: Nesting): Promise<void> {
    const names = this.#folders.walk(folder, (name, error) =>
      this.#refuse(path.join(source, name), "unreadable", `cannot be listed: ${error.message}`),
    );
    for (const name of names.sort()) {
      const [file, found] = [path.join(folder, name), path.join(source, name)];
      if (PROGRAM_FILE.test(name)) this.inputs.push({ file, source: found, named: false });
      else if (ARCHIVE.test(name)) await this.#addArchive(file, found, nesting);
    }
  }

  async #addArchive(file: string, source: string, outer?: Nesting): Promise<void> {
    const { depth, unpacked } = outer ?? { depth: 0, unpacked: { bytes: 0, entries: 0 } };
    if (depth === DEEPEST_ARCHIVE)
      return this.#refuse(source, "archive", `lies inside ${depth} other archives`);
    const { unpackArchive } = await import("./unpack.js");
    this.#scratch ??= fs.mkdtempSync(path.join(os.tmpdir(), "qb2ts-"));
    const folder = path.join(this.#scratch, String(this.#archives.size));
    this.#archives.set(path.basename(folder), this.originOf(file));
    fs.mkdirSync(folder);
    for (const { entry, problem } of await unpackArchive(file, folder, { ...this.#options, unpacked })) {
      this.#refuse(entry === "" ? source : source + path.sep + entry, "archive", problem);
    }
    await this.#addFolder(folder, source, { depth: depth + 1, unpacked });
  }

  #refuse(source: string, code: DiagnosticCode, problem: string): void {
    const name = path.basename(source);
    const diagnostics = [fileDiagnostic(name, "error", code, `${name} ${problem}`)];
    this.refused.push({ source, status: "failed", files: [], diagnostics });
  }
}
