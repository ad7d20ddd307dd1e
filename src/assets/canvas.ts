import type { EditedPicture, IndexedPicture } from "./picture.js";

/** Where an image lies on a sheet. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Of its GET header, in bytes from the start of the array. Half of it is the subscript in an INTEGER array. */
  readonly offset?: number;
}

/** A file as a picture, and the way back. */
export interface Canvas {
  readonly picture: IndexedPicture;
  readonly frames: readonly Frame[];
  /** Writes into the file what differs in `edited`, and returns notes for the user. */
  apply(edited: EditedPicture): string[];
}
