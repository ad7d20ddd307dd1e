import type { Place, Step } from "../model/places.js";
import type { Routine } from "../model/program.js";
import { forEachStep, isCode, type Steps } from "../model/steps.js";
import { armWords, eventWords, testWords } from "./causes.js";
import { namesFor } from "./name-steps.js";
import { Survey } from "./survey.js";
import { wordsOfName } from "./words.js";

/** Whether all that a place is called so far is where it stands. */
export const isNamedByLine = ({ name }: Pick<Place, "name">): boolean => /^(?:from )?line \d/.test(name);

/** Names the places of one routine, knowing how each is called and what the others print. */
export class PlaceNames {
  private readonly surveys = new Map<Place, Survey>();
  private readonly printers = new Map<string, Set<Place>>();
  private readonly remarks = new Map<Place, string[]>();
  /** For each step that is the first under a test, words for that test. */
  private readonly causes = new Map<Step, string>();
  private readonly ways = new Map<Place, Step[]>();
  private readonly events = new Map<Place, string>();

  constructor(places: readonly Place[]) {
    for (const place of places) {
      const survey = new Survey(place.body);
      this.surveys.set(place, survey);
      for (const { text } of survey.texts)
        this.printers.getOrInsertComputed(text, () => new Set()).add(place);
      forEachStep(place.body, (step) => this.noteCall(step));
    }
  }

  /** The most telling first. */
  *of(place: Place): Generator<string> {
    const { role, body, comments } = place;
    const survey = this.surveys.get(place)!;
    const event = this.events.get(place);
    if (event) yield event;
    if (role === "handler") yield "handle error";
    const causes = (this.ways.get(place) ?? []).map((way) => this.causes.get(way));
    const setting = {
      comments: [...comments, ...(this.remarks.get(place) ?? [])],
      cause: new Set(causes).size === 1 ? causes[0] : undefined,
      isScene: role === "scene",
      isCommon: (text: string) => this.printers.get(text)!.size > 1,
    };
    yield* namesFor(body, setting, survey);
  }

  /** For a place that does little but lead to one or two others, once those have their names. */
  *asWayTo(place: Place, nameOf: (callee: Place | Routine) => string | undefined): Generator<string> {
    const { callees, size, tested } = this.surveys.get(place)!;
    const names = [...new Set(callees)].filter((callee) => callee !== place).map(nameOf);
    const [first, second] = names.map((name) => name && wordsOfName(name));
    if (!first || size > 3 * callees.length) return;
    if (names.length === 1) yield `${place.role === "subroutine" ? "run" : "go to"} ${first}`;
    else if (names.length === 2 && second && first.length + second.length <= 30)
      yield `${first} ${tested.length > 0 ? "or" : "then"} ${second}`;
  }

  private noteCause(body: Steps, cause: string | undefined): void {
    const way = body.find(isCode);
    if (way && cause) this.causes.set(way, cause);
  }

  private noteCall(step: Step): void {
    if (step.kind === "if") this.noteCause(step.consequent, testWords(step.condition));
    if (step.kind === "select")
      for (const { tests, body } of step.cases)
        this.noteCause(body, armWords({ selector: step.selector, tests }));
    if (step.kind === "enter" || step.kind === "transfer")
      this.ways.getOrInsertComputed(step.place, () => []).push(step);
    if (step.kind === "onEvent" && step.handler) this.events.set(step.handler, eventWords(step));
    else if (step.kind === "enter" && step.trailing)
      this.remarks.getOrInsertComputed(step.place, () => []).push(step.trailing);
  }
}
