// A user's strings and comments, spelt so that they stay text in a module, in a page and for tools.

// `[^ -~\xa0-\uffff]` is a control character. It compiles far more quickly than a Unicode property does.
const NEEDS_CARE = /[^ -~\xa0-\uffff]|["'\\<\u2028\u2029]/;
const UNSAFE_IN_STRING = /[^ -~\xa0-\uffff]|[\\\u2028\u2029]|<(?=\/script|!--)/gi;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\\\",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
};

function escapeCharacter(character: string, offset: number, text: string): string {
  if (character === "\0" && !/\d/.test(text.charAt(offset + 1))) return "\\0";
  const hex = character.charCodeAt(0).toString(16);
  return SHORT_ESCAPES[character] ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`);
}

/** In the quotes that need fewer escapes. */
export function stringLiteral(value: string): string {
  if (!NEEDS_CARE.test(value)) return `"${value}"`;
  const quote = value.split('"').length > value.split("'").length ? "'" : '"';
  return quote + value.replace(UNSAFE_IN_STRING, escapeCharacter).replaceAll(quote, `\\${quote}`) + quote;
}

/** What stands between the backticks and substitutions of a template. */
export function templateText(value: string): string {
  if (value === "") return value;
  return value.replace(UNSAFE_IN_STRING, escapeCharacter).replace(/`|\$\{/g, "\\$&");
}

export function propertyKey(key: string): string {
  if (key === "__proto__") return '["__proto__"]';
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : stringLiteral(key);
}

const CONTROL_GLYPHS = " ☺☻♥♦♣♠•◘\t◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const UNSAFE_IN_COMMENT =
  /[^ -~\xa0-\uffff]|[\u2028\u2029]|<(?=\/script|!--|reference)|[@#](?=ts-|jsx|__|vite-|license|preserve)|(?:prettier|[a-z]{2}lint)(?=-(?:ignore|disable|enable))|source(?:Mapping)?URL(?==)/gi;

function defuse(found: string): string {
  const code = found.charCodeAt(0);
  if (code < CONTROL_GLYPHS.length) return CONTROL_GLYPHS.charAt(code);
  if (code === 0x7f) return "⌂";
  // A space is enough to stop a tool from reading a directive, or a browser a tag.
  return code > 0x7f ? " " : `${found} `;
}

/** Whatever is unsafe has one of these, and most comments have none. */
const SUSPECT = /[^ -~\xa0-\uffff]|[\u2028\u2029<@#=]|-[ideIDE]/;

function defused(text: string): string {
  return SUSPECT.test(text) ? text.replace(UNSAFE_IN_COMMENT, defuse) : text;
}

export function lineComment(text: string): string {
  return `// ${defused(text)}`.trimEnd();
}

/** The lines of a doc comment; none for no text. */
export function docComment(doc: readonly string[]): string[] {
  const lines = doc.map((text) => defused(text).replaceAll("*/", "*\\/").trimEnd());
  if (lines.length === 0) return lines;
  if (lines.length === 1) return [`/** ${lines[0]} */`];
  return ["/**", ...lines.map((text) => ` * ${text}`.trimEnd()), " */"];
}
