export interface LinePart {
  /** Text is a string, a comment or unquoted DATA, where any character may stand. */
  readonly kind: "code" | "text";
  readonly text: string;
}

/** Splits a line into code and text. Curly quotes that delimit a string come out straight. */
export function lineParts(line: string): LinePart[] {
  const parts: LinePart[] = [];
  const inCode = /["“”„″'‘’′]|(?<![a-z.])(?:REM(?![a-z\d.$%&!#])|DATA(?![a-z\d.$%&!#]))/gi;
  const inData = /["“”„″:]/g;
  const lastStraightQuote = line.lastIndexOf('"');
  let pattern = inCode;
  let at = 0;
  while (at < line.length) {
    pattern.lastIndex = at;
    const found = pattern.exec(line);
    parts.push({ kind: pattern === inCode ? "code" : "text", text: line.slice(at, found?.index) });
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
      parts.push({ kind: "text", text: `"${line.slice(at, end)}${end === undefined ? "" : '"'}` });
      at = (end ?? line.length) + 1;
    } else {
      parts.push({ kind: "text", text: line.slice(found.index) });
      break;
    }
  }
  return parts;
}
