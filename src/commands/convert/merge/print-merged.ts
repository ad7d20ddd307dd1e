import { withExport } from "./chunks.js";
import { markWhole, type Merged, tokensIn } from "./merge-declarations.js";
import { isConflict } from "./merge-tokens.js";
import { MARKERS, specifierOf } from "./module-text.js";
import type { Names } from "./names.js";
import type { Declaration, Imported, Layout, Token } from "./version.js";

/** What a module imports under one name. */
export interface Binding extends Imported {
  readonly local: string;
}

function textOf(tokens: readonly Token[], names: Names): string {
  let text = "";
  for (const [index, token] of tokens.entries()) {
    const [word, before] = [names.spell(token), tokens[index - 1]];
    let { lead } = token;
    // Neighbours may come from different sides.
    if (before?.isComment && before.text.startsWith("//") && !lead.includes("\n")) lead = "\n";
    else if (lead === "" && /[\w$]{2}|\+\+|--/.test((before?.text.at(-1) ?? "") + word[0])) lead = " ";
    text += lead + word;
  }
  return text;
}

const withoutBlankLines = (text: string): string => text.replace(/^\s*\n/, "").trimEnd();

function withMarkers({ pieces, reason }: Merged, names: Names, isExported: boolean): string {
  const parts: (Token[] | string)[] = [];
  let isFirst = true;
  const show = (tokens: readonly Token[], isStart: boolean): string => {
    const text = withoutBlankLines(textOf(tokens, names));
    return isStart && tokens.some(({ isComment }) => !isComment) && isExported
      ? withExport(text, true)
      : text;
  };
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (!isConflict(piece)) {
      if (Array.isArray(last)) parts[parts.length - 1] = [...last, ...piece.tokens];
      else parts.push([...piece.tokens]);
      continue;
    }
    const isStart = parts.every((part) => Array.isArray(part) && part.every(({ isComment }) => isComment));
    const lines = [reason ? `${MARKERS.user} (${reason})` : MARKERS.user, show(piece.user, isStart)];
    parts.push(
      [...lines, MARKERS.between, show(piece.next, isStart), MARKERS.next].filter(Boolean).join("\n"),
    );
  }
  const texts = parts.map((part) => {
    const text = Array.isArray(part) ? show(part, isFirst) : part;
    isFirst &&= Array.isArray(part) && part.every(({ isComment }) => isComment);
    return text;
  });
  return texts.join("\n");
}

/** A declaration that is as one side has it keeps that side's text. Any other is laid out afresh. */
export async function printDeclaration(
  merged: Merged,
  isExported: boolean,
  names: Names,
  layout: Layout,
): Promise<string> {
  if (merged.pieces.some(isConflict)) return withMarkers(merged, names, isExported);
  const { base, user, next } = merged;
  const tokens = tokensIn(merged);
  const isAsIn = (side: Declaration | undefined): side is Declaration =>
    side?.tokens.length === tokens.length &&
    tokens.every((token, index) => names.spell(token) === side.tokens[index].text);
  const same = (user?.text === base?.text ? [next, user] : [user, next]).find(isAsIn);
  if (same) return same.isExported === isExported ? same.text : withExport(same.text, isExported);
  const text = textOf(tokens, names).trim();
  try {
    return (await layout(isExported ? withExport(text, true) : text)).trimEnd();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    markWhole(merged, "Together, the two changes are not TypeScript.");
    return withMarkers(merged, names, isExported);
  }
}

/** The imports of a module: other folders first, as the generator has them. */
export function printImports(
  file: string,
  bindings: readonly Binding[],
  comments: readonly (readonly [from: string, comment: string])[],
): string {
  const rank = (from: string): number => (from.startsWith("./../") ? 1 : from.startsWith("./") ? 2 : 0);
  const groups = Map.groupBy(bindings, ({ from }) => from);
  const sources = [...groups.keys()].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, "en"));
  const lines = comments.flatMap(([from, comment]) => (groups.has(from) ? [] : [comment]));
  for (const from of sources) {
    const group = groups.get(from)!.sort((a, b) => a.local.localeCompare(b.local, "en"));
    const { whole = [], named = [] } = Object.groupBy(group, ({ name }) =>
      name === "*" || name === "default" ? "whole" : "named",
    );
    const clauses = whole.map(
      ({ name, local, isType }) => `${isType ? "type " : ""}${name === "*" ? "* as " : ""}${local}`,
    );
    const areTypes = named.every(({ isType }) => isType);
    const items = named.map(
      ({ name, local, isType }) =>
        `${isType && !areTypes ? "type " : ""}${name === local ? name : `${name} as ${local}`}`,
    );
    if (items.length > 0) clauses.push(`${areTypes ? "type " : ""}{ ${items.join(", ")} }`);
    lines.push(
      ...comments.flatMap(([source, comment]) => (source === from ? [comment] : [])),
      ...clauses.map((clause) => `import ${clause} from ${JSON.stringify(specifierOf(file, from))};`),
    );
  }
  return lines.join("\n");
}
