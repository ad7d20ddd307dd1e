/** A file that cannot be converted. The message reads on from the file's name. */
export class AssetError extends Error {
  override readonly name = "AssetError";
}
