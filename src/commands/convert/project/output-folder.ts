import fs from "node:fs";
import path from "node:path";
import { CommandError } from "../../shared/command-error.js";
import { realPathInside } from "../../shared/disk/disk-folder.js";
import { STATE_FOLDER } from "../../shared/disk/project-layout.js";
import { makeWhole } from "../../shared/disk/whole-file.js";
import { bytesOf, type Content, fingerprint } from "../../shared/fingerprint.js";

/** The project's folder. It gets only whole files, and a file that we did not write as it stands is kept. */
export class OutputFolder {
  readonly root: string;
  /** The fingerprint of each file as we wrote it. */
  readonly written: Map<string, string>;
  /** The user's files, edited or never ours, that this run would have replaced. */
  readonly kept = new Set<string>();
  /** Those that it did replace, under `--force`. */
  readonly overwritten = new Set<string>();
  readonly force: boolean;
  readonly #checkedFolders = new Set<string>();
  /** Those that this run made, whose files nobody has had time to edit. */
  readonly #newFolders = new Set<string>();

  constructor(root: string, written: Iterable<readonly [string, string]>, force: boolean) {
    this.root = root;
    this.written = new Map(written);
    this.force = force;
  }

  has(file: string): boolean {
    return fs.existsSync(path.join(this.root, file));
  }

  /** Nothing if there is no plain file of that name. */
  textOf(file: string): string | undefined {
    const target = path.join(this.root, file);
    return fs.lstatSync(target, { throwIfNoEntry: false })?.isFile()
      ? fs.readFileSync(target, "utf8")
      : undefined;
  }

  write(file: string, content: Content): void {
    const bytes = bytesOf(content);
    const wanted = fingerprint(bytes);
    if (wanted === this.written.get(file) && this.#newFolders.has(path.posix.dirname(file))) return;
    const found = this.#fingerprintOf(file);
    if (found !== wanted) {
      const isUsers = found !== undefined && found !== this.written.get(file);
      if (isUsers && !this.force) return void this.kept.add(file);
      this.replace(file, bytes);
      if (isUsers) this.overwritten.add(file);
    }
    this.written.set(file, wanted);
  }

  /** Writes a file that is ours alone, such as the manifest, without asking whether it was edited. */
  replace(file: string, content: Content): void {
    this.makeFolder(path.posix.dirname(file));
    makeWhole(path.join(this.root, file), (temporary) => fs.writeFileSync(temporary, content));
  }

  /** Removes a file without asking whether it was edited. */
  delete(file: string): void {
    this.makeFolder(path.posix.dirname(file));
    fs.rmSync(path.join(this.root, file), { force: true });
  }

  /** A new folder appears at once with all its files, which is also far quicker than a rename for each. */
  writeFolder(folder: string, files: ReadonlyMap<string, Content>): void {
    const target = path.join(this.root, folder);
    if (fs.lstatSync(target, { throwIfNoEntry: false })) {
      for (const [name, content] of files) this.write(`${folder}/${name}`, content);
      return;
    }
    this.makeFolder(path.posix.dirname(folder));
    makeWhole(target, (temporary) => {
      const subfolders = new Set([...files.keys()].map((name) => path.posix.dirname(name)));
      for (const name of subfolders) fs.mkdirSync(path.join(temporary, name), { recursive: true });
      for (const [name, content] of files) {
        const bytes = bytesOf(content);
        fs.writeFileSync(`${temporary}/${name}`, bytes);
        this.written.set(`${folder}/${name}`, fingerprint(bytes));
      }
    });
    this.#checkedFolders.add(folder);
    this.#newFolders.add(folder);
  }

  /** Whether a file is there just as we wrote it. */
  isUnedited(file: string): boolean {
    return this.written.has(file) && this.#fingerprintOf(file) === this.written.get(file);
  }

  wouldKeep(file: string): boolean {
    return !this.force && this.has(file) && !this.isUnedited(file);
  }

  /** Like `remove`, but under `--force` an edited file goes too, and is named as overwritten. */
  discard(file: string): void {
    if (this.force) this.write(file, "");
    this.remove(file);
  }

  /** Removes a file of ours unless it was edited, and its folder if that leaves it empty. */
  remove(file: string): void {
    if (!this.isUnedited(file)) return;
    const folder = path.posix.dirname(file);
    this.makeFolder(folder);
    fs.rmSync(path.join(this.root, file));
    this.written.delete(file);
    if (fs.readdirSync(path.join(this.root, folder)).length > 0) return;
    fs.rmdirSync(path.join(this.root, folder));
    this.#checkedFolders.delete(folder);
  }

  #fingerprintOf(file: string): string | undefined {
    const target = path.join(this.root, file);
    const stats = fs.lstatSync(target, { throwIfNoEntry: false });
    return stats && (stats.isFile() ? fingerprint(fs.readFileSync(target)) : "not a file");
  }

  makeFolder(folder: string): void {
    if (this.#checkedFolders.has(folder)) return;
    const target = path.join(this.root, folder);
    if (folder === ".") {
      // This marks the folder as a project, which the search for inputs then leaves alone.
      fs.mkdirSync(path.join(target, STATE_FOLDER), { recursive: true });
    } else {
      this.makeFolder(path.posix.dirname(folder));
      const stats = fs.lstatSync(target, { throwIfNoEntry: false });
      if (!stats) fs.mkdirSync(target);
      else if (stats.isSymbolicLink() && !realPathInside(fs.realpathSync.native(this.root), target)) {
        throw new CommandError(`${target} is a link that leads out of the project`);
      }
    }
    this.#checkedFolders.add(folder);
  }
}
