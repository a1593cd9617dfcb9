import type { Beat, Note, Page, Port, Question, Scene } from '../flow/port.ts';
import type { Preferences, Speed } from '../storage/preferences.ts';
import { endTimes, pauseTime } from './pacing.ts';

const LONGEST_LOG = 500;
const SHORTEST_FRAME = 16;

/** All that the screens draw. */
export interface View {
  readonly scene: Scene | undefined;
  /** A page that lies over the scene until it is closed. */
  readonly reading: Page | undefined;
  readonly question: Question | undefined;
  /** The step of a turn that is being shown. */
  readonly beat: Beat | undefined;
  readonly isBusy: boolean;
  readonly log: readonly Note[];
  /** What was said since the last answer, for screens without a log. */
  readonly notices: readonly Note[];
  readonly hasMouse: boolean;
}

/** The full screen's end of the port: the flow changes the view, and the screens answer. */
export class Stage implements Port {
  readonly isPlain = false;
  view: View = {
    scene: undefined,
    reading: undefined,
    question: undefined,
    beat: undefined,
    isBusy: false,
    log: [],
    notices: [],
    hasMouse: false,
  };
  lastWords: readonly string[] = [];

  private settled: View | undefined;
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
  readonly snapshot = (): View => this.settled ?? this.view;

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

  say(note: Note): void {
    this.log(note);
    this.change({ notices: [...this.view.notices, note] });
  }

  ask(question: Question): Promise<string> {
    return this.await({ question });
  }

  async read(page: Page): Promise<void> {
    await this.await({ reading: page });
  }

  async play(beats: readonly Beat[]): Promise<void> {
    const ends = endTimes(beats, this.speed);
    const start = performance.now();
    for (const [index, beat] of beats.entries()) {
      if (beat.note) this.log(beat.note);
      // A beat whose time has passed is not painted, so a slow terminal never falls behind.
      const left = (ends[index] ?? 0) - (performance.now() - start);
      if (left > 0 && !this.isSkipping) await this.hold(Math.max(left, SHORTEST_FRAME), beat);
    }
    this.change({ beat: undefined, notices: [] });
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

  leaveBehind(lines: readonly string[]): void {
    this.lastWords = lines;
  }

  configure({ speed, mouse }: Preferences): void {
    this.speed = speed;
    this.change({ hasMouse: mouse });
  }

  private log(note: Note): void {
    const { log } = this.view;
    this.change({
      log: [...log.slice(-LONGEST_LOG + 1, log.at(-1)?.isPassing ? -1 : undefined), note],
    });
  }

  private await(change: Partial<View>): Promise<string> {
    this.isSkipping = false;
    this.change(change);
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  private async hold(milliseconds: number, beat: Beat | undefined): Promise<void> {
    this.change({ beat, isBusy: true });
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
  private change(change: Partial<View>): void {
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
