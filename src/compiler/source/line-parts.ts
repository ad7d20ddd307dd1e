export interface LinePart {
  /** Any character may stand in all but code. `data` is what DATA has outside quotes. */
  readonly kind: "code" | "string" | "comment" | "data";
  readonly text: string;
}

/** Splits a line into code and text. Curly quotes that delimit a string come out straight. */
export function lineParts(line: string): LinePart[] {
  const parts: LinePart[] = [];
  const inCode = /["“”„″'‘’′]|(?<![a-z._])(?:REM(?![a-z\d.$%&!#])|DATA(?![a-z\d.$%&!#]))/gi;
  const inData = /["“”„″:]/g;
  const lastStraightQuote = line.lastIndexOf('"');
  let pattern = inCode;
  let at = 0;
  while (at < line.length) {
    pattern.lastIndex = at;
    const found = pattern.exec(line);
    parts.push({ kind: pattern === inCode ? "code" : "data", text: line.slice(at, found?.index) });
    if (!found) break;
    const mark = found[0].toUpperCase();
    at = pattern.lastIndex;
    if (mark === "DATA" || mark === ":") {
      parts.push({ kind: "code", text: found[0] });
      pattern = mark === "DATA" ? inData : inCode;
    } else if ('"“”„″'.includes(mark)) {
      // Curly quotes between two straight ones are part of the string.
      const closing = mark === '"' && at <= lastStraightQuote ? /"/g : /["“”″]/g;
      closing.lastIndex = at;
      const end = closing.exec(line)?.index;
      parts.push({ kind: "string", text: `"${line.slice(at, end)}${end === undefined ? "" : '"'}` });
      at = (end ?? line.length) + 1;
    } else {
      parts.push({ kind: "comment", text: line.slice(found.index) });
      break;
    }
  }
  return parts;
}
