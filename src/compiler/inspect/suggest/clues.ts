// What a program's prompts, printed labels, comments and statements say about its variables.
import type { Census } from "../../analyze/census.js";
import type { Mention } from "../../analyze/uses.js";
import { parameterAt } from "../../dialects/builtin.js";
import { constantText } from "../../model/constant-value.js";
import type { BuiltinArguments, Expression } from "../../model/expressions.js";
import type { Step } from "../../model/places.js";
import { isCode, type Steps } from "../../model/steps.js";
import type { Variable } from "../../model/symbols.js";
import { forEachBody } from "../../model/walk.js";
import { labelWords, legendOf, noteWords, questionWords, unitWords } from "./clue-words.js";

export interface Clue {
  readonly words: string;
  readonly weight: number;
}

/** What the author says of a variable counts for more than what the player is told, and that for more than its use. */
export const WEIGHTS = { legend: 100, prompt: 8, label: 5, note: 4, unit: 3, use: 1 } as const;

/** By the keyword whose value a variable gets. */
const SOURCES: ReadonlyMap<string, string> = new Map([
  ["INKEY$", "key pressed"],
  ["TIMER", "start time"],
  ["FREEFILE", "file number"],
  ["CSRLIN", "row"],
  ["POINT", "pixel color"],
  ["ERR", "error code"],
]);

/** By the name of the built-in's parameter that it is given for. */
const ROLES: ReadonlyMap<string, string> = new Map([
  ["row", "row"],
  ["column", "column"],
  ["foreground", "text color"],
  ["color", "draw color"],
  ["radius", "radius"],
  ["frequency", "frequency"],
  ["name", "file name"],
]);

const clue = (words: string | undefined, weight: number): Clue[] => (words ? [{ words, weight }] : []);

/** Those of a PRINT to the screen, without the commas and TABs that only move the cursor. */
function itemsOf(step: Step | undefined): BuiltinArguments {
  if (step?.kind === "attempt") return itemsOf(step.action);
  if (step?.kind !== "builtin" || step.builtin.keyword !== "PRINT") return [];
  return step.args.filter(
    (item) =>
      item?.kind !== "word" && !(item?.kind === "builtin" && ["TAB", "SPC"].includes(item.builtin.keyword)),
  );
}

const isLayout = (step: Step): boolean =>
  step.kind === "builtin" && ["LOCATE", "COLOR"].includes(step.builtin.keyword);

export class Clues {
  /** For each step, the PRINT or other statement before it. */
  private readonly previous = new Map<Step, Step | undefined>();
  private readonly legends = new Map<string, string>();
  private readonly assignmentsByLine = new Map<string, number>();

  constructor({ units }: Census) {
    for (const { place } of units.values()) this.survey(place.body, undefined);
    const headers = new Set(units.values().map(({ module }) => module.header));
    for (const text of [...headers, ...units.keys().map(({ comments }) => comments)].flat())
      this.noteLegend(text);
  }

  /** What is said of the variable as a whole. */
  ofVariable({ name, type, array, comments }: Variable, first: Mention): Clue[] {
    const spelled = name.toUpperCase() + (type === "string" ? "$" : "");
    for (const text of comments?.leading ?? []) this.noteLegend(text);
    const legend = (array && this.legends.get(`${spelled}(`)) ?? this.legends.get(spelled);
    return [
      ...clue(legend, WEIGHTS.legend),
      ...clue(noteWords(comments?.trailing ?? this.noteOn(first)), WEIGHTS.note),
    ];
  }

  ofMention(mention: Mention): Clue[] {
    const { node, step, writes } = mention;
    if (!node) return [];
    if (writes) return this.ofStore(node, step);
    if (step.kind !== "builtin") return [];
    const items = itemsOf(step);
    const index = items.indexOf(node);
    if (index >= 0) return this.ofPrinted(step, items, index);
    const parameter = step.args.includes(node)
      ? parameterAt(step.builtin, step.args.indexOf(node))
      : undefined;
    return clue(parameter && ROLES.get(parameter.name), WEIGHTS.use);
  }

  private ofStore(node: Expression, step: Step): Clue[] {
    if (step.kind === "input")
      return this.ofPrompt(
        step,
        step.prompt,
        step.targets.findIndex((target) => target === node),
        step.targets.length,
      );
    if (step.kind !== "assign" || step.target !== node) return [];
    const { value } = step;
    const source = value.kind === "builtin" ? value : undefined;
    if (source?.builtin.runtimeName === "lineInput")
      return this.ofPrompt(step, constantText(source.args[0]) ?? "", 0, 1);
    return clue(source && SOURCES.get(source.builtin.keyword), WEIGHTS.use);
  }

  /** A comment on a plain first value says what the variable is. Elsewhere it says what happens. */
  private noteOn({ step, node }: Mention): string | undefined {
    if (step.kind !== "assign" || step.target !== node || node.kind !== "variable") return undefined;
    const isPlain = step.value.kind === "number" || step.value.kind === "string";
    return isPlain && this.assignmentsByLine.get(lineOf(step)) === 1 ? step.trailing : undefined;
  }

  private ofPrompt(step: Step, own: string, index: number, count: number): Clue[] {
    const printed = itemsOf(this.previous.get(step)).flatMap((item) => constantText(item) ?? []);
    const prompt = /\p{L}/u.test(own) ? own : printed.join(" ");
    return clue(questionWords(prompt, index, count), WEIGHTS.prompt);
  }

  private ofPrinted(step: Step, items: BuiltinArguments, index: number): Clue[] {
    const earlier = this.previous.get(step);
    const goesOn = earlier?.kind === "builtin" && earlier.builtin.runtimeName === "printInline";
    const before = constantText(index > 0 ? items[index - 1] : goesOn ? itemsOf(earlier).at(-1) : undefined);
    const label = before === undefined ? undefined : labelWords(before);
    if (label) return clue(label, WEIGHTS.label);
    const after = items[index]!.type === "string" ? undefined : constantText(items[index + 1]);
    return clue(after && unitWords(after), WEIGHTS.unit);
  }

  private noteLegend(comment: string): void {
    for (const [name, words] of legendOf(comment)) this.legends.getOrInsert(name, words);
  }

  private survey(steps: Steps, first: Step | undefined): void {
    let previous = first;
    for (const step of steps) {
      this.previous.set(step, previous);
      if (step.kind === "comment") this.noteLegend(step.text);
      if (step.kind === "assign")
        this.assignmentsByLine.set(lineOf(step), (this.assignmentsByLine.get(lineOf(step)) ?? 0) + 1);
      const opens = ["attempt", "sequence", "loop", "block"].includes(step.kind);
      forEachBody(step, (body) => this.survey(body, opens ? previous : undefined));
      if (isCode(step) && !isLayout(step)) previous = step;
    }
  }
}

const lineOf = ({ span }: Step): string => `${span.file}:${span.line}`;
