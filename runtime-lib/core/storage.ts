// What a host supplies for drive C:. A path is a list of names joined by "/", and the root is "". The drive asks
// only for paths made of names that `list` gave, or of valid DOS names: never "..", a backslash or a drive.

export interface StoredEntry {
  readonly name: string;
  readonly isFolder: boolean;
  /** In bytes; 0 for a folder. */
  readonly size: number;
}

/** A tree of files that can be read. It leaves out whatever would lead outside it, such as a symbolic link. */
export interface FileSource {
  /** What lies directly in a folder; nothing if there is no such folder. */
  list(folder: string): readonly StoredEntry[];
  /** A file's bytes, which the drive never changes; undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
}

/** Where everything that a program writes is kept. A method that fails throws, and BASIC gets a disk error. */
export interface SaveStore extends FileSource {
  /** Replaces a file, whole or not at all, making the folders above it. The store may keep `bytes`. */
  write(path: string, bytes: Uint8Array): void;
  /** Adds to the end of a file. Where this is missing or gives false, the file is written whole instead. */
  append?(path: string, bytes: Uint8Array): boolean;
  /** Makes a folder and those above it. */
  makeFolder(path: string): void;
  /** Removes a file or an empty folder, if it is there. */
  remove(path: string): void;
}

export interface DiskStorage {
  /** The program's own folder. */
  readonly originals: FileSource;
  /** Laid over the originals. */
  readonly saves: SaveStore;
}

function split(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
}

/** Files held in memory, for either side of a {@link DiskStorage}. */
export class MemoryStore implements SaveStore {
  /** Each folder's contents by name; a folder inside it has no bytes. */
  private readonly folders = new Map<string, Map<string, Uint8Array | undefined>>([["", new Map()]]);

  /** The larger arrays that appended files are the start of. */
  private readonly rooms = new WeakMap<Uint8Array, Uint8Array>();

  constructor(files: Iterable<readonly [path: string, bytes: Uint8Array]> = []) {
    for (const [path, bytes] of files) this.put(path, bytes);
  }

  list(folder: string): StoredEntry[] {
    const contents = [...(this.folders.get(folder) ?? [])];
    return contents.map(([name, bytes]) => ({ name, isFolder: !bytes, size: bytes?.length ?? 0 }));
  }

  read(path: string): Uint8Array | undefined {
    return this.bytesAt(path);
  }

  write(path: string, bytes: Uint8Array): void {
    this.put(path, bytes);
  }

  append(path: string, bytes: Uint8Array): boolean {
    const old = this.bytesAt(path);
    if (!old) return false;
    const size = old.length;
    let room = this.rooms.get(old);
    if (!room || room.length < size + bytes.length)
      (room = new Uint8Array((size + bytes.length) * 2)).set(old);
    room.set(bytes, size);
    const longer = room.subarray(0, size + bytes.length);
    // Another file may have been given the old bytes, and must not grow into the same room.
    this.rooms.delete(old);
    this.rooms.set(longer, room);
    this.put(path, longer);
    return true;
  }

  makeFolder(path: string): void {
    if (!this.folders.has(path)) this.put(path, undefined);
  }

  remove(path: string): void {
    const [folder, name] = split(path);
    this.folders.get(folder)?.delete(name);
    this.folders.delete(path);
  }

  private bytesAt(path: string): Uint8Array | undefined {
    const [folder, name] = split(path);
    return this.folders.get(folder)?.get(name);
  }

  private put(path: string, bytes: Uint8Array | undefined): void {
    const [folder, name] = split(path);
    if (!this.folders.has(folder)) this.put(folder, undefined);
    this.folders.get(folder)?.set(name, bytes);
    if (!bytes) this.folders.set(path, new Map());
  }
}
