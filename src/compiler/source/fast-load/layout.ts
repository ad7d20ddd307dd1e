import { ByteReader, FormatError } from "../byte-reader.js";

export interface BasicType {
  readonly name: string;
  readonly suffix: string;
  readonly defKeyword: string;
}

/** By the file's second byte. BASIC 7 has a CURRENCY type, and stores ERASE and parameters in its own way. */
const PRODUCTS = ["QuickBASIC 4.5", "BASIC 7.0", "BASIC 7.1"] as const;
export type Product = (typeof PRODUCTS)[number];

export interface Section {
  /** Empty for the module's own code. */
  readonly name: string;
  readonly isStatic: boolean;
  readonly code: Uint8Array;
}

/** The parts of a fast-load file: a table of names, then the module's code and each procedure's. */
export interface Layout {
  readonly product: Product;
  /** By type number. 0 is no type. */
  readonly types: readonly BasicType[];
  readonly module: Section;
  readonly procedures: readonly Section[];
  /** The identifier, label or line number that a word of code refers to. */
  name(reference: number): string;
}

export const NO_REFERENCE = 0xffff;

const NAME_IS_NUMBER = 0x02;
const STATIC_PROCEDURE = 0x80;
const TRAILER_BYTES = 16;

export function isKnownVariant(bytes: Uint8Array): boolean {
  return bytes[1] < PRODUCTS.length && bytes[2] === 1 && bytes[3] === 0;
}

export function readLayout(bytes: Uint8Array): Layout {
  const product = PRODUCTS[bytes[1]];
  const isPds = product !== "QuickBASIC 4.5";
  // References count from the end of the header, whose last word refers to the code.
  const base = isPds ? 0x1d : 0x1c;
  const reader = new ByteReader(bytes, base - 2);
  reader.position = base + reader.word();

  function section(title: string, flags: number): Section {
    const code = reader.take(reader.word());
    reader.take(TRAILER_BYTES);
    return { name: title, isStatic: (flags & STATIC_PROCEDURE) !== 0, code };
  }

  function name(reference: number): string {
    const entry = new ByteReader(bytes, base + reference + 2);
    const flags = entry.byte();
    const length = entry.byte();
    const text = flags & NAME_IS_NUMBER ? String(entry.word()) : entry.text(length);
    if (!/^[\w.]+$/.test(text)) throw new FormatError("its code refers to a name that it lacks");
    return text;
  }

  const module = section("", 0);
  const procedures: Section[] = [];
  // Padding may follow the last procedure.
  while (reader.remaining > 1 && reader.peek() === 0 && reader.peek(1) !== 0) {
    reader.byte();
    const title = reader.text(reader.word());
    procedures.push(section(title, reader.take(3)[2]));
  }
  return { product, types: typesOf(isPds), module, procedures, name };
}

function typesOf(isPds: boolean): BasicType[] {
  return [
    { name: "ANY", suffix: "", defKeyword: "" },
    { name: "INTEGER", suffix: "%", defKeyword: "DEFINT" },
    { name: "LONG", suffix: "&", defKeyword: "DEFLNG" },
    { name: "SINGLE", suffix: "!", defKeyword: "DEFSNG" },
    { name: "DOUBLE", suffix: "#", defKeyword: "DEFDBL" },
    ...(isPds ? [{ name: "CURRENCY", suffix: "@", defKeyword: "DEFCUR" }] : []),
    { name: "STRING", suffix: "$", defKeyword: "DEFSTR" },
  ];
}
