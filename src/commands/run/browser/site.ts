// All that `run` serves for a program. No path is ever looked up on disk: there is only this table.
import path from "node:path";
import { isBasicSource, type SourceMap } from "../../../../runtime-lib/hosts/browser/source-map.js";
import { escapeHtml, playerPage, scriptLiteral } from "../../../pages/html.js";
import type { Game } from "../../../workspace/game.js";
import { GAME_GLOBAL, link } from "../../bundle/link.js";
import type { Content } from "../../shared/fingerprint.js";
import { originalsIn } from "../drive/disk-storage.js";

export interface Resource {
  readonly type: string;
  /** Gives nothing for a file that has gone. */
  read(): Content | undefined;
}

/** Resources by the paths of their URLs. */
export type Site = ReadonlyMap<string, Resource>;

/** Takes what pages send. */
export interface Inbox {
  /** The path of its URL, which only our pages know. */
  readonly path: string;
  readonly mostBytes: number;
  /** Gives the answer, or throws a command's error. */
  take(text: string, query: URLSearchParams): Promise<string>;
}

/** Makes the pages record what is played on them. */
export interface Recording extends Inbox {
  /** What a page needs to record this game, whose script is `code`. */
  pageOptions(game: Game, code: string): object;
}

/** Where the server tells pages which version of the site it has. */
export const VERSIONS_PATH = "/versions";

const text = (type: string, content: string): Resource => ({
  type: `${type}; charset=utf-8`,
  read: () => content,
});

function page(file: string, version: string, body: string): [string, Resource] {
  const reloader = `new EventSource("${VERSIONS_PATH}").onmessage = ({ data }) => data === "${version}" || location.reload();`;
  return [
    "/",
    text("text/html", playerPage(path.basename(file), `${body}\n    <script>${reloader}</script>`)),
  ];
}

/** Developer tools step over what is on a map's ignore list, and so from one BASIC statement to the next. */
function steppingOverRuntime(json: string): string {
  const map: SourceMap = JSON.parse(json);
  const ignoreList = map.sources.flatMap((source, index) => (isBasicSource(source ?? "") ? [] : index));
  return JSON.stringify({ ...map, ignoreList });
}

export async function gameSite(
  file: string,
  game: Game,
  name: string,
  version: string,
  recording?: Recording,
): Promise<Site> {
  const { code, map } = await link(game, name, "readable", recording ? "recorder" : "browser");
  const originals = originalsIn(path.dirname(file));
  const files = game.assets.map((asset, index) => [asset, `/files/${index}`]);
  const options = { files: Object.fromEntries(files), ...recording?.pageOptions(game, code) };
  const start = `${GAME_GLOBAL}.mount(document.body, ${scriptLiteral(options)});`;
  return new Map([
    page(file, version, `<script src="/game.js"></script>\n    <script>${start}</script>`),
    ["/game.js", text("text/javascript", `${code}//# sourceMappingURL=game.js.map\n`)],
    ["/game.js.map", text("application/json", steppingOverRuntime(map))],
    ...files.map(([asset, url]): [string, Resource] => [
      url,
      { type: "application/octet-stream", read: () => originals.read(asset) },
    ]),
  ]);
}

/** Stands in for a program that has been edited into one that cannot start. */
export function faultSite(file: string, faults: readonly string[], version: string): Site {
  const style = "margin: 0; padding: 1em; color: white; white-space: pre-wrap";
  return new Map([
    page(file, version, `<pre role="alert" style="${style}">${escapeHtml(faults.join("\n"))}</pre>`),
  ]);
}
