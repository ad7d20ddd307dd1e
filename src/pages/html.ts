/** Text as it must be written in an element or a quoted attribute. Vite would replace %MODE% and the like. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A value as JavaScript that may stand inside a script element. */
export function scriptLiteral(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<%\u2028\u2029]/g, escape);
}

/** A page up to its body. `style` is CSS of our own. */
export function pageHead(title: string, style?: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeHtml(title)}</title>${style === undefined ? "" : `\n    <style>${style}</style>`}
  </head>`;
}

/** A page that a player fills. `body` is HTML. */
export function playerPage(title: string, body: string): string {
  return `${pageHead(title)}
  <body style="margin: 0; height: 100vh; background: black">
    ${body}
  </body>
</html>
`;
}
