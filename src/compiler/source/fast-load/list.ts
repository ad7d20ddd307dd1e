import { FormatError } from "../byte-reader.js";
import { declarationOperations } from "./declarations.js";
import { defTypeChanges, initialDefaultTypes, readDefType, type DefaultTypes } from "./default-types.js";
import { inputOutputOperations } from "./input-output.js";
import { readLayout, type Layout, type Section } from "./layout.js";
import { Lister, type Operations } from "./lister.js";
import { operandOperations } from "./operands.js";
import { statementOperations } from "./statements.js";
import { templateOperations } from "./templates.js";

/** Opcodes 0 to 5 begin a line, and their bits say which words follow. */
const LINE = { indented: 1, included: 2, labelled: 4, last: 5 };
const END_OF_CODE = 0x09;
const DEF_TYPE = 0x1b;
const LABEL = 0x34;
const INDENTED_LABEL = 0x35;
const FUNCTION = 0x58;
const SUB = 0x76;

export interface ListedLine {
  readonly text: string;
  /** The $INCLUDE file that the editor read the line from. It stores such lines but does not list them. */
  readonly from?: string;
}

let operations: Operations | undefined;

/** Lists a fast-load file as the editor would save it in text: the module, then its procedures by name. */
export function* listFastLoad(bytes: Uint8Array): Generator<ListedLine> {
  const layout = readLayout(bytes);
  const procedures = layout.procedures.toSorted((a, b) =>
    a.name.toUpperCase() < b.name.toUpperCase() ? -1 : 1,
  );
  let inForce: Defaults = { types: initialDefaultTypes(), isDynamic: false };
  for (const section of [layout.module, ...procedures]) {
    const { lines, atHeader, atEnd } = listSection(layout, section);
    if (atHeader) yield* changes(layout, inForce, atHeader).map((text) => ({ text }));
    inForce = atEnd;
    yield* lines;
    if (lines.findLast(({ from }) => from === undefined)?.text !== "") yield { text: "" };
  }
}

/** Each procedure stores its own defaults above its header, while in text they run on from the lines before. */
interface Defaults {
  readonly types: DefaultTypes;
  readonly isDynamic: boolean;
}

interface ListedSection {
  readonly lines: readonly ListedLine[];
  readonly atHeader: Defaults | undefined;
  readonly atEnd: Defaults;
}

function changes(layout: Layout, from: Defaults, to: Defaults): string[] {
  const metacommand = from.isDynamic === to.isDynamic ? [] : [to.isDynamic ? "REM $DYNAMIC" : "REM $STATIC"];
  return [...metacommand, ...defTypeChanges(layout, from.types, to.types)];
}

function listSection(layout: Layout, section: Section): ListedSection {
  operations ??= {
    ...templateOperations(),
    ...operandOperations(),
    ...declarationOperations(),
    ...statementOperations(),
    ...inputOutputOperations(),
  };
  const lister = new Lister(layout, section);
  const lines: ListedLine[] = [];
  const types = initialDefaultTypes();
  const includeAtDepth: (string | undefined)[] = [undefined];
  let atHeader: Defaults | undefined;
  let depth = 0;
  let isListed = false;

  function endLine(): void {
    const text = lister.finishLine();
    if (/[\r\n]/.test(text)) throw new FormatError("a line has a line end inside it");
    const isStoredDefault = section !== layout.module && !atHeader && /^REM ?\$DYNAMIC$/.test(text);
    if (isListed && !isStoredDefault)
      lines.push({ text, from: depth > 0 ? (includeAtDepth[depth] ?? "") : undefined });
    if (lister.includes !== undefined) includeAtDepth[depth + 1] = lister.includes;
    lister.includes = undefined;
  }

  for (let word = lister.code.word(); word !== END_OF_CODE; word = lister.code.word()) {
    const opcode = word & 0x3ff;
    if (opcode <= LINE.last) {
      endLine();
      isListed = true;
      depth = opcode & LINE.included ? lister.code.word() : 0;
      beginLine(lister, opcode, word >> 10);
    } else if (opcode === LABEL || opcode === INDENTED_LABEL) {
      beginLine(lister, LINE.labelled | (opcode & LINE.indented), 0);
    } else if (opcode === DEF_TYPE) {
      const statement = readDefType(lister.code, layout, types);
      if (section === layout.module || atHeader) lister.push(statement);
      else isListed = false;
    } else {
      if (opcode === SUB || opcode === FUNCTION)
        atHeader = { types: [...types], isDynamic: lister.isDynamic };
      const operation = operations[opcode];
      if (!operation)
        throw new FormatError(`it has the unknown operation ${opcode.toString(16).toUpperCase()}h`);
      operation(lister, word >> 10);
    }
  }
  endLine();
  return { lines, atHeader, atEnd: { types, isDynamic: lister.isDynamic } };
}

function beginLine(lister: Lister, opcode: number, shortIndent: number): void {
  let label = "";
  if (opcode & LINE.labelled) {
    lister.code.word();
    label = lister.name();
    if (!/^[\d.]/.test(label)) label += ":";
  }
  const indent = opcode & LINE.indented ? lister.code.word() : shortIndent;
  lister.write(label + " ".repeat(label === "" ? indent : Math.max(indent, 1)));
}
