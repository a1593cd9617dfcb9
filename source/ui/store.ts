import type { Frontend, Message, NarratedStep, Page, Question, Scene } from '../flow/frontend.ts';
import type { Preferences, Speed } from '../storage/preferences.ts';
import { endTimes, pauseTime } from './pacing.ts';

const MAX_LOG_LENGTH = 500;
const SHORTEST_FRAME = 16;

/** All that the screens draw. */
export interface ScreenState {
  readonly scene: Scene | undefined;
  /** A page that lies over the scene until it is closed. */
  readonly reading: Page | undefined;
  readonly question: Question | undefined;
  /** The step of a turn that is being shown. */
  readonly step: NarratedStep | undefined;
  readonly isBusy: boolean;
  readonly log: readonly Message[];
  /** What was said since the last answer, for screens without a log. */
  readonly notices: readonly Message[];
  readonly hasMouse: boolean;
}

/** The full screen's end of the `Frontend`: the flow changes the view, and the screens answer. */
export class ScreenStore implements Frontend {
  readonly isPlain = false;
  view: ScreenState = {
    scene: undefined,
    reading: undefined,
    question: undefined,
    step: undefined,
    isBusy: false,
    log: [],
    notices: [],
    hasMouse: false,
  };
  exitLines: readonly string[] = [];

  private settled: ScreenState | undefined;
  private speed: Speed = 'normal';
  private readonly listeners = new Set<() => void>();
  private isNotifying = false;
  private resolve: ((answer: string) => void) | undefined;
  private wake: (() => void) | undefined;
  /** A key has ended all waiting until the next question. */
  private isSkipping = false;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The view as it was when the flow last came to rest, so that no state in between is painted. */
  readonly snapshot = (): ScreenState => this.settled ?? this.view;

  /** Answers the question, or closes the page that is being read. */
  answer(text: string): void {
    const { resolve } = this;
    if (!resolve) return;
    this.resolve = undefined;
    this.change({ question: undefined, reading: undefined, notices: [] });
    resolve(text);
  }

  skip(): void {
    this.isSkipping = true;
    this.wake?.();
  }

  show(scene: Scene): void {
    this.change({ scene });
  }

  say(message: Message): void {
    this.log(message);
    this.change({ notices: [...this.view.notices, message] });
  }

  ask(question: Question): Promise<string> {
    return this.await({ question });
  }

  async read(page: Page): Promise<void> {
    await this.await({ reading: page });
  }

  async play(steps: readonly NarratedStep[]): Promise<void> {
    const ends = endTimes(steps, this.speed);
    const start = performance.now();
    for (const [index, step] of steps.entries()) {
      if (step.message) this.log(step.message);
      // A step whose time has passed is not painted, so a slow terminal never falls behind.
      const left = (ends[index] ?? 0) - (performance.now() - start);
      if (left > 0 && !this.isSkipping) await this.hold(Math.max(left, SHORTEST_FRAME), step);
    }
    this.change({ step: undefined, notices: [] });
  }

  async pause(): Promise<void> {
    if (this.speed !== 'instant' && !this.isSkipping) {
      await this.hold(pauseTime(this.speed), undefined);
    }
    this.change({ notices: [] });
  }

  clearLog(): void {
    this.change({ log: [] });
  }

  printOnExit(lines: readonly string[]): void {
    this.exitLines = lines;
  }

  configure({ speed, mouse }: Preferences): void {
    this.speed = speed;
    this.change({ hasMouse: mouse });
  }

  private log(message: Message): void {
    const { log } = this.view;
    this.change({
      log: [...log.slice(-MAX_LOG_LENGTH + 1, log.at(-1)?.isPassing ? -1 : undefined), message],
    });
  }

  private await(change: Partial<ScreenState>): Promise<string> {
    this.isSkipping = false;
    this.change(change);
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  private async hold(milliseconds: number, step: NarratedStep | undefined): Promise<void> {
    this.change({ step, isBusy: true });
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    this.change({ isBusy: false });
  }

  /** The screens hear of changes once the flow has come to rest, so one key paints one frame. */
  private change(change: Partial<ScreenState>): void {
    this.view = { ...this.view, ...change };
    if (this.isNotifying) return;
    this.isNotifying = true;
    queueMicrotask(() =>
      process.nextTick(() => {
        this.isNotifying = false;
        this.settled = this.view;
        for (const listener of this.listeners) listener();
      }),
    );
  }
}
