import type { Speed } from "../../core/clock.js";
import type { FileSource } from "../../core/storage.js";
import type { Program } from "../../core/host.js";
import type { Outcome } from "../../basic/statements/programs.js";
import { explainFailure } from "../failure.js";
import { loadFiles } from "./game-files.js";
import { liveMachine, type MachineMaker } from "./machine.js";
import type { MountOptions, Player, PlayerState } from "./options.js";
import { BrowserSaves } from "./saves/browser-saves.js";
import { saveControls, troubleText } from "./saves/save-controls.js";
import { Session } from "./session.js";
import { basicLineOf } from "./source-map.js";
import { Controls } from "./view/controls.js";
import { View } from "./view/view.js";

interface Run {
  readonly stopper: AbortController;
  /** Resolves when the machine is free again. */
  readonly done: Promise<void>;
}

/** The last run that any player started. All share one machine. */
let latest: Run | undefined;

async function describe(error: Error, { compiled = false, sourceMaps }: MountOptions): Promise<string> {
  const failure = explainFailure(error, compiled);
  // It is a fault of the TypeScript, for which a developer wants the stack.
  if (!failure) console.error(error);
  const place = await basicLineOf(error, sourceMaps);
  const headline = place ? `${error.message} in ${place.file}, line ${place.line}` : error.message;
  return [headline, place?.text, failure?.hint].filter(Boolean).join("\n");
}

export class MountedPlayer implements Player {
  private readonly program: Program;
  private readonly options: MountOptions;
  private readonly makeMachine: MachineMaker;
  private readonly view = new View();
  private readonly controls: Controls;
  private readonly saves: BrowserSaves;
  private readonly settings: { state: PlayerState; speed: Speed; muted: boolean };
  private originals: FileSource | undefined;
  private session: Session | undefined;
  private run: Run | undefined;
  private isMounted = true;

  constructor(
    parent: Element,
    program: Program,
    options: MountOptions,
    makeMachine: MachineMaker = liveMachine,
  ) {
    const { view } = this;
    const { name = "program", speed = "auto", muted = false } = options;
    const say = (text: string): void => {
      if (view.notice.textContent !== text) view.notice.textContent = text;
    };
    this.program = program;
    this.options = options;
    this.makeMachine = makeMachine;
    this.settings = { state: "loading", speed, muted };
    this.saves = new BrowserSaves(options.name, (trouble) => say(troubleText(trouble)));
    if (options.formerName) this.saves.inherit(options.formerName);
    this.controls = new Controls(this, view, name);
    this.controls.row.append(...saveControls(this, this.saves, name, say));
    if (options.controls ?? true) view.shadow.append(this.controls.row);
    parent.append(view.root);
    if (options.focus ?? parent === document.body) this.focus();
    this.restart();
  }

  get state(): PlayerState {
    return this.settings.state;
  }

  get speed(): Speed {
    return this.settings.speed;
  }

  set speed(speed: Speed) {
    this.update({ speed });
  }

  get muted(): boolean {
    return this.settings.muted;
  }

  set muted(muted: boolean) {
    this.update({ muted });
  }

  pause(): void {
    if (this.state === "running") this.update({ state: "paused" });
  }

  resume(): void {
    if (this.state === "paused") this.update({ state: "running" });
  }

  restart(): void {
    if (!this.isMounted) return;
    const [previous, stopper] = [latest, new AbortController()];
    previous?.stopper.abort();
    this.update({ state: "loading" });
    latest = this.run = { stopper, done: this.play(previous?.done, stopper.signal) };
  }

  async stop(): Promise<void> {
    this.run?.stopper.abort();
    await this.run?.done;
  }

  unmount(): Promise<void> {
    this.isMounted = false;
    this.view.root.remove();
    this.view.screen.close();
    return this.stop();
  }

  focus(): void {
    this.view.focus();
  }

  screenshot(): Promise<Blob> {
    return this.view.screen.toPng();
  }

  private update(changes: Partial<typeof this.settings>): void {
    const { state, speed, muted } = Object.assign(this.settings, changes);
    this.session?.apply(speed, muted, state === "paused");
    this.view.showState(state);
    this.controls.update();
  }

  private async play(machineIsFree: Promise<void> | undefined, signal: AbortSignal): Promise<void> {
    await machineIsFree;
    const outcome = await this.loadAndRun(signal).catch((error: Error): Outcome =>
      signal.aborted ? { status: "stopped" } : { status: "failed", error },
    );
    this.session = undefined;
    if (outcome.status === "failed")
      this.view.error.textContent = await describe(outcome.error, this.options);
    if (this.run?.stopper.signal === signal) this.update({ state: outcome.status });
    // Whatever the application throws must not keep the next run from starting.
    queueMicrotask(() => this.options.onEnd?.(outcome));
  }

  private async loadAndRun(signal: AbortSignal): Promise<Outcome> {
    this.view.error.textContent = "";
    this.originals ??= await loadFiles(this.options.files, signal);
    signal.throwIfAborted();
    this.saves.reload();
    const storage = { originals: this.originals, saves: this.saves };
    this.session = new Session(this.view, storage, this.options, this.makeMachine);
    this.update({ state: "running" });
    return this.session.run(this.program, signal);
  }
}
