const LONGEST_NAME = 48;
/** Windows keeps these for devices, whatever the extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that any file system, URL and import can hold as it is. */
export function portableFileName(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\w.-]+/g, "-")
    .slice(-LONGEST_NAME)
    .replace(/^[.-]+|[.-]+$/g, "");
  return (plain || "unnamed").replace(DEVICE, "$1_$2");
}

/** A portable name in lower case and without dots, for a folder or a module. */
export function slug(name: string): string {
  return portableFileName(name.replaceAll(".", "-")).toLowerCase();
}
