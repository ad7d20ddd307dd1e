/** Addresses in the BIOS's data. */
export const BiosField = {
  KeyboardFlags: 0x417,
  KeyBufferHead: 0x41a,
  KeyBufferTail: 0x41c,
  TickCount: 0x46c,
} as const;

const FLAGS = {
  RightShift: 1,
  LeftShift: 2,
  Shift: 3,
  Ctrl: 4,
  Alt: 8,
  ScrollLock: 16,
  NumLock: 32,
  CapsLock: 64,
  Insert: 128,
};

/** The bits of `keyboardFlags`. */
export const KeyFlag: Readonly<typeof FLAGS> = FLAGS;
