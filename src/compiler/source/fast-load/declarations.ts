import type { ByteReader } from "../byte-reader.js";
import { NO_REFERENCE } from "./layout.js";
import { atColumn, type Lister, type Operation, type Operations } from "./lister.js";
import { element, variable } from "./operands.js";

const REDIM = 0x1c;
const REDIM_PRESERVE = 0x17e;

/** In a fixed-length string's type: the length is a CONST. */
const NAMED_LENGTH = 0x8000;

const HAS_SUFFIX = 0x80;
const IS_FUNCTION = 0x200;
const IS_CDECL = 0x8000;

const PARAMETER = { suffix: 0x200, array: 0x400, seg: 0x800, byVal: 0x1000, asClause: 0x2000 };

/** DIM and its kin, TYPE members, and the headers of procedures. */
export function declarationOperations(): Operations {
  return {
    0x0d: (lister, type) => declare(lister, variable(lister, type)),
    // REDIM lists its arrays as elements, and says so only after each.
    0x0e: (lister, type) => {
      const next = (lister.code.peek(4) ?? 0) | ((lister.code.peek(5) ?? 0) << 8);
      declare(lister, element(lister, type, next === REDIM || next === REDIM_PRESERVE));
    },
    0x10: (lister, type) => declare(lister, element(lister, type, true)),
    0x15: (lister) => asClause(lister, lister.name()),
    0x16: (lister) => asClause(lister, typeName(lister, lister.code.word())),
    0x17c: (lister) => {
      const isNamed = lister.code.word() & NAMED_LENGTH;
      asClause(lister, `STRING * ${isNamed ? lister.name() : lister.code.word()}`);
    },
    0x18: (lister) => lister.push(""),
    0x19: (lister) => lister.push(lister.name()),
    0x1a: (lister) => (lister.lead = "SHARED "),
    [REDIM]: redim("REDIM "),
    [REDIM_PRESERVE]: redim("REDIM PRESERVE "),
    0x1e: linkedList("SHARED "),
    0x1f: linkedList("STATIC "),
    0x17d: linkedList("DIM "),
    0xa5: (lister) => {
      linkedList("COMMON ")(lister, 0);
      const block = lister.code.word();
      if (block !== NO_REFERENCE) lister.lead += `/${lister.nameOf(block)}/ `;
    },
    0x44: (lister) => lister.push(`DECLARE ${header(lister, lister.counted(), " ()")}`),
    0x45: (lister) => {
      const signature = lister.counted();
      signature.word();
      lister.routine = "DEF";
      lister.lead = header(lister, signature, "", "DEF");
    },
    0x26: (lister) => {
      lister.counted();
      lister.lead += " = ";
    },
    0x58: definition("FUNCTION"),
    0x76: definition("SUB"),
    0x51: (lister) => lister.push(`END ${lister.routine}`),
    0x55: (lister) => {
      lister.code.word();
      lister.push(`EXIT ${lister.routine}`);
    },
  };
}

function declare(lister: Lister, name: string): void {
  lister.push(name + lister.asClause);
  lister.asClause = "";
}

function asClause(lister: Lister, type: string): void {
  lister.asClause = ` ${atColumn(lister.code.word())}AS ${type}`;
}

function typeName(lister: Lister, type: number): string {
  return lister.layout.types[type]?.name ?? lister.nameOf(type);
}

function linkedList(keyword: string): Operation {
  return (lister) => {
    lister.code.word();
    lister.lead = keyword + lister.lead;
  };
}

function redim(keyword: string): Operation {
  return (lister) => {
    if (!lister.lead.startsWith(keyword)) lister.lead = keyword + lister.lead;
  };
}

function definition(keyword: string): Operation {
  return (lister) => {
    lister.routine = keyword;
    lister.push(header(lister, lister.counted(), "") + (lister.isStatic ? " STATIC" : ""));
  };
}

function header(lister: Lister, signature: ByteReader, noParameters: string, keyword?: string): string {
  const name = lister.nameOf(signature.word());
  const kind = signature.word();
  const count = signature.word();
  const parameters: string[] = [];
  while (count !== NO_REFERENCE && parameters.length < count) parameters.push(parameter(lister, signature));
  const alias = signature.text((kind >> 10) & 0x1f);
  return [
    keyword ?? (kind & IS_FUNCTION ? "FUNCTION" : "SUB"),
    ` ${name}${kind & HAS_SUFFIX ? lister.suffix(kind & 7) : ""}`,
    kind & IS_CDECL ? " CDECL" : "",
    alias === "" ? "" : ` ALIAS "${alias}"`,
    count === 0 ? noParameters : "",
    parameters.length > 0 ? ` (${parameters.join(", ")})` : "",
  ].join("");
}

function parameter(lister: Lister, signature: ByteReader): string {
  const name = lister.nameOf(signature.word());
  const mode = signature.word();
  const type = signature.word();
  if (lister.layout.product === "BASIC 7.1") signature.word();
  return [
    mode & PARAMETER.byVal ? "BYVAL " : "",
    mode & PARAMETER.seg ? "SEG " : "",
    name,
    mode & PARAMETER.suffix ? lister.suffix(type) : "",
    mode & PARAMETER.array ? "()" : "",
    mode & PARAMETER.asClause ? ` AS ${typeName(lister, type)}` : "",
  ].join("");
}
