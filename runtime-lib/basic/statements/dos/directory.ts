// DIR, laid out as by DOS 5 and 6.0, since programs read its output by column.
import { compare, lcase } from "../../values/strings.js";
import { splitName } from "../../../pc/disk/dos-names.js";
import { disk, type Listed, listingOf, pathOf, placeOf } from "../../../pc/disk/drive.js";
import type { Entry } from "../../../pc/disk/overlay.js";
import { host } from "../../../core/host.js";

type Order = (a: Listed, b: Listed) => number;

const ORDERS: Readonly<Partial<Record<string, Order>>> = {
  N: (a, b) => compare(a.name, b.name),
  E: (a, b) => compare(splitName(a.name)[1], splitName(b.name)[1]),
  S: (a, b) => a.size - b.size,
  G: (a, b) => Number(b.isFolder) - Number(a.isFolder),
};

/** Applies /A, for which no file is hidden, read-only or a system file, and /O. */
function arrange(listing: Listed[], switches: readonly string[]): Listed[] {
  const lettersOf = (name: string): string[] =>
    switches
      .find((text) => text[0] === name)
      ?.slice(1)
      .match(/-?[A-Z]/g) ?? [];
  let arranged = listing;
  for (const attribute of lettersOf("A")) {
    arranged = arranged.filter(
      ({ isFolder }) => attribute.endsWith(isFolder ? "D" : "A") !== attribute.startsWith("-"),
    );
  }
  for (const key of lettersOf("O").reverse()) {
    arranged.sort((a, b) => (ORDERS[key.slice(-1)]?.(a, b) ?? 0) * (key.startsWith("-") ? -1 : 1));
  }
  return arranged;
}

/** The drive keeps no dates, so everything bears that of the machine's start. */
function stamp(): string {
  const [, year, month, day, hour, minute] =
    /(\d\d)-(\d\d)-(\d\d)T(\d\d):(\d\d)/.exec(new Date(host.startDate).toISOString()) ?? [];
  return `${month}-${day}-${year}${String(Number(hour) % 12 || 12).padStart(4)}:${minute}${Number(hour) < 12 ? "a" : "p"}`;
}

function longLine({ name, isFolder, size }: Listed): string {
  const [base, extension] = splitName(name);
  return `${base.padEnd(9)}${extension.padEnd(3)}${isFolder ? " <DIR>    " : String(size).padStart(10)} ${stamp()}`;
}

function wideLines(listing: readonly Listed[]): string[] {
  const cells = listing.map(({ name, isFolder }) => (isFolder ? `[${name}]` : name).padEnd(16));
  return Array.from({ length: Math.ceil(cells.length / 5) }, (_, row) =>
    cells
      .slice(row * 5, row * 5 + 5)
      .join("")
      .trimEnd(),
  );
}

function withSubfolders(folder: Entry): Entry[] {
  return [
    folder,
    ...disk()
      .list(folder)
      .filter(({ isFolder }) => isFolder)
      .flatMap(withSubfolders),
  ];
}

/** The lines of a listing, and whether anything was found. `switches` are in upper case, without their slashes. */
export function directory(path: string, switches: readonly string[]): { lines: string[]; found: boolean } {
  const { folder, name, entry } = placeOf(path);
  const start = entry?.isFolder ? entry : folder;
  const pattern = entry?.isFolder
    ? "*.*"
    : entry || name.includes(".")
      ? name.replace(/^\./, "*.")
      : `${name}.*`;
  const [isBare, isDeep] = [switches.includes("B"), switches.includes("S")];
  const lines = isBare ? [] : ["", " Volume in drive C has no label", " Volume Serial Number is 1981-0812"];
  let found = false;
  for (const current of isDeep ? withSubfolders(start) : [start]) {
    const listing = arrange(listingOf(current, pattern), switches)
      .filter((item) => !isBare || item.name[0] !== ".")
      .map((item) => (switches.includes("L") ? { ...item, name: lcase(item.name) } : item));
    if (!isBare && (listing.length > 0 || !isDeep)) lines.push(` Directory of ${pathOf(current)}`, "");
    if (listing.length === 0) continue;
    found = true;
    if (isBare) {
      const prefix = isDeep ? pathOf(current).replace(/\\?$/, "\\") : "";
      for (const item of listing) lines.push(prefix + item.name);
    } else {
      for (const line of switches.includes("W") ? wideLines(listing) : listing.map(longLine))
        lines.push(line);
      const bytes = listing.reduce((sum, { size }) => sum + size, 0);
      lines.push(`${String(listing.length).padStart(9)} file(s) ${String(bytes).padStart(10)} bytes`);
    }
  }
  if (found && !isBare) lines.push(`${String(disk().freeBytes).padStart(28)} bytes free`);
  return { lines, found };
}
