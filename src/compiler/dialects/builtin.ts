import type { VideoMode } from "../../../runtime-lib/pc/video/modes.js";

/**
 * - `number`: any numeric expression; the runtime rounds and checks it.
 * - `array`: a whole array, or an element to start from.
 * - `location`: a variable, element or field, which the runtime reaches in place.
 * - `word`, `flag`: a Word node. `layout`: a TypeArgument node.
 * - `item`: an expression of a PRINT list, TAB, SPC, USING or a comma. `value`: any expression.
 * - `fields`: widths and string locations by turns. `references`: locations, and values after the word `byval`.
 */
export type ParameterKind = (typeof PARAMETER_KINDS)[number];
export const PARAMETER_KINDS = [
  "number",
  "string",
  "array",
  "location",
  "word",
  "flag",
  "layout",
  "item",
  "value",
  "fields",
  "references",
] as const;

/**
 * What a string names.
 * - `opened`: a file, which the `mode` argument reads or writes. `loaded`, `saved`: one that is read, or written, whole.
 * - `file`, `folder`, `program`: one that must be there. `pattern`: files, with wildcards. `command`: a line for DOS.
 * - `asciiz`: perhaps a file, for a call of DOS that is given the string's address.
 */
export type NameRole = (typeof NAME_ROLES)[number];
export const NAME_ROLES = [
  "opened",
  "loaded",
  "saved",
  "file",
  "folder",
  "program",
  "pattern",
  "command",
  "asciiz",
] as const;

/** Both ends are included. */
export type Bounds = readonly [low: number, high: number];

/** As much of the screen as decides what a statement accepts. */
export interface Screen {
  readonly mode: VideoMode;
  /** VIEW PRINT or KEY ON may keep the cursor from some rows. */
  readonly isRowBarred: boolean;
  readonly hasWindow: boolean;
}

/** The numbers that each parameter surely accepts, by its name. One that has none may fail whenever it is given. */
export type Domains = Readonly<Record<string, Bounds | undefined>>;

export interface Parameter {
  readonly name: string;
  readonly kind: ParameterKind;
  /** A number whose fraction counts. Any other is cut or rounded to a whole one. */
  readonly isReal: boolean;
  /** An `option` is optional too, and is passed by name in a last argument. A `rest` takes all further arguments. */
  readonly form: "required" | "optional" | "option" | "rest";
  /** The built-in stores into this array or record. */
  readonly isFilled: boolean;
  /** An `address` is a segment, an offset or a port, whose sign does not count. */
  readonly role: NameRole | "address" | undefined;
  /** A built-in with domains cannot fail while each number lies in its own. */
  readonly domain: Bounds | undefined;
}

export const TRAITS = [
  "pure", // depends on its arguments alone
  "reads", // depends on the machine too, but changes nothing
  "peeks", // reads memory, and changes nothing
  "pokes", // may store anywhere in memory
  "draws", // changes what is seen
  "seesOutput", // depends on what has been printed so far
  "reshapes", // may give an array other elements than it had
  "clears", // resets every variable

  "total", // raises no error
  "stops", // control never comes back
  "setsTrap", // turns the trapping of an event on or off

  "waits", // returns a promise
  "paces", // takes time, so a loop around it needs no other pacing
  "polls", // looks at something that changes by itself

  "io", // uses files or devices
  "advances", // reads on in a file, unless it is given a `position`
  "appends", // writes on in a file
  "readsItem", // takes the next item of DATA or of a file
  "browses", // may reach any file, whatever its arguments
  "callsDos", // may ask DOS or the BIOS for anything

  "hardware", // works on a model of the PC
  "timing", // waits for, or measures, real time
  "inert", // accepted, but there is nothing behind it here

  "overload", // the form that its function takes when it is given this many arguments
  "printItem", // can stand only in a PRINT list
] as const;

export type Trait = (typeof TRAITS)[number];

/** `float` is DOUBLE for a LONG or DOUBLE argument and otherwise SINGLE; `same` is the argument's type; `target` is that of what it is assigned to. */
export type ResultType = (typeof RESULT_TYPES)[number];
export const RESULT_TYPES = [
  "integer",
  "long",
  "single",
  "double",
  "string",
  "float",
  "same",
  "target",
] as const;

/** What a pure function makes of its one number. `same` changes only the type; `convert` rounds to the result's. */
export type Mapping = "floor" | "trunc" | "abs" | "sqrt" | "log" | "same" | "convert";

/** The heading under which a porter's checklist lists its uses. */
export type Subject =
  | ("Machine code" | "DOS and BIOS calls" | "No effect here" | "Other programs")
  | ("Ports" | "Memory" | "Delay loops" | "Clock" | "Sound" | "Joystick" | "Files");

/** What `--split` may call a module that mostly uses it. */
export type Topic = "sound" | "files" | "input" | "hardware" | "graphics" | "text";

/** The one description of a BASIC statement or function, which every phase reads. */
export interface Builtin {
  /** The keyword, then a slash and the form where it has several. */
  readonly key: string;
  readonly keyword: string;
  /** The rows whose keys go on from this one's, by what follows the slash. */
  readonly forms: ReadonlyMap<string, Builtin>;
  readonly runtimeName: string;
  readonly parameters: readonly Parameter[];
  readonly result: ResultType | undefined;
  readonly traits: Readonly<Record<Trait, boolean>>;
  /** Of a result that is narrower than its type. */
  readonly range: Bounds | undefined;
  /** For one whose domains depend on the screen. `given` has the least value of each argument that is there. */
  readonly domainsOn:
    ((screen: Screen, given: ReadonlyMap<string, number>) => Domains | undefined) | undefined;
  readonly maps: Mapping | undefined;
  /** A `random` result has no last bits that matter. A `typed` one has the few digits that a person writes. */
  readonly precision: "random" | "typed" | undefined;
  /** About how many simple statements take as long. */
  readonly cost: number;
  readonly subject: Subject | undefined;
  /** What the report says that a program uses. */
  readonly feature: string | undefined;
  readonly topic: Topic | undefined;
}

/** The place of the parameter that has this name, or -1. */
export const indexOfParameter = ({ parameters }: Builtin, wanted: string): number =>
  parameters.findIndex(({ name }) => name === wanted);

/** The parameter that takes an argument. Past the end, only a rest does. */
export function parameterAt({ parameters }: Builtin, index: number): Parameter | undefined {
  return parameters[index] ?? (parameters.at(-1)?.form === "rest" ? parameters.at(-1) : undefined);
}
