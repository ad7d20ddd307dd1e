import type { Random } from "./random.js";

/** Each program leaves many of these out, since one of them can make an analysis give up on everything. */
export const FEATURES = {
  arrays: 0.7,
  dynamicArrays: 0.3,
  records: 0.3,
  strings: 0.5,
  flags: 0.5,
  fractions: 0.5,
  data: 0.35,
  jumps: 0.5,
  gosubs: 0.45,
  procedures: 0.5,
  definedFunctions: 0.2,
  scenes: 0.15,
  handlers: 0.35,
  clear: 0.08,
  devices: 0.15,
  console: 0.12,
  files: 0.1,
  long: 0.05,
  compiled: 0.12,
};
export type Feature = keyof typeof FEATURES;

export const NUMBER_TYPES = ["%", "%", "%", "!", "!", "&", "#"];
export const RECORD = " AS Thing";
export const FIELDS: Record<string, string> = { hp: "%", gold: "&", speed: "!", mass: "#", tag: "$" };

export interface ArrayInfo {
  name: string;
  /** A suffix, or `RECORD`. */
  type: string;
  bounds: [low: number, high: number][];
  /** Its bounds as DIM gives them. */
  shape: string;
  isDynamic: boolean;
}

export interface Routine {
  kind: "SUB" | "FUNCTION" | "DEF" | "GOSUB";
  name: string;
  /** As they are declared: `p%`, `list%()`, `it AS Thing`. */
  parameters: string[];
  written: Set<string>;
  /** About how many statements a call runs. */
  cost: number;
}

/** Stand among the written names for a variable that may have another name too, and for all variables. */
export const [ALIASED, EVERYTHING] = ["(aliased)", "(everything)"];
/** Stands there for the screen or a file. */
export const OUTPUT = "(output)";

/** What all routines of a program have in common. */
export interface Plan {
  random: Random;
  uses: Set<Feature>;
  /** How often a value, a subscript or a guard is picked so that it may fail. */
  risk: number;
  constants: Map<string, number>;
  /** The variables that error handlers change, and so any statement may. */
  mended: string[];
  /** A number that no label or variable has yet. */
  serial: () => number;
}

/** What the statements of one routine may use, and what those written so far have done. */
export class Scope {
  numbers: string[] = [];
  strings: string[] = [];
  flags: { name: string; on: string }[] = [];
  arrays: ArrayInfo[] = [];
  records: string[] = [];
  routines: Routine[] = [];
  /** Parameters and shared variables. */
  aliased = new Set<string>();
  parameters: string[] = [];
  /** Whether it may ERASE and REDIM. */
  ownsArrays = false;
  /** The counters of the FOR loops that are open. */
  openFors: string[] = [];
  /** The statements that leave what is being written. */
  exits: string[] = [];
  /** The counters of the loops around it, with the values that they should have. */
  counters: { name: string; low: number; high: number }[] = [];
  depth = 0;
  /** About how often it runs. */
  trips = 1;
  cost = 0;
  written = new Set<string>();
  readonly random: Random;

  constructor(readonly plan: Plan) {
    this.random = plan.random;
  }

  /** The weight of a choice that needs a feature. */
  weight(feature: Feature, weight: number) {
    return this.plan.uses.has(feature) ? weight : 0;
  }

  dares() {
    return this.random.chance(this.plan.risk);
  }

  /** Mostly 0; otherwise what puts a bound just too far out. */
  slip() {
    return Number(this.dares());
  }

  newLabel() {
    const serial = this.plan.serial();
    return this.random.chance(0.5) ? `Place${serial}` : String(serial * 10);
  }

  write(name: string) {
    this.written.add(name);
    if (this.aliased.has(name)) this.written.add(ALIASED);
    return name;
  }

  /** Makes something, and says whether running it may change a variable. */
  watching<T>(make: () => T): [T, (name: string) => boolean] {
    const before = this.written;
    this.written = new Set();
    const made = make();
    const during = this.written;
    this.written = before.union(during);
    const changes = (name: string) =>
      during.has(name) ||
      during.has(EVERYTHING) ||
      this.plan.mended.includes(name) ||
      (this.aliased.has(name) && (during.has(ALIASED) || this.plan.mended.length > 0));
    return [made, changes];
  }

  /** Makes something one level further in. */
  inside<T>(changes: Partial<Pick<Scope, "exits" | "counters" | "trips">>, make: () => T) {
    const { exits, counters, trips, depth } = this;
    Object.assign(this, changes, { depth: depth + 1 });
    const made = make();
    Object.assign(this, { exits, counters, trips, depth });
    return made;
  }
}

export const labelLine = (label: string) => (/^\d/.test(label) ? `${label} REM` : `${label}:`);
export const typeOf = (name: string) => name.at(-1)!;
