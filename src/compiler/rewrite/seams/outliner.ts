// Chooses what to move out of one long function.
import { constantNumber } from "../../model/constant-value.js";
import { withField } from "../../model/map.js";
import type { Step } from "../../model/places.js";
import type { Assign, If } from "../../model/statements.js";
import { isCode, isExit, type Steps } from "../../model/steps.js";
import type { Label } from "../../model/symbols.js";
import { someStep } from "../../model/walk.js";
import { chainOf, type WayOut } from "./extent.js";
import { findSeams, Heading, type Paragraph } from "./find-seams.js";
import { type Host, PartMaker } from "./make-part.js";
import { HUGE, LONGEST_PART, SHORTEST_IF_PRESSED, SHORTEST_PART, SHORTEST_SECTION } from "./sizes.js";
import { type Arm, armOf, entitle } from "./titles.js";

/** Where a list stands. */
interface Setting {
  /** The way out that running off its end comes to. */
  readonly next?: WayOut;
  /** Gentler cuts have left the function long. */
  readonly isPressed: boolean;
}

/** Some paragraphs in a row. */
type Run = readonly Paragraph[];

const stepsOf = (run: Run): Steps => run.flatMap(({ steps }) => steps);

const storesScalar = (step: Step): step is Assign =>
  step.kind === "assign" && step.target.kind === "variable";
const storesConstant = (step: Step): boolean =>
  storesScalar(step) && constantNumber(step.value) !== undefined;

export class Outliner {
  private readonly maker: PartMaker;
  private readonly length: number;
  /** Steps of which nothing more can be moved. */
  private readonly exhausted = new Set<Step>();

  constructor(
    private readonly host: Host,
    private readonly labels: ReadonlyMap<number, Label>,
    private readonly isHot: (loop: Step) => boolean,
  ) {
    this.maker = new PartMaker(host);
    this.length = this.sizeOf(host.place.body);
  }

  /** Cuts a list into sections, and moves out those that are worth a function. */
  outline(steps: Steps, setting: Setting): Steps {
    // An alias lasts to the end of its list, and no other function knows it.
    if (steps.some(({ kind }) => kind === "alias") || !steps.some(isCode)) return steps;
    const runs = this.divide(findSeams(steps, this.labels));
    const settings = runs.map((_, index) => this.before(runs[index + 1], setting));
    const results = runs.map((run, index) => this.moveSection(run, settings[index]));
    let size = this.sizeOf(results.flat());
    const longestFirst = [...results.keys()].sort(
      (a, b) => this.sizeOf(results[b]) - this.sizeOf(results[a]),
    );
    for (const index of longestFirst) {
      if (size <= (setting.isPressed ? 2 * SHORTEST_PART : LONGEST_PART)) break;
      const run = findSeams(results[index], this.labels);
      const pressed = this.press(run, { ...settings[index], isPressed: true });
      size += this.sizeOf(pressed) - this.sizeOf(results[index]);
      results[index] = pressed;
    }
    return results.flat();
  }

  private sizeOf(steps: Steps): number {
    return this.host.extents.of(steps).size;
  }

  private before(following: Run | undefined, setting: Setting): Setting {
    if (!following) return setting;
    const step = following[0].steps.find(isCode)!;
    return { ...setting, next: isExit(step) ? step : undefined };
  }

  /** A long construct or a main loop is a section by itself, and what lies between those is cut at its seams. */
  private divide(paragraphs: Run): Run[] {
    const runs: Paragraph[][] = [];
    let wasLong = true;
    for (const paragraph of paragraphs) {
      const isLong = this.sizeOf(paragraph.steps) > LONGEST_PART || this.isMainLoop(paragraph);
      if (isLong || wasLong) runs.push([]);
      runs.at(-1)!.push(paragraph);
      wasLong = isLong;
    }
    return runs.flatMap((run) => this.sections(run));
  }

  /** A DO of some length that draws or waits. No heading above it speaks for it too. */
  private isMainLoop({ steps }: Paragraph): boolean {
    return (
      steps.some((step) => step.kind === "loop" && !this.isHot(step)) &&
      this.sizeOf(steps) >= 2 * SHORTEST_PART
    );
  }

  private sections(run: Run): Run[] {
    const isLong = this.sizeOf(stepsOf(run)) > LONGEST_PART;
    const halves = isLong ? this.bisect(run, SHORTEST_PART) : this.splitAtHeading(run);
    return halves?.flatMap((half) => this.sections(half)) ?? [run];
  }

  /** What the author set apart is a section, even where the whole would be short enough. */
  private splitAtHeading(run: Run): Run[] | undefined {
    const [{ heading: own }] = run;
    const banner = own === Heading.banner ? -1 : run.findIndex(({ heading }) => heading === Heading.banner);
    if (banner > 0 && this.sizeOf(stepsOf(run.slice(banner))) >= SHORTEST_SECTION)
      return [run.slice(0, banner), run.slice(banner)];
    const least = Math.min(Math.max(own, Heading.spacedComment), Heading.label);
    return this.bisect(run, SHORTEST_SECTION, ({ heading }) => heading >= least);
  }

  /** Cuts at the best seam. Nearness to the middle only decides between seams that are much alike. */
  private bisect(
    run: Run,
    shortest: number,
    isSeam = ({ seam }: Paragraph): boolean => seam > 0,
  ): Run[] | undefined {
    const total = this.sizeOf(stepsOf(run));
    const margin = Math.max(shortest, total > HUGE ? total / 8 : 0);
    let [best, bestScore, above] = [0, -1, 0];
    run.forEach((paragraph, index) => {
      const lesser = Math.min(above, total - above);
      const score = paragraph.seam + (3 * lesser) / total;
      if (lesser >= margin && score > bestScore && (total > HUGE || isSeam(paragraph)))
        [best, bestScore] = [index, score];
      above += this.sizeOf(paragraph.steps);
    });
    return best > 0 ? [run.slice(0, best), run.slice(best)] : undefined;
  }

  private moveSection(run: Run, setting: Setting): Steps {
    const steps = stepsOf(run);
    if (run.length === 1 && this.sizeOf(steps) > LONGEST_PART) return this.shorten(steps, setting);
    if (this.isMainLoop(run[0])) return steps;
    // Constants that are stored last are for what follows, and would only have to be handed back.
    const end = run.findLastIndex((paragraph) => !paragraph.steps.filter(isCode).every(storesConstant)) + 1;
    const kept = run.length - end < SHORTEST_SECTION && end > 0 ? run.slice(end) : [];
    const moved = this.move(
      run.slice(0, run.length - kept.length),
      kept.length > 0 ? this.before(kept, setting) : setting,
    );
    if (moved) return [...moved, ...stepsOf(kept)];
    // What has no name or too many ways out as a whole may still have sections that do.
    const halves = this.bisect(run, 1, ({ heading }) => heading > Heading.none);
    return halves ? this.inTurn(halves, setting, (half, own) => this.moveSection(half, own)) : steps;
  }

  private inTurn(
    [first, second]: Run[],
    setting: Setting,
    change: (run: Run, setting: Setting) => Steps,
  ): Steps {
    return [...change(first, this.before(second, setting)), ...change(second, setting)];
  }

  /** Moves a run whole, or else what can be moved of it. */
  private press(run: Run, setting: Setting): Steps {
    const steps = stepsOf(run);
    if (this.sizeOf(steps) < SHORTEST_IF_PRESSED) return steps;
    if (run.length === 1) {
      const shorter = this.sizeOf(steps) > LONGEST_PART ? this.shorten(steps, setting) : steps;
      // One that stays long would only be as long somewhere else.
      const mayGo = this.sizeOf(shorter) <= LONGEST_PART || this.sizeOf(shorter) < this.length / 4;
      const moved = mayGo ? this.move([{ ...run[0], steps: shorter }], setting) : undefined;
      return moved ?? this.shorten(shorter, setting);
    }
    const moved = this.move(run, setting);
    if (moved) return moved;
    const halves = this.bisect(run, 1);
    return halves ? this.inTurn(halves, setting, (half, own) => this.press(half, own)) : steps;
  }

  private move(run: Run, { next, isPressed }: Setting, arm?: Arm, isArm = false): Steps | undefined {
    const steps = stepsOf(run);
    const size = this.sizeOf(steps);
    const isWhole = isArm || run[0].heading > Heading.none;
    const shortest = isWhole ? (isPressed ? SHORTEST_IF_PRESSED : SHORTEST_SECTION) : SHORTEST_PART;
    if (size < shortest || size === this.length || this.host.extents.of(steps).isPinned) return undefined;
    const { before, body, ...title } = entitle(run, this.host.place.label, arm);
    const mustGo = this.length > HUGE && size > LONGEST_PART / 2;
    const name = title.name ?? (mustGo ? `line ${body[0].span.line}` : undefined);
    if (name === undefined) return undefined;
    // A short part is not worth a flag and other results too.
    const mayUseFlag = size >= (isPressed && !someStep(steps, storesScalar) ? 1 : 2) * SHORTEST_PART;
    const call = this.maker.make(body, { ...title, name }, next, mayUseFlag);
    return call && [...before, ...call];
  }

  private shorten(steps: Steps, setting: Setting): Steps {
    return steps.map((step) => {
      if (this.exhausted.has(step)) return step;
      const shorter = this.shortenConstruct(step, setting);
      if (setting.isPressed) this.exhausted.add(shorter);
      return shorter;
    });
  }

  /** The construct stays, and what is in it goes. */
  private shortenConstruct(step: Step, setting: Setting): Step {
    const { span } = step;
    switch (step.kind) {
      case "for":
      case "loop":
      case "block": {
        if (this.isHot(step) && this.sizeOf(step.body) <= HUGE) return step;
        const next: WayOut = {
          kind: step.kind === "block" ? "break" : "continue",
          target: step.target,
          span,
        };
        return withField(step, "body", this.outline(step.body, { ...setting, next }));
      }
      case "if":
        return this.shortenIf(step, setting);
      case "select": {
        const cases = step.cases.map((arm) => ({
          ...arm,
          body: this.moveArm(arm.body, setting, { selector: step.selector, tests: arm.tests }),
        }));
        return { ...step, cases, otherwise: this.moveArm(step.otherwise, setting) };
      }
      default:
        return step;
    }
  }

  private shortenIf(step: If<Step>, setting: Setting): Step {
    const chain = chainOf(step);
    return chain.reduceRight(
      (otherwise, link): Steps => [
        { ...link, consequent: this.moveArm(link.consequent, setting, armOf(link.condition)), otherwise },
      ],
      this.moveArm(chain.at(-1)!.otherwise, setting),
    )[0];
  }

  private moveArm(steps: Steps, setting: Setting, arm?: Arm): Steps {
    if (this.sizeOf(steps) < SHORTEST_IF_PRESSED) return steps;
    if (this.sizeOf(steps) > LONGEST_PART) steps = this.outline(steps, setting);
    const moved = this.move(findSeams(steps, this.labels), setting, arm, true);
    return (
      moved ??
      (setting.isPressed && this.sizeOf(steps) > 2 * SHORTEST_PART ? this.outline(steps, setting) : steps)
    );
  }
}
