/** How a forum, a web page or Markdown opens a listing at the start of a line, and closes it at the end of one. */
const MARKUP: readonly { opening: RegExp; closing: RegExp; isHtml?: boolean }[] = [
  {
    opening:
      /^[ \t]*(?:\[(?:code|codebox|pre|qb|qbasic|quote|spoiler|syntax|tt)(?:[ =:][^\]\n]{0,80})?\]){1,4}/im,
    closing: /(?:\[\/(?:code|codebox|pre|qb|qbasic|quote|spoiler|syntax|tt)(?::\w{1,20})?\]){1,4}[ \t]*$/i,
  },
  {
    opening: /^[ \t]*(?:<(?:pre|code)(?: [^>\n]{0,200})?>){1,2}/im,
    closing: /(?:<\/(?:pre|code)>){1,2}[ \t]*$/i,
    isHtml: true,
  },
  { opening: /^[ \t]*```[\w-]*[ \t]*$/m, closing: /^[ \t]*```[ \t]*$/ },
];

const ENTITIES: Readonly<Record<string, string>> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  "#39": "'",
  nbsp: " ",
};

function unescaped(html: string): string {
  return html.replace(/&(lt|gt|amp|quot|#39|nbsp);/g, (_, name: string) => ENTITIES[name]);
}

/** Takes the tags from around a listing, and makes comments of the words outside them. Lines keep their numbers. */
export function withoutForumTags(text: string): string {
  const markup = MARKUP.find(({ opening }) => opening.test(text));
  if (!markup) return text;
  const { opening, closing, isHtml } = markup;
  const lines = text.split("\n");
  // Liberty BASIC writes its labels like opening tags.
  const first = lines.find((line) => line.trim() !== "") ?? "";
  if (!opening.test(first) && !lines.some((line) => closing.test(line))) return text;
  let isInside = false;
  const plain = lines.map((line) => {
    const isOpening = opening.test(line) && !(isInside && closing.exec(line)?.index === 0);
    isInside ||= isOpening;
    const rest = isOpening ? line.replace(opening, "") : line;
    const code = rest.replace(closing, "");
    if (!isInside) return code.trim() === "" ? "" : `' ${code}`;
    isInside = code === rest;
    return isHtml ? unescaped(code) : code;
  });
  return plain.join("\n");
}
