// Reads a PRINT USING format into its fields and the literal text around them.

export interface NumberField {
  readonly kind: "number";
  /** The columns before the point, including those of a leading sign, `$$`, `**` and commas. */
  readonly wholeWidth: number;
  /** The digits after the point; undefined if there is no point. */
  readonly decimals: number | undefined;
  readonly sign: "leading" | "+" | "-" | undefined;
  readonly fill: " " | "*";
  readonly dollar: boolean;
  readonly commas: boolean;
  /** 0 without `^^^^`. */
  readonly exponentDigits: number;
}

export interface TextField {
  readonly kind: "text";
  /** Undefined for `&`, which takes the whole string. */
  readonly width: number | undefined;
}

export interface Format {
  readonly fields: readonly (NumberField | TextField)[];
  /** The text before each field, and then the text after the last. */
  readonly literals: readonly string[];
}

const TEXT_FIELD = /!|&|\\ *\\/y;
const NUMBER_FIELD = /(\+?)(?=#|\.#|\*\*|\$\$)(\*\*\$?|\$\$)?([#,]*)(\.#*)?(\^{4,5})?/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The field that starts at `index`, and its length. */
function fieldAt(format: string, index: number): [NumberField | TextField, number] | undefined {
  const text = matchAt(TEXT_FIELD, format, index)?.[0];
  if (text) return [{ kind: "text", width: text === "&" ? undefined : text.length }, text.length];
  const match = matchAt(NUMBER_FIELD, format, index);
  if (!match) return undefined;
  const [matched, plus, prefix = "", whole, fraction, carets = "^^"] = match;
  const after = format[index + matched.length];
  const trailingSign = !plus && (after === "+" || after === "-") ? after : undefined;
  const field: NumberField = {
    kind: "number",
    wholeWidth: plus.length + prefix.length + whole.length,
    decimals: fraction ? fraction.length - 1 : undefined,
    sign: plus ? "leading" : trailingSign,
    fill: prefix.startsWith("*") ? "*" : " ",
    dollar: prefix.endsWith("$"),
    commas: whole.includes(","),
    exponentDigits: carets.length - 2,
  };
  return [field, matched.length + (trailingSign ? 1 : 0)];
}

function parse(format: string): Format {
  const fields: (NumberField | TextField)[] = [];
  const literals = [""];
  for (let index = 0; index < format.length;) {
    const found = fieldAt(format, index);
    if (found) {
      fields.push(found[0]);
      literals.push("");
      index += found[1];
    } else {
      if (format[index] === "_" && index + 1 < format.length) index++;
      literals[fields.length] += format[index++];
    }
  }
  return { fields, literals };
}

const CACHE_SIZE = 64;
const cache = new Map<string, Format>();

export function parseFormat(format: string): Format {
  let parsed = cache.get(format);
  if (!parsed) {
    if (cache.size === CACHE_SIZE) cache.clear();
    cache.set(format, (parsed = parse(format)));
  }
  return parsed;
}
