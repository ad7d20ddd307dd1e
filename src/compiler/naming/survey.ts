// One walk over a list of steps, which notes all that they could be named by.
import { walkOwn, type AccessListener, type BuiltinUse, type CallSite } from "../model/accesses.js";
import { constantText } from "../model/constant-value.js";
import { isLocation, type Expression, type Location } from "../model/expressions.js";
import type { Place, Step } from "../model/places.js";
import type { Routine } from "../model/program.js";
import { isCode, type Steps } from "../model/steps.js";
import { forEachBody, forEachOperand } from "../model/walk.js";
import { messageWords } from "./text-words.js";

export type Activity =
  "text" | "graphics" | "sound" | "keys" | "files" | "data" | "pause" | "screen" | "hardware" | "end";

const KEYWORDS: Readonly<Record<Activity, string>> = {
  text: "PRINT,WRITE,LPRINT",
  graphics: "PSET,PRESET,LINE,CIRCLE,PAINT,DRAW,PUT/sprite,GET/sprite,PCOPY",
  sound: "PLAY,SOUND,BEEP",
  keys: "INKEY$,INPUT$,LINE INPUT,STICK,STRIG",
  files: "OPEN,BLOAD,BSAVE,KILL,PRINT #,WRITE #,INPUT #,LINE INPUT #,INPUT$/file,GET,PUT",
  data: "READ",
  pause: "SLEEP,WAIT",
  screen: "CLS,SCREEN,WIDTH,COLOR,LOCATE,PALETTE,PALETTE USING,VIEW,VIEW PRINT,WINDOW",
  hardware: "POKE,OUT,CALL ABSOLUTE,CALL INTERRUPT,CALL INTERRUPTX",
  end: "END,SYSTEM,STOP,RUN,CHAIN",
};
const ACTIVITIES: ReadonlyMap<string, Activity> = new Map(
  (Object.keys(KEYWORDS) as Activity[]).flatMap((activity) =>
    KEYWORDS[activity].split(",").map((keyword) => [keyword, activity] as const),
  ),
);

export interface Text {
  readonly text: string;
  /** A `caption` stands before a value, as in `PRINT "Score"; s`. */
  kind: "message" | "caption" | "prompt";
  /** It is shown only if some test holds. */
  readonly isConditional: boolean;
  /** How many statements come before it. */
  readonly position: number;
}

export interface Store {
  readonly target: Location;
  /** None where it is typed or swapped. */
  readonly value?: Expression;
  readonly isConditional: boolean;
  readonly isRepeated: boolean;
}

export interface Use extends BuiltinUse {
  readonly isConditional: boolean;
  readonly isRepeated: boolean;
}

export class Survey implements AccessListener {
  /** The number of simple statements. */
  size = 0;
  readonly texts: Text[] = [];
  readonly stores: Store[] = [];
  /** What is printed, other than literals; what is typed in; and what conditions look at. */
  readonly shown: Location[] = [];
  readonly asked: Location[] = [];
  readonly tested: Location[] = [];
  readonly uses: Use[] = [];
  readonly callees: (Place | Routine)[] = [];
  private readonly activities = new Map<Activity, Use[]>();
  private conditions = 0;
  private loops = 0;

  constructor(steps: Steps) {
    this.take(steps);
    // A question that nothing waits on is only a remark.
    if (this.asked.length + this.callees.length + this.usesFor("keys").length === 0)
      for (const text of this.texts) if (text.kind === "prompt") text.kind = "message";
  }

  usesFor(activity: Activity): readonly Use[] {
    return this.activities.get(activity) ?? [];
  }

  read(): void {}

  write(): void {}

  call({ routine, args }: CallSite): void {
    this.callees.push(routine);
    for (const argument of args) this.takeSentence(argument);
  }

  builtin({ builtin, args }: BuiltinUse): void {
    const use = { builtin, args, isConditional: this.conditions > 0, isRepeated: this.loops > 0 };
    this.uses.push(use);
    const isDelay = !builtin.result && builtin.traits.timing && builtin.traits.paces;
    const activity =
      ACTIVITIES.get(builtin.key) ?? ACTIVITIES.get(builtin.keyword) ?? (isDelay ? "pause" : undefined);
    // SCREEN and PLAY are functions too, and STRIG a statement.
    const isOtherForm =
      activity === "keys"
        ? !builtin.result
        : (activity === "screen" || activity === "sound") && builtin.result;
    if (!activity || isOtherForm || builtin.traits.setsTrap) return;
    this.activities.getOrInsertComputed(activity, () => []).push(use);
    if (activity === "text") this.takePrinted(args);
    else if (builtin.key === "LINE INPUT") this.takePrompt((args[0] && constantText(args[0])) ?? "");
  }

  private readonly take = (steps: Steps): void => {
    for (const step of steps) {
      if (!isCode(step)) continue;
      this.takeOwn(step);
      walkOwn(step, this);
      const branches = Number(step.kind === "if" || step.kind === "select");
      const repeats = Number(step.kind === "for" || step.kind === "loop");
      this.conditions += branches;
      this.loops += repeats;
      forEachBody(step, this.take);
      this.conditions -= branches;
      this.loops -= repeats;
    }
  };

  private takeOwn(step: Step): void {
    switch (step.kind) {
      case "assign":
        this.takeStore(step.target, step.value);
        if (step.target.kind === "variable") this.takeSentence(step.value);
        break;
      case "swap":
        this.takeStore(step.left);
        break;
      case "input":
        this.asked.push(step.targets[0]);
        this.takePrompt(step.prompt);
        break;
      case "enter":
      case "transfer":
        this.callees.push(step.place);
        break;
      case "if":
        return collectLocations(step.condition, this.tested);
      case "select":
        return collectLocations(step.selector, this.tested);
      case "builtin":
      case "call":
        break;
      default:
        return;
    }
    this.size++;
  }

  private takeStore(target: Location, value?: Expression): void {
    if (value?.kind === "builtin" && value.builtin.key === "LINE INPUT") this.asked.push(target);
    else this.stores.push({ target, value, isConditional: this.conditions > 0, isRepeated: this.loops > 0 });
  }

  private takeText(text: string, kind: Text["kind"]): void {
    this.texts.push({ text, kind, isConditional: this.conditions > 0, position: this.size });
  }

  /** Many programs print through code of their own, which they hand the text. */
  private takeSentence(value: Expression): void {
    if (value.kind === "string" && /\p{L}{3} +\p{L}{3}/u.test(value.value))
      this.takeText(value.value, "message");
  }

  /** Where INPUT has no words of its own, the PRINT before it asks the question. */
  private takePrompt(prompt: string): void {
    const last = this.texts.at(-1);
    if (/\p{L}/u.test(prompt)) this.takeText(prompt, "prompt");
    else if (last && this.size - last.position <= 2) last.kind = "prompt";
  }

  private takePrinted(args: BuiltinUse["args"]): void {
    const items = args.flatMap(itemsOf);
    const before = this.shown.length;
    for (const item of items) collectLocations(item, this.shown);
    const literals = items.filter((item) => item.kind === "string" && /\p{L}/u.test(item.value));
    // In `PRINT "You have"; n; "dollars"`, the noun comes last.
    const literal =
      literals.find((item) => item.kind === "string" && messageWords(item.value)) ?? literals[0];
    if (literal?.kind !== "string") return;
    this.takeText(
      literal.value,
      /\?\s*(?:[[(<].*)?$/.test(literal.value)
        ? "prompt"
        : this.shown.length > before
          ? "caption"
          : "message",
    );
  }
}

/** The pieces of what is printed, without what only places them. */
function itemsOf(item: Expression | undefined): Expression[] {
  if (!item || (item.kind === "builtin" && /^(?:TAB|SPC|SPACE\$|STRING\$)$/.test(item.builtin.key)))
    return [];
  if (item.kind === "builtin" && item.builtin.keyword === "PRINT USING") return item.args.flatMap(itemsOf);
  return item.kind === "binary" && item.type === "string" ? [item.left, item.right].flatMap(itemsOf) : [item];
}

function collectLocations(expression: Expression, into: Location[]): void {
  if (isLocation(expression)) into.push(expression);
  else forEachOperand(expression, (operand) => collectLocations(operand, into));
}
