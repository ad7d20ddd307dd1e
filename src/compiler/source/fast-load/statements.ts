import type { ByteReader } from "../byte-reader.js";
import { atColumn, type Lister, type Operation, type Operations } from "./lister.js";
import { arrange, withoutTrailingCommas } from "./templates.js";

/** Stands for the gap in `COLOR , 1`. There an empty operand only announces the next one. */
const OMITTED = " ";

/** In place of a label, in BASIC 7. */
const RESUME_NEXT = 0xfffe;

/** Notes that the editor keeps for itself, such as a breakpoint or that a name has a period in it. */
const SILENT = [0x17, 0x24, 0x98];

/** Lists, jumps, remarks and graphics: the statements that need more than a template. */
export function statementOperations(): Operations {
  return {
    ...remarkOperations(),
    ...graphicsOperations(),
    0x06: (lister) => lister.write(": "),
    0x07: (lister) => lister.write(`: ${atColumn(lister.code.word())}`),
    ...Object.fromEntries(SILENT.map((opcode) => [opcode, nothing])),
    // Where a paused program stands.
    0x8c: (lister) => lister.code.word(),
    0x23: leads("CONST "),
    0xbf: leads("LET "),
    0xe2: leads("READ "),
    0x66: leads("NEXT ", "{0}~~"),
    0x3b: leads("CASE "),
    0x3c: leads("CASE ", "{0} TO {1}"),
    ...Object.fromEntries(
      ["=", "<", ">", "<=", ">=", "<>"].map((relation, index) => [
        0x3d + index,
        leads("CASE ", `IS ${relation} {0}`),
      ]),
    ),
    0x37: call("CALL "),
    0x38: call(""),
    0x39: call("CALLS "),
    0x4d: condition("ELSEIF"),
    0x5d: condition("IF"),
    0x61: condition("IF"),
    0x49: (lister) => {
      lister.code.word();
      lister.writeWord("ELSE ");
    },
    0x4c: (lister) => lister.writeWord("ELSE "),
    0x67: onError("ON ERROR"),
    0x199: onError("ON LOCAL ERROR"),
    0x68: computedJump("GOSUB"),
    0x69: computedJump("GOTO"),
    0x172: (lister) => lister.push(OMITTED),
    0x173: (lister) => lister.push(""),
    0xa1: argumentList("CLEAR"),
    0xa2: argumentList("CLOSE"),
    0xa4: argumentList("COLOR"),
    0xac: (lister, variant) =>
      (lister.layout.product === "QuickBASIC 4.5" ? argumentList("ERASE") : leads("ERASE "))(lister, variant),
    0xc1: argumentList("LOCATE"),
    0xe7: argumentList("SCREEN"),
    0xb8: (lister) => lister.push(`KEY ${["OFF", "ON", "LIST"][lister.code.word()]}`),
  };
}

export function nothing(): void {}

/** An operation that begins a statement, or marks one more of its items. */
function leads(keyword: string, item?: string): Operation {
  const arrangeItem = item === undefined ? nothing : arrange(item);
  return (lister, variant) => {
    lister.lead = keyword;
    arrangeItem(lister, variant);
  };
}

function condition(keyword: string): Operation {
  return (lister) => {
    lister.code.word();
    lister.write(`${keyword} ${lister.pop()} THEN `);
  };
}

function call(keyword: string): Operation {
  return (lister) => {
    const list = lister.popMany(lister.code.word()).join(", ");
    const name = keyword + lister.name();
    if (list === "") lister.push(name);
    else lister.push(keyword === "" ? `${name} ${list}` : `${name}(${list})`);
  };
}

function onError(keywords: string): Operation {
  return (lister) => {
    const target = lister.code.word();
    lister.push(`${keywords} ${target === RESUME_NEXT ? "RESUME NEXT" : `GOTO ${lister.nameOf(target)}`}`);
  };
}

function computedJump(keyword: string): Operation {
  return (lister) => {
    const targets = lister.counted();
    lister.lead = `ON ${lister.pop()} ${keyword} `;
    while (targets.remaining > 0) lister.push(lister.nameOf(targets.word()));
  };
}

function argumentList(keyword: string): Operation {
  return (lister) => {
    const operands = lister.popMany(lister.code.word()).filter((operand) => operand !== "");
    lister.push(`${keyword} ${operands.map((operand) => (operand === OMITTED ? "" : operand)).join(", ")}`);
  };
}

function remarkOperations(): Operations {
  return {
    // A line that did not parse is kept as it was typed.
    0x0a: (lister) => lister.writeTyped(textAfterWord(lister.counted())),
    0xa6: (lister) => lister.writeTyped(`DATA${textAfterWord(lister.counted())}`),
    0xe3: (lister) => lister.writeTyped(`REM${storedText(lister.counted())}`),
    0x97: (lister) => {
      const remark = lister.counted();
      lister.writeTyped(`${atColumn(remark.word())}'${storedText(remark)}`);
    },
    0x21: arrayMode("$STATIC"),
    0x22: arrayMode("$DYNAMIC"),
    0x99: (lister) => {
      const rest = storedText(lister.counted());
      [lister.includes] = rest.split("'", 1);
      lister.writeTyped(`$INCLUDE: '${rest}`);
    },
  };
}

function arrayMode(metacommand: "$STATIC" | "$DYNAMIC"): Operation {
  return (lister) => {
    lister.isDynamic = metacommand === "$DYNAMIC";
    lister.writeTyped(metacommand + storedText(lister.counted()));
  };
}

function textAfterWord(payload: ByteReader): string {
  payload.word();
  return storedText(payload);
}

/** Text ends at a NUL, and a run of one character is stored as 0Dh, a count and the character. */
function storedText(payload: ByteReader): string {
  let text = "";
  while (payload.remaining > 0 && payload.peek() !== 0) {
    const count = payload.peek() === 0x0d ? payload.take(2)[1] : 1;
    text += payload.text(1).repeat(count);
  }
  return text;
}

function graphicsOperations(): Operations {
  return {
    0x83: secondPoint(""),
    0x84: secondPoint("STEP"),
    0x80: arcPart(0),
    0x7f: arcPart(1),
    0x7e: arcPart(2),
    0x9f: (lister) => circle(lister, ""),
    0xa0: (lister) => circle(lister, lister.pop()),
    0xbb: (lister) => line(lister, "", ""),
    0xbc: (lister) => line(lister, "", lister.pop()),
    0xbd: (lister) => line(lister, lister.pop(), ""),
    0xbe: (lister) => line(lister, lister.pop(), lister.pop()),
    0xb5: (lister) => {
      const action = ["OR", "AND", "PRESET", "PSET", "XOR"][lister.code.word()] ?? "";
      pushStatement(lister, "PUT", [...lister.popMany(2), action]);
    },
  };
}

/** Joins a point to the one before it, which LINE may leave out. */
function secondPoint(step: string): Operation {
  return (lister) => {
    const point = `-${step}(${lister.popMany(2).join(", ")})`;
    lister.push(lister.hasOperands ? lister.pop() + point : point);
  };
}

function arcPart(index: number): Operation {
  return (lister) => (lister.arc[index] = lister.pop().trim());
}

function circle(lister: Lister, colour: string): void {
  pushStatement(lister, "CIRCLE", [...lister.popMany(2), colour, ...lister.arc]);
  lister.arc.fill("");
}

function line(lister: Lister, style: string, colour: string): void {
  const box = ["", "B", "BF"][lister.code.word()];
  pushStatement(lister, "LINE", [lister.pop(), colour, box, style]);
}

function pushStatement(lister: Lister, keyword: string, operands: readonly string[]): void {
  lister.push(withoutTrailingCommas(`${keyword} ${operands.join(", ")}`));
}
