const KEY_OF_11 = [0x1e, 0x1d, 0xc4, 0x77, 0x26, 0x97, 0xe0, 0x74, 0x59, 0x88, 0x7c];
const KEY_OF_13 = [0xa9, 0x84, 0x8d, 0xcd, 0x75, 0x83, 0x43, 0x63, 0x24, 0x83, 0x19, 0xf7, 0x9a];

/** Undoes `SAVE "name", P`: one fixed cipher, which Paul Kocher published in 1994. */
export function unprotect(body: Uint8Array): Uint8Array {
  return Uint8Array.from(body, (byte, index) => {
    const of11 = index % 11;
    const of13 = index % 13;
    return ((byte - (11 - of11)) ^ KEY_OF_11[of11] ^ KEY_OF_13[of13]) + (13 - of13);
  });
}
