// Names from what code does: what it draws, plays, reads, waits for or sets.
import { indexOfParameter } from "../dialects/builtin.js";
import { referencedVariable } from "../model/accesses.js";
import { constantText } from "../model/constant-value.js";
import { isLocation, rootOf, type Expression, type Location } from "../model/expressions.js";
import { someExpression } from "../model/walk.js";
import type { Activity, Store, Survey, Use } from "./survey.js";
import { wordsIn, wordsOfName } from "./words.js";

/** One thing that the code does, with the names for it from the best down. */
export interface Deed {
  /** About how many statements are given to it. */
  readonly weight: number;
  readonly names: readonly string[];
}

const nameOf = (location: Location): string =>
  wordsOfName(
    location.kind === "field" ? `${nameOf(location.record)} ${location.field.name}` : location.variable.name,
  );

/** The distinct items, the most frequent first. */
function byFrequency(items: readonly string[]): string[] {
  const groups = Map.groupBy(items, (item) => item);
  return [...groups.keys()].sort((a, b) => groups.get(b)!.length - groups.get(a)!.length);
}

/** A name such as `x`, `b2` or `hs`. */
const isLetter = (name: string): boolean => name.replace(/\d/g, "").length <= 2;

/** The author's variables among these. One whose name is a word tells more than a letter does. */
export function subjectsOf(locations: readonly Location[]): string[] {
  const names = byFrequency(locations.filter((location) => !rootOf(location).variable.temporary).map(nameOf));
  return [...names.filter((name) => !isLetter(name)), ...names.filter(isLetter)];
}

/** "update x and y" where there are just the two, and "update x" for the first few. */
export function withSubjects(verb: string, subjects: readonly string[]): string[] {
  const single = subjects.slice(0, 3).map((subject) => `${verb} ${subject}`);
  if (subjects.length < 2 || isLetter(subjects[0]) !== isLetter(subjects[1])) return single;
  const both = `${verb} ${subjects[0]} and ${subjects[1]}`;
  return both.length <= 24 && subjects.length === 2 ? [both, ...single] : [...single, both];
}

/** "update x" is a fair name only for code that does nothing else. */
export const isCryptic = (name: string): boolean =>
  name
    .split(" ")
    .slice(1)
    .every((word) => word === "and" || isLetter(word));

const uses = (value: Expression | undefined, keyword: string): boolean =>
  value !== undefined &&
  someExpression(value, (part) => part.kind === "builtin" && part.builtin.keyword === keyword);

const argumentOf = ({ builtin, args }: Use, parameter: string): Expression | undefined =>
  args[indexOfParameter(builtin, parameter)];

const targetsFrom = ({ stores }: Survey, ...keywords: string[]): string[] =>
  subjectsOf(
    stores
      .filter(({ value }) => keywords.some((keyword) => uses(value, keyword)))
      .map(({ target }) => target),
  );

const variablesIn = (all: readonly Use[], parameter: string): string[] =>
  byFrequency(
    all.flatMap((use) => {
      const argument = argumentOf(use, parameter);
      const variable = argument && referencedVariable(argument);
      return variable && !variable.temporary ? wordsOfName(variable.name) : [];
    }),
  );

const SHAPES: Readonly<Record<string, readonly [one: string, many: string]>> = {
  PSET: ["dot", "dots"],
  PRESET: ["dot", "dots"],
  LINE: ["line", "lines"],
  box: ["box", "boxes"],
  fillBox: ["box", "boxes"],
  CIRCLE: ["circle", "circles"],
  DRAW: ["figure", "figures"],
};

function graphicsNames(all: readonly Use[]): string[] {
  const withKeyword = (keyword: string): Use[] => all.filter(({ builtin }) => builtin.keyword === keyword);
  const shapes = all.flatMap(({ builtin, isRepeated }) => {
    const shape = SHAPES[builtin.runtimeName] ?? SHAPES[builtin.keyword];
    return shape ? { shape, isRepeated } : [];
  });
  const kinds = byFrequency(shapes.map(({ shape }) => shape[1]));
  const captured = withSubjects("capture", variablesIn(withKeyword("GET"), "image"));
  const pictures = [
    ...variablesIn(withKeyword("PUT"), "image"),
    ...variablesIn(withKeyword("DRAW"), "commands"),
  ];
  const drawn = withSubjects("draw", pictures);
  const plain =
    shapes.length === 1 && !shapes[0].isRepeated
      ? [`draw ${shapes[0].shape[0]}`]
      : withSubjects("draw", kinds);
  if (kinds.length > 2 && shapes.length > 8) plain.unshift("draw picture");
  const named = withKeyword("GET").length > withKeyword("PUT").length ? [...captured, ...drawn] : drawn;
  if (captured.length > 3) named.unshift("capture sprites");
  if (withKeyword("PUT").length > 0)
    named.push(withKeyword("PUT").length > 1 ? "draw sprites" : "draw sprite");
  const flips = withKeyword("PCOPY").length > 0 ? ["copy page"] : [];
  return shapes.length > 4 * (all.length - shapes.length) && captured.length === 0
    ? [...plain, ...named]
    : [...named, ...plain, ...flips];
}

function fileNames(all: readonly Use[], survey: Survey): string[] {
  const saves = all.some(({ builtin }) => /^(?:BSAVE|PRINT #|WRITE #|PUT)$/.test(builtin.keyword));
  const loads = all.some(({ builtin }) => /^(?:BLOAD|(?:LINE )?INPUT #|INPUT\$|GET)$/.test(builtin.keyword));
  const verb = saves
    ? loads
      ? "update"
      : "save"
    : loads
      ? "load"
      : all[0].builtin.keyword === "KILL"
        ? "delete"
        : "open";
  const stems = all.flatMap((use) => {
    const name = argumentOf(use, "name");
    const stem = name && constantText(name)?.replace(/^.*[\\/:]|\..*$/g, "");
    return (stem && wordsIn(stem).join(" ")) || [];
  });
  const files = new Set(stems).size > 2 ? [`${verb} files`] : [];
  return [
    ...files,
    ...withSubjects(verb, [...new Set(stems)]),
    `${verb} file`,
    ...withSubjects(verb, targetsFrom(survey, "INPUT #")),
  ];
}

function soundNames(all: readonly Use[]): string[] {
  const tunes = withSubjects("play", variablesIn(all, "music"));
  if (all.some(({ builtin }) => builtin.keyword === "PLAY")) return [...tunes, "play tune", "play notes"];
  return all.length > 1 || all[0].isRepeated
    ? ["play sound effect", "play tones"]
    : ["play tone", "play sound"];
}

/** How many times a key that was read is looked at. */
function keyTests(survey: Survey): number {
  const keys = new Set(targetsFrom(survey, "INKEY$", "INPUT$"));
  return survey.tested.filter((location) => keys.has(nameOf(location))).length;
}

function keyNames(all: readonly Use[], survey: Survey): string[] {
  const keys = all.filter(({ builtin }) => /^(?:INKEY|INPUT)\$$/.test(builtin.keyword));
  if (keys.length === 0) return all.some(({ builtin }) => builtin.traits.hardware) ? ["read joystick"] : [];
  if (keyTests(survey) > 2)
    return ["handle keys", "read keys", ...withSubjects("read", targetsFrom(survey, "INKEY$", "INPUT$"))];
  const waits = keys.some(({ builtin, isRepeated }) => isRepeated || builtin.traits.paces);
  return waits && survey.size <= 6 ? ["wait for key", "read key"] : ["read key", "poll keyboard"];
}

function screenNames(all: readonly Use[]): string[] {
  const has = (pattern: RegExp): boolean => all.some(({ builtin }) => pattern.test(builtin.keyword));
  return [
    ...(has(/^(?:SCREEN|WIDTH|VIEW|WINDOW)/) ? ["set up screen"] : []),
    ...(has(/^PALETTE/) ? ["set palette"] : []),
    ...(has(/^CLS/) ? ["clear screen"] : []),
    ...(has(/^COLOR/) ? ["set color"] : []),
    ...(has(/^LOCATE/) ? ["place cursor"] : []),
  ];
}

function hardwareNames([{ builtin }]: readonly Use[]): string[] {
  if (builtin.runtimeName === "setDacColor") return ["set palette"];
  if (builtin.keyword === "POKE") return ["poke memory"];
  return [
    builtin.keyword === "OUT"
      ? "write ports"
      : builtin.keyword === "CALL ABSOLUTE"
        ? "call machine code"
        : "call interrupt",
  ];
}

function endNames([{ builtin, isConditional }]: readonly Use[]): string[] {
  if (isConditional) return [];
  return builtin.traits.io
    ? ["run next program"]
    : builtin.keyword === "RUN"
      ? ["start again"]
      : ["quit", "end program"];
}

function textNames(all: readonly Use[], { shown, texts }: Survey): string[] {
  const values = withSubjects("show", subjectsOf(shown));
  if (texts.length > 0 || values.length > 0) return values;
  const printed = all
    .flatMap(({ args }) => args)
    .filter((item) => item && (item.kind !== "builtin" || !item.builtin.traits.printItem));
  if (printed.length === 0) return ["skip lines"];
  const isBlank = printed.every((item) => constantText(item!)?.trim() === "" || uses(item, "SPACE$"));
  return isBlank ? ["erase text"] : ["draw characters"];
}

function askNames({ asked, texts }: Survey): string[] {
  if (texts.some(({ text, kind }) => kind === "prompt" && /\b(?:press|hit)\b/i.test(text)))
    return ["wait for enter"];
  return asked.length > 0 ? [...withSubjects("ask", subjectsOf(asked)), "read reply"] : [];
}

type Namer = (all: readonly Use[], survey: Survey) => string[];

/** Each with how many statements one use of it stands for, as a file is opened once for many lines of work. */
const NAMERS: readonly (readonly [Activity, weight: number, Namer])[] = [
  ["files", 4, fileNames],
  ["keys", 4, keyNames],
  ["data", 3, (_, survey) => withSubjects("read", targetsFrom(survey, "READ"))],
  ["graphics", 2, graphicsNames],
  ["text", 1.5, textNames],
  ["sound", 1.2, soundNames],
  ["hardware", 1, hardwareNames],
  ["end", 3, endNames],
  ["pause", 0.6, () => ["pause", "delay"]],
  ["screen", 0.3, screenNames],
];

function verbFor({ target, value, isConditional, isRepeated }: Store): string {
  if (!value) return "swap";
  if (uses(value, "RND")) return "randomize";
  if (isConditional) return "update";
  const { variable } = rootOf(target);
  const isOwn = (part: Expression): boolean => isLocation(part) && rootOf(part).variable === variable;
  if (
    value.kind === "binary" &&
    isOwn(value.left) &&
    value.right.kind === "number" &&
    "+-".includes(value.operator)
  )
    return value.operator === "+" ? "increase" : "decrease";
  if (someExpression(value, isOwn)) return "update";
  if ((value.kind === "number" || value.kind === "string") && !value.value) return "reset";
  if (isRepeated && variable.array) return "fill";
  return value.kind === "binary" ? "compute" : "set";
}

function storing({ stores }: Survey): Deed {
  const verbs = byFrequency(stores.map(verbFor));
  const isSetUp = verbs.every((verb) => verb === "set" || verb === "reset" || verb === "fill");
  const verb = verbs.length === 1 ? verbs[0] : isSetUp ? "set" : "update";
  const targets = stores.map(({ target }) => target);
  const counts = Map.groupBy(targets, nameOf);
  // An array that is changed is what the counters and sums around it work on. Any other subject needs a fair share.
  const arrays = subjectsOf(targets.filter(({ kind }) => kind !== "variable"));
  const subjects = [...new Set([...arrays, ...subjectsOf(targets)])].filter(
    (subject) => counts.get(subject)!.length * (arrays.includes(subject) ? 6 : 3) >= stores.length,
  );
  const names = withSubjects(verb, subjects);
  if (isSetUp && counts.size > 4) names.push(verb === "reset" ? "reset variables" : "set up variables");
  return { weight: stores.length * 0.7, names };
}

/** The weightiest first. */
export function deedsOf(survey: Survey): Deed[] {
  const deeds: Deed[] = NAMERS.flatMap(([activity, weight, namer]) => {
    const all = survey.usesFor(activity);
    return all.length > 0
      ? {
          weight: all.length * weight + (activity === "keys" ? keyTests(survey) : 0),
          names: namer(all, survey),
        }
      : [];
  });
  const traps = survey.uses.filter(({ builtin }) => builtin.traits.setsTrap);
  const switches = byFrequency(
    traps.map(({ args }) =>
      args.some((word) => word?.kind === "word" && word.word === "on") ? "enable" : "disable",
    ),
  );
  deeds.push(
    { weight: survey.asked.length * 4, names: askNames(survey) },
    {
      weight: traps.length,
      names: traps.length > 0 ? [`${switches[0]} ${traps[0].builtin.keyword} traps`.toLowerCase()] : [],
    },
    storing(survey),
  );
  return deeds.filter(({ names }) => names.length > 0).sort((a, b) => b.weight - a.weight);
}
