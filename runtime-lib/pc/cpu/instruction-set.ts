/** Carries out an instruction whose opcode has been fetched. */
export type Instruction = (opcode: number) => void;

/** The first and the last opcode of a range, and what they do. Opcodes after the byte 0Fh count from `EXTENDED`. */
export type Definition = readonly [first: number, last: number, instruction: Instruction];

export const EXTENDED = 0x100;
