import type { Diagnostic } from "../../compiler/diagnostic.js";
import { worstFirst } from "../../workspace/diagnostics.js";
import { causesOf, rankedCauses, type ReportEntry, STATUSES, tally } from "../../workspace/report.js";
import { counted } from "../../workspace/wording.js";
import { escapeHtml, pageHead } from "../html.js";
import { CARDS_AT_ONCE, GALLERY_SCRIPT, GALLERY_STYLE } from "./gallery-assets.js";

/** Keeps the page of a large archive light. report.json has all. */
const MOST_LISTED = 8;
const MOST_CAUSES = 12;

const fileName = (source: string): string => source.slice(source.search(/[^\\/]*$/));

function list(summary: string, items: readonly string[], most = MOST_LISTED): string {
  if (items.length === 0) return "";
  const rest = items.length > most ? [`and ${items.length - most} more in report.json`] : [];
  const rows = [...items.slice(0, most), ...rest].map((item) => `<li>${item}</li>`);
  return `<details><summary>${counted(items.length, summary)}</summary><ul>${rows.join("")}</ul></details>`;
}

function diagnosticRow({ file, line, severity, message }: Diagnostic): string {
  return `<span class="${severity}">${escapeHtml(file)}:${line}</span> ${escapeHtml(message)}`;
}

function partRow({ source, status, page }: ReportEntry): string {
  const name = escapeHtml(fileName(source));
  return page === undefined ? name : `<a href="${escapeHtml(page)}">${name}</a> ${status}`;
}

function screenOf({ page, screenshot, source }: ReportEntry): string {
  if (page === undefined) return "";
  const picture =
    screenshot === undefined ? "" : `<img loading="lazy" alt="" src="${escapeHtml(screenshot)}">`;
  const label = escapeHtml(`Play ${fileName(source)}`);
  return `<a class="play" href="${escapeHtml(page)}" aria-label="${label}">${picture}<span>▶ Play</span></a>`;
}

/** The page may be published, so it leaves out the folders above those that tell programs apart. */
function sharedFolderLength(entries: readonly ReportEntry[]): number {
  let shared = entries[0]?.source ?? "";
  for (const { source } of entries) while (!source.startsWith(shared)) shared = shared.slice(0, -1);
  return shared.length - fileName(shared).length;
}

function card(entry: ReportEntry, parts: readonly ReportEntry[], place: string, isHidden: boolean): string {
  const { source, status, features = [], diagnostics, files } = entry;
  const missing = diagnostics.filter(({ code }) => code === "missing-file");
  const others = worstFirst(diagnostics.filter(({ code }) => code !== "missing-file"));
  const causes = new Set([entry, ...parts].flatMap(causesOf).map(({ code }) => code));
  const code = files.length > 0 ? ` · <a href="${escapeHtml(files[0])}">TypeScript</a>` : "";
  return [
    `<article data-status="${status}" data-causes="${escapeHtml([...causes].join(" "))}"${isHidden ? " hidden" : ""}>`,
    screenOf(entry),
    `<h2>${escapeHtml(fileName(source))} <span class="status ${status}">${status}</span></h2>`,
    `<p class="source">${escapeHtml(place)}${code}</p>`,
    `<p class="features">${features.map((feature) => `<span>${escapeHtml(feature)}</span>`).join(" ")}</p>`,
    files.length === 0 && others.length > 0 ? `<p>${diagnosticRow(others[0])}</p>` : "",
    list("missing file", missing.map(diagnosticRow)),
    list("diagnostic", files.length === 0 && others.length === 1 ? [] : others.map(diagnosticRow)),
    list("part", parts.map(partRow), Infinity),
    "</article>",
  ].join(" ");
}

function select(name: string, choices: readonly (readonly [value: string, count: number])[]): string {
  const options = choices.map(
    ([value, count]) => `<option value="${escapeHtml(value)}">${escapeHtml(value)} (${count})</option>`,
  );
  return `<select name="${name}" aria-label="${name}"><option value="">Any ${name}</option>${options.join("")}</select>`;
}

function causeTable(entries: readonly ReportEntry[]): string {
  const rows = rankedCauses(entries)
    .slice(0, MOST_CAUSES)
    .map(({ count, cause }) => `<tr><td>${count}</td><td>${escapeHtml(cause)}</td></tr>`);
  if (rows.length === 0) return "";
  return `<details class="causes" open><summary>Why programs are partial or failed</summary><table>${rows.join("")}</table></details>`;
}

/** The front page of a project with several programs. Parts are listed on their main program's card. */
export function galleryPage(title: string, entries: readonly ReportEntry[]): string {
  const owners = new Set(entries.filter(({ partOf }) => partOf === undefined).map(({ source }) => source));
  const parts = new Map(owners.values().map((source) => [source, new Array<ReportEntry>()]));
  const mains: ReportEntry[] = [];
  for (const entry of entries) (parts.get(entry.partOf ?? "") ?? mains).push(entry);
  mains.sort((a, b) => Number(a.page === undefined) - Number(b.page === undefined));
  const statuses = STATUSES.map(
    (status) => [status, mains.filter((main) => main.status === status).length] as const,
  );
  const start = sharedFolderLength(mains);
  const cards = mains.map((main, index) =>
    card(main, parts.get(main.source) ?? [], main.source.slice(start), index >= CARDS_AT_ONCE),
  );
  return `${pageHead(title, GALLERY_STYLE)}
<body>
<header>
<h1>${escapeHtml(title)}</h1>
<p id="serve" hidden>To play, run <code>npm install</code> and <code>npm run dev</code> in this folder.</p>
${causeTable(entries)}
</header>
<form role="search">
<input type="search" name="words" aria-label="Search" placeholder="Search names, features and messages">
${select("status", statuses)}
${select("feature", tally(mains.flatMap(({ features = [] }) => features)))}
${select(
  "cause",
  rankedCauses(entries).map(({ code, count }) => [code, count]),
)}
<output name="shown">${counted(mains.length, "program")}</output>
</form>
<main>
${cards.join("\n")}
</main>
<button id="more" hidden>Show more</button>
<script>${GALLERY_SCRIPT}</script>
</body>
</html>
`;
}
