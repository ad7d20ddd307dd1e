// The processor as a service sees it.
import { fromBytes, toBytes } from "../../core/code-page.js";
import { notSupported } from "../../core/errors.js";
import { hexDigits } from "../cpu/faults.js";
import { flagsWord, setFlagsWord } from "../cpu/flags.js";
import { cpu, DS, ES, register, segments, setRegister, type Size } from "../cpu/state.js";
import { readBytes, writeBytes } from "../memory.js";

const WORDS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"] as const;
const BYTES = ["al", "cl", "dl", "bl", "ah", "ch", "dh", "bh"] as const;

/** Each register keeps as many bits of a value as it has. `carry` and `zero` are flags: 0 or 1. */
export type Registers = Record<
  (typeof WORDS | typeof BYTES)[number] | "ds" | "es" | "flags" | "carry" | "zero",
  number
>;

function makeRegisters(): Registers {
  const view = {};
  const define = (name: keyof Registers, get: () => number, set: (value: number) => void): void =>
    void Object.defineProperty(view, name, { get, set });
  const general =
    (size: Size) =>
    (name: keyof Registers, index: number): void =>
      define(
        name,
        () => register(index, size),
        (value) => setRegister(index, size, value),
      );
  WORDS.forEach(general(2));
  BYTES.forEach(general(1));
  define(
    "ds",
    () => segments[DS],
    (value) => (segments[DS] = value),
  );
  define(
    "es",
    () => segments[ES],
    (value) => (segments[ES] = value),
  );
  define("flags", flagsWord, setFlagsWord);
  for (const flag of ["carry", "zero"] as const)
    define(
      flag,
      () => cpu[flag],
      (value) => (cpu[flag] = value),
    );
  return view as Registers;
}

export const registers = makeRegisters();

/** Answers in the registers. It gives a promise only if it has to wait. */
export type Service = () => Promise<void> | void;
export type Functions = Readonly<Partial<Record<number, Service>>>;

export function answer(values: Partial<Registers>): void {
  Object.assign(registers, values);
}

/** A service whose answer is always the same. */
export function always(values: Partial<Registers> = {}): Service {
  return () => answer(values);
}

export function unknownService(interrupt: number): never {
  throw notSupported(`INT ${hexDigits(interrupt, 2)}h with AX = ${hexDigits(registers.ax, 4)}h`);
}

/** A service that picks its function by the value of a register. */
export function chosenBy(name: keyof Registers, interrupt: number, functions: Functions): Service {
  return () => (functions[registers[name]] ?? unknownService(interrupt))();
}

/** The linear addresses of the usual pointers. */
export const inDs = (offset: number): number => registers.ds * 16 + offset;
export const inEs = (offset: number): number => registers.es * 16 + offset;

/** The text before the first `end`, within so many bytes. */
export function readText(address: number, end: string, limit: number): string {
  return fromBytes(readBytes(address, limit)).split(end, 1)[0];
}

export function writeText(address: number, text: string): void {
  writeBytes(address, toBytes(text));
}
