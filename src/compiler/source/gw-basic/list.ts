import { ByteReader } from "../byte-reader.js";
import { keywordOf } from "./keywords.js";
import { readNumber } from "./numbers.js";

const QUOTE = 0x22;
const COLON = 0x3a;
const REM = 0x8f;
const ELSE = 0xa1;
const APOSTROPHE = 0xd9;
const PLUS = 0xe9;
const FIRST_PREFIX = 0xfd;

/** Lists a GW-BASIC or BASICA program from the bytes that follow the file's first. */
export function* listGwBasic(body: Uint8Array): Generator<string> {
  const reader = new ByteReader(body);
  // Each line begins with the address of the next, which means nothing in a file except that 0 ends it.
  while (reader.remaining > 1 && reader.word() !== 0) {
    const number = reader.word();
    yield `${number} ${listStatements(reader)}`;
  }
}

function listStatements(reader: ByteReader): string {
  let line = "";
  let previous = "";
  let afterKeyword = false;
  let takesExpressions = true;

  // A program may be stored with no spaces around keywords, which then would read as part of a name.
  function add(text: string, isKeyword: boolean): void {
    const gap = isKeyword
      ? /[A-Z\d.]$/i.test(previous) && /^[A-Z]/.test(text)
      : afterKeyword && /[A-Z]$/.test(previous) && /^[A-Z\d.&]/i.test(text);
    line += gap && !(afterKeyword && /^(FN|USR)$/.test(previous)) ? ` ${text}` : text;
    previous = text;
    afterKeyword = isKeyword;
  }

  for (let token = reader.byte(); token !== 0; token = reader.byte()) {
    if (token === QUOTE) {
      add(readString(reader, takesExpressions), false);
    } else if (token === COLON && reader.peek() === REM && reader.peek(1) === APOSTROPHE) {
      reader.take(2);
      line += `'${readRemark(reader)}`;
    } else if (token === COLON && reader.peek() === ELSE) {
      takesExpressions = true;
    } else if (token < 0x80) {
      if (token === COLON) takesExpressions = true;
      add(readNumber(token, reader) ?? onOneLine(String.fromCharCode(token)), false);
    } else {
      const keyword = readKeyword(token, reader);
      add(keyword, true);
      if (keyword === "WHILE" && reader.peek() === PLUS) reader.byte();
      if (keyword === "INPUT" && reader.peek() !== "$".charCodeAt(0)) takesExpressions = false;
      if (keyword === "REM" || keyword === "'") add(readRemark(reader), false);
      if (keyword === "DATA") add(readData(reader), false);
    }
  }
  return line;
}

/** A byte that is no keyword stays, so that the parser reports that one line and not the whole file. */
function readKeyword(token: number, reader: ByteReader): string {
  const pair = token >= FIRST_PREFIX ? keywordOf(token * 256 + (reader.peek() ?? 0)) : undefined;
  if (pair !== undefined) reader.byte();
  return pair ?? keywordOf(token) ?? String.fromCharCode(token);
}

/** A string may hold the line feed of Ctrl-Enter. Text cannot, so it is spelled out wherever BASIC allows. */
function readString(reader: ByteReader, takesExpressions: boolean): string {
  const text = readRaw(reader, QUOTE);
  const closed = reader.peek() === QUOTE;
  if (closed) reader.byte();
  if (!takesExpressions || !/[\r\n]/.test(text)) return `"${onOneLine(text)}${closed ? '"' : ""}`;
  return `("${text.replace(/[\r\n]/g, (end) => `"+CHR$(${end.charCodeAt(0)})+"`)}")`;
}

function readData(reader: ByteReader): string {
  let data = "";
  let quoted = false;
  while (reader.peek() !== 0 && (quoted || reader.peek() !== COLON)) {
    if (reader.peek() === QUOTE) quoted = !quoted;
    data += reader.text(1);
  }
  return onOneLine(data);
}

function readRemark(reader: ByteReader): string {
  return onOneLine(readRaw(reader, 0));
}

function readRaw(reader: ByteReader, end: number): string {
  let length = 0;
  while ((reader.peek(length) ?? 0) !== 0 && reader.peek(length) !== end) length++;
  return reader.text(length);
}

function onOneLine(text: string): string {
  return text.replace(/[\r\n]/g, " ");
}
