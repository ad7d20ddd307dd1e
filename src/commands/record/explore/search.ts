import { lastTime } from "../../../../runtime-lib/core/clock.js";
import type { FileSource } from "../../../../runtime-lib/core/storage.js";
import {
  makeReplay,
  type Replay,
  runScript,
  type Script,
} from "../../../../runtime-lib/hosts/replay/index.js";
import { Chooser } from "./chooser.js";
import { Cover, type Reaching } from "./cover.js";
import { type News, Novelty } from "./novelty.js";
import { Random } from "./random.js";
import type { Subject } from "./subject.js";
import { EFFORT_OF, type Opening, Trial } from "./trial.js";

const START: Opening = { inputs: [], time: 0, effort: 0 };
const LONGEST_RUN_MS = 3_600_000;
/** What a run may spend after its opening, or after the last thing that it found. Most get little. */
const EFFORT = { least: 50_000, usual: 1_500_000, most: 40_000_000 };
const MOVES = { least: 8, most: 150 };
/** A replay goes on for this long after its last new statement, so that what that did is seen. */
const AFTERMATH_MS = 500;
/** Recording a millisecond of the machine's time takes about as long as so many statements. */
const EFFORT_PER_MS = 20;
/** How often a run starts from a lead of each kind. */
const SHARES: Readonly<Record<News, number>> = {
  statement: 4,
  furthest: 1,
  shortcut: 1,
  repeats: 1,
  state: 4,
};
/** A player who has more things is likely to get further. */
const PROMISE_PER_FLAG = 3;
/** The share of the time that is left which a round may spend on the pictures in its replays. */
const PICTURES_SHARE = 0.4;
const SHORTEST_ROUND_MS = 200;
/** How far past the deadline recording may go, on a machine that has become busy. */
const GRACE_MS = 2000;

export interface Limits {
  /** A time of `performance.now`. */
  readonly deadline?: number;
  /** With this alone, the search always finds the same. */
  readonly runs?: number;
  /** The real time that the pictures of one replay may take, if that is to be less than their share. */
  readonly picturesMs?: number;
}

export interface Recorded extends Reaching {
  readonly replay: Replay;
}

/** A moment at which a run did what none had done. */
interface Lead {
  readonly opening: (movesBack?: number) => Opening;
  readonly news: News;
  /** Against the others of its kind. */
  readonly promise: number;
  tries: number;
}

interface Find extends Reaching {
  readonly opening: Opening;
  /** The machine's time at the end of the run. */
  readonly endTime: number;
  readonly isStuck: boolean;
}

/** Plays on from the moments at which earlier runs found something new. */
export class Search {
  runs = 0;
  readonly #subject: Subject;
  readonly #originals: FileSource;
  readonly #random = new Random();
  readonly #chooser: Chooser;
  readonly #leads = new Map<News, Lead[]>();
  readonly #finds = new Cover<Find>();
  readonly #novelty = new Novelty();

  constructor(subject: Subject, originals: FileSource) {
    [this.#subject, this.#originals] = [subject, originals];
    this.#chooser = new Chooser(subject.dictionary, this.#random);
  }

  /**
   * Searches, and records the runs that it keeps. What they reach is counted while they are recorded. Nothing tells
   * how long that will take, so each round searches for half of the time that is left, and then records.
   */
  async explore({
    deadline = Infinity,
    runs = Infinity,
    picturesMs = Infinity,
  }: Limits): Promise<Cover<Recorded>> {
    const recorded = new Cover<Recorded>();
    const handled = new WeakSet<Find>();
    const isDone = (): boolean => this.runs >= runs || this.#finds.size === this.#subject.statements.length;
    do {
      const end = performance.now() + Math.max((deadline - performance.now()) / 2, SHORTEST_ROUND_MS);
      do await this.#try(end);
      while (!isDone() && performance.now() < end);
      const fresh = [...this.#finds.runs].filter((find) => !handled.has(find));
      for (const [index, find] of fresh.sort((a, b) => b.reached.length - a.reached.length).entries()) {
        const share = ((deadline - performance.now()) * PICTURES_SHARE) / (fresh.length - index);
        const result = await this.#record(
          find,
          deadline + GRACE_MS,
          performance.now() + Math.min(share, picturesMs),
        );
        handled.add(find);
        if (result) recorded.add(result);
      }
    } while (!isDone() && performance.now() + SHORTEST_ROUND_MS < deadline);
    return recorded;
  }

  #chooseOpening(): Opening {
    const random = this.#random;
    if (random.chance(0.08)) return START;
    const [, leads = []] = random.weighted(this.#leads, ([news]) => SHARES[news]) ?? [];
    const lead = random.weighted(leads, ({ promise, tries }) => promise / (1 + tries));
    if (!lead) return START;
    lead.tries++;
    return lead.opening(random.chance(0.5) ? 0 : random.magnitude(1, 12));
  }

  #scriptOf({ inputs }: Opening, duration: number): Script {
    const { name, settings } = this.#subject;
    return {
      program: name,
      speed: settings.speed,
      duration,
      inputs: inputs.filter(({ at }) => at <= duration),
    };
  }

  async #try(deadline: number): Promise<void> {
    const [subject, { tracer }, random, chooser] = [
      this.#subject,
      this.#subject,
      this.#random,
      this.#chooser,
    ];
    const opening = this.#chooseOpening();
    this.runs++;
    const trial = new Trial(subject, chooser, random, opening);
    // A long opening is worth playing on from for as long.
    const effort = Math.max(
      random.magnitude(EFFORT.least, random.chance(0.04) ? EFFORT.most : EFFORT.usual),
      opening.effort,
    );
    const moves = random.magnitude(MOVES.least, MOVES.most);
    let found: { opening: Lead["opening"]; count: number } | undefined;
    /** One for each move that led to new statements or a new state, and the last of each other kind. */
    const leads = new Map<number | News, Lead>();
    const cost = (): number => EFFORT.least + tracer.effort + lastTime() * EFFORT_PER_MS;

    const milestone = (statement: number, count: number): void => {
      const news = this.#novelty.judge(statement, count, tracer.reached.length, cost());
      if (!news) return;
      const [mark, isNew] = [trial.mark(), news === "statement"];
      if (isNew) {
        found = { opening: mark, count: tracer.reached.length };
        tracer.mostEffort = tracer.effort + effort;
        trial.allowMoves(moves);
      }
      leads.set(isNew ? trial.moves : news, { opening: mark, news, promise: cost() ** -0.5, tries: 0 });
    };

    const question = (): void => {
      const flagsSet = this.#novelty.judgeState(tracer.flags);
      if (flagsSet === undefined) return;
      const promise = PROMISE_PER_FLAG ** Math.min(flagsSet, 200) / Math.sqrt(cost());
      leads.set(~trial.moves, { opening: trial.mark(), news: "state", promise, tries: 0 });
    };

    chooser.startRun();
    trial.allowMoves(moves);
    tracer.start(opening.effort + effort, deadline, {
      milestone,
      question,
      comparison: (left, right) => chooser.noteComparison(left, right),
    });
    const { outcome, time } = await runScript(subject.program, this.#scriptOf(opening, LONGEST_RUN_MS), {
      originals: this.#originals,
      loadProgram: subject.loadProgram,
      feed: trial.feed,
      offerKey: (blocked) => trial.offerKey(blocked),
      watchdog: () => trial.watchdog(),
      print: (text) => trial.print(text),
    });
    if (outcome.status !== "stopped") chooser.noteEnding();
    for (const lead of leads.values()) this.#leads.getOrInsert(lead.news, []).push(lead);
    if (!found) return;
    const last = found.opening();
    this.#finds.add({
      opening: last,
      reached: tracer.reached.slice(0, found.count),
      endTime: time,
      isStuck: tracer.wasCutOff,
    });
  }

  /** A loop that never looks at the clock cannot be played through, so a replay has to end before it. */
  async #record(
    { opening, endTime, isStuck }: Find,
    deadline: number,
    picturesDeadline: number,
  ): Promise<Recorded | undefined> {
    const { program, tracer, loadProgram } = this.#subject;
    const wanted = Math.ceil(opening.time) + AFTERMATH_MS;
    const longest = isStuck ? Math.min(wanted, Math.floor(endTime)) : wanted;
    for (const duration of new Set([longest, Math.floor(opening.time)])) {
      if (performance.now() > deadline) break;
      tracer.start(opening.effort + EFFORT.most, deadline);
      const replay = await makeReplay(
        program,
        this.#scriptOf(opening, duration),
        {
          originals: this.#originals,
          loadProgram,
          watchdog: () => tracer.spend(EFFORT_OF.watchdog),
        },
        () => !tracer.wasCutOff && performance.now() < picturesDeadline,
      );
      if (!tracer.wasCutOff) return { replay, reached: tracer.reached };
    }
    return undefined;
  }
}
