import type { Folder } from "./folder.js";

const depthOf = (path: string): number => path.split("/").length;

/** A folder over files in memory, by their paths. As on disk, hidden files are not listed. */
export function memoryFolder(files: ReadonlyMap<string, Uint8Array>, prefix = ""): Folder {
  const names = files
    .keys()
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length))
    .filter((path) => !/(^|\/)\./.test(path))
    .toArray()
    .sort()
    .sort((a, b) => depthOf(a) - depthOf(b));
  const top = names.filter((path) => depthOf(path) === 1);
  return {
    list: () => names,
    listTop: () => top,
    read(path, most) {
      const bytes = files.get(prefix + path);
      if (!bytes) throw new Error(`${prefix}${path} does not exist`);
      return bytes.subarray(0, most);
    },
    sizeOf: (path) => files.get(prefix + path)?.length ?? Infinity,
    subfolder: (path) => memoryFolder(files, prefix + path),
    describe: (path) => prefix + path,
  };
}
