/** Text as it must be written in an element or a quoted attribute. Vite would replace %MODE% and the like. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A value as JavaScript that may stand inside a script element. */
export function scriptLiteral(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<%\u2028\u2029]/g, escape);
}
