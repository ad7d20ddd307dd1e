// The editor behind INPUT and LINE INPUT.
import { host } from "../../core/host.js";
import { echoText, finishWrap, moveCursorBy, showInputCursor } from "../screen/console.js";
import { Key } from "./key.js";
import { takeKey, untilKeyIsWaiting } from "./reading.js";

const MAX_LINE_LENGTH = 255;
const TAB_WIDTH = 8;

/** The control keys that do the same as another key. */
const SYNONYMS: Readonly<Record<string, string>> = {
  "\x02": "\0s",
  "\x05": "\0u",
  "\x06": "\0t",
  "\x0b": Key.Home,
  "\x0e": Key.End,
  "\x12": Key.Insert,
  "\x15": Key.Escape,
  "\x1c": Key.Right,
  "\x1d": Key.Left,
  "\x7f": Key.Delete,
};
const [CONTROL_LEFT, CONTROL_RIGHT, CONTROL_END] = ["\0s", "\0t", "\0u"];
const IGNORED_CONTROLS = "\0\x07\n\f\x1e\x1f";

interface Line {
  readonly text: string;
  readonly cursor: number;
  readonly isInserting: boolean;
}

function wordStarts(text: string): number[] {
  return Array.from(text.matchAll(/[a-z\d]+/gi), (match) => match.index);
}

function type(line: Line, characters: string): Line {
  const { text, cursor, isInserting } = line;
  const next =
    text.slice(0, cursor) + characters + text.slice(cursor + (isInserting ? 0 : characters.length));
  return next.length > MAX_LINE_LENGTH
    ? line
    : { text: next, cursor: cursor + characters.length, isInserting };
}

function edit(line: Line, key: string): Line {
  const { text, cursor, isInserting } = line;
  const moveTo = (place: number): Line => ({ text, cursor: place, isInserting: false });
  const cut = (from: number, to: number): Line => ({
    text: text.slice(0, from) + text.slice(to),
    cursor: from,
    isInserting,
  });
  const tab = TAB_WIDTH - (cursor % TAB_WIDTH);
  switch (SYNONYMS[key] ?? key) {
    case Key.Left:
      return moveTo(Math.max(cursor - 1, 0));
    case Key.Right:
      return moveTo(Math.min(cursor + 1, text.length));
    case Key.Home:
      return moveTo(0);
    case Key.End:
      return moveTo(text.length);
    case CONTROL_LEFT:
      return moveTo(wordStarts(text).findLast((start) => start < cursor) ?? 0);
    case CONTROL_RIGHT:
      return moveTo(wordStarts(text).find((start) => start > cursor) ?? text.length);
    case Key.Insert:
      return { text, cursor, isInserting: !isInserting };
    case Key.Backspace:
      return cut(Math.max(cursor - 1, 0), Math.max(cursor, 1));
    case Key.Delete:
      return cut(cursor, cursor + 1);
    case CONTROL_END:
      return cut(cursor, text.length);
    case Key.Escape:
      return cut(0, text.length);
    case Key.Tab:
      return type(line, isInserting ? " ".repeat(tab) : text.slice(cursor, cursor + tab).padEnd(tab));
    default:
      return IGNORED_CONTROLS.includes(key[0]) ? line : type(line, key);
  }
}

/** Redraws from the first character that differs. */
function show(before: Line, after: Line): void {
  let position = before.cursor;
  if (after.text !== before.text) {
    let first = 0;
    while (after.text[first] === before.text[first]) first++;
    moveCursorBy(first - position);
    const rest = after.text.padEnd(before.text.length).slice(first);
    echoText(rest);
    finishWrap();
    position = first + rest.length;
  }
  if (after.cursor !== position) moveCursorBy(after.cursor - position);
}

/** Lets the user type a line at the cursor. Enter leaves the cursor where it is. */
export async function editLine(): Promise<string> {
  let line: Line = { text: "", cursor: 0, isInserting: false };
  for (;;) {
    showInputCursor(line.isInserting ? "insert" : "overwrite");
    await untilKeyIsWaiting();
    showInputCursor(undefined);
    const key = takeKey();
    if (key === Key.Enter) break;
    const next = edit(line, key);
    show(line, next);
    line = next;
  }
  host.print?.(line.text);
  return line.text;
}
