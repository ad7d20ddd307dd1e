const SIMPLE = /^[a-z][a-z\d]*$/;
const ONE_WORD = /^[A-Z](?:[A-Z]*|[a-z]*)\d*$/;
const WORD = /[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g;

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

function wordsOf(name: string): string[] {
  const words = name.match(WORD) ?? ["unnamed"];
  return /^\d/.test(words[0]) ? ["line", ...words] : words;
}

/** `PLAYER.X`, `PlayerX` and `player x` all give `playerX`. */
export function camelCase(name: string): string {
  if (SIMPLE.test(name)) return name;
  if (ONE_WORD.test(name)) return name.toLowerCase();
  let joined = "";
  for (const word of wordsOf(name)) joined += joined ? capitalised(word.toLowerCase()) : word.toLowerCase();
  return joined;
}

export const pascalCase = (name: string): string => capitalised(camelCase(name));

export const constantCase = (name: string): string => wordsOf(name).join("_").toUpperCase();

/** A file's name without its folder and extension. */
export const baseName = (file: string): string => file.replace(/^.*\/|\.[^.]*$/g, "");

export const isIdentifier = (name: string): boolean => /^[A-Za-z_$][\w$]*$/.test(name);

/** What strict JavaScript forbids, and the globals and parameters that generated code relies on. */
export const RESERVED_WORDS: readonly string[] = `
  arguments await break case catch class const continue debugger default delete do else enum eval export extends
  false finally for function if implements import in instanceof interface let new null package private protected
  public return static super switch this throw true try typeof undefined var void while with yield
  async exports require Infinity Math NaN Object Promise Array Int16Array Int32Array Float32Array Float64Array`
  .trim()
  .split(/\s+/);
