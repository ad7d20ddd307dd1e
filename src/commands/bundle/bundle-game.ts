import { GenMapping, maybeAddMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import { isBasicSource, type SourceMap } from "../../../runtime-lib/hosts/browser/source-map.js";
import { scriptLiteral } from "../../pages/html.js";
import { type Game, loadGame } from "../../workspace/game.js";
import type { Settings } from "../../workspace/settings.js";
import { onDisk } from "../shared/disk/disk-folder.js";
import { defaultNames } from "./default-name.js";
import { GAME_GLOBAL, link, type Linked } from "./link.js";

export interface BundleOptions {
  /** What its saves are kept under. The default comes from the program's name and folder. */
  readonly name?: string;
  /** The page that it will replace, if there is one. */
  readonly out?: string;
}

export interface BundledGame extends Game {
  /** Defines `qb2tsGame.mount(element, options?)`, and may stand in a script element. Nothing if it is refused. */
  readonly script?: string;
}

/** What stack traces call the script, wherever it stands. */
const SCRIPT_NAME = "qb2ts-game.js";
/** esbuild escapes "</script", but after this a "<script" would keep the element from ending. */
const COMMENT_OPENER = /<!--/g;
const ESCAPED_OPENER = "\\x3C!--";

/** A map of the escaped script that holds only the BASIC's line numbers, and so is small. */
function lineNumberMap({ code, map }: Linked): SourceMap {
  const openers = code
    .split("\n")
    .map((line) => Array.from(line.matchAll(COMMENT_OPENER), ({ index }) => index));
  const lines = new GenMapping();
  let [lastLine, passed] = [0, 0];
  eachMapping(new TraceMap(map), ({ generatedLine: line, generatedColumn, source, originalLine }) => {
    if (line !== lastLine) [lastLine, passed] = [line, 0];
    while (openers[line - 1][passed] < generatedColumn) passed++;
    const generated = { line, column: generatedColumn + passed * (ESCAPED_OPENER.length - "<!--".length) };
    if (source === null || !isBasicSource(source)) maybeAddMapping(lines, { generated });
    else maybeAddMapping(lines, { generated, source, original: { line: originalLine, column: 0 } });
  });
  const { sources, mappings } = toEncodedMap(lines);
  return { sources, mappings };
}

/** A program on disk as one script, with the runtime, the player and its files inside. */
export async function bundleGame(
  file: string,
  settings: Settings,
  { name: given, out }: BundleOptions = {},
): Promise<BundledGame> {
  const game = loadGame(...onDisk(file), settings);
  if (game.programs.size === 0) return game;
  const { name, formerName } = given === undefined ? defaultNames(file, out) : { name: given };
  const linked = await link(game, name, "minified");
  const files = game.assets.map((asset) => [
    asset,
    `data:application/octet-stream;base64,${game.folder.read(asset).toBase64()}`,
  ]);
  const data = {
    formerName,
    files: Object.fromEntries(files),
    sourceMaps: { [SCRIPT_NAME]: lineNumberMap(linked) },
  };
  const script =
    linked.code.replace(COMMENT_OPENER, ESCAPED_OPENER) +
    `Object.assign(${GAME_GLOBAL}.options, ${scriptLiteral(data)});\n//# sourceURL=${SCRIPT_NAME}\n`;
  return { ...game, script };
}
