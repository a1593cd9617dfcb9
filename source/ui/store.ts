import type { Direction } from '../engine/grid.ts';
import type { Advice, Frontend, Message, NarratedSnapshot, Page, Scene } from '../flow/frontend.ts';
import type { ImageSupport } from '../flow/graphics.ts';
import type { Help } from '../flow/help/topics.ts';
import type { Question } from '../flow/question.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Moment } from './animation/moment.ts';
import { Playback } from './animation/playback.ts';
import { timelineOf } from './animation/timeline.ts';
import type { Planning } from './battle/plan.ts';
import type { Brush } from './editor/controls.ts';
import { withMessages, withRoundFolded } from './log.ts';
import { FIRST_STATE, type ScreenState } from './screen-state.ts';

/** A warning stays up at least this long. */
const WARNING_MS = 8000;

/** The full screen's end of the `Frontend`: the flow changes the view, and the screens answer. */
export class ScreenStore implements Frontend {
  readonly showsThreatsByDefault = true;
  canShowPixels = true;
  canUseMouse = true;
  sendsWheelAsKeys = false;
  imageSupport: Promise<ImageSupport> = Promise.resolve('none');
  /** Called when a move has led straight to a page with a question. */
  onPageAfterMove: (() => void) | undefined;
  view = FIRST_STATE;
  exitLines: readonly string[] = [];
  /** The instant of a turn that the board shows. It changes with every frame, so it is no part of the view. */
  moment: Moment | undefined;

  private settled: ScreenState | undefined;
  private readonly playback = new Playback();
  private readonly listeners = new Set<() => void>();
  private readonly frameListeners = new Set<() => void>();
  private isNotifying = false;
  private resolve: ((answer: string) => void) | undefined;
  /** What was typed to close a page. It answers the next question. */
  private sentWhileReading = '';
  private hasJustMoved = false;
  private wasCommandTyped = false;
  private warnedAt = 0;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** For the frames of an animation that leave the view as it is. */
  readonly onFrame = (listener: () => void): (() => void) => {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  };

  /** The view as it was when the flow last waited, so that no half-finished state is painted. */
  readonly snapshot = (): ScreenState => this.settled ?? this.view;

  get isSkipping(): boolean {
    return this.playback.isSkipping;
  }

  /** Answers the question, or closes the page that is being read. */
  answer(text: string, isTyped = true): void {
    const { resolve } = this;
    if (!resolve) return;
    this.resolve = undefined;
    if (this.view.question?.expects === 'command') this.wasCommandTyped = isTyped;
    this.change({ question: undefined, reading: undefined, notices: [] });
    resolve(text);
  }

  /** Gives the command of a key or a click, unless some other question is open. */
  command(line: string): void {
    if (this.view.question?.expects === 'command') this.answer(line, false);
  }

  warn(text: string): void {
    this.warnedAt = performance.now();
    this.change({ warnings: [...this.view.warnings, text] });
  }

  /** Called for each key or click. It clears the warnings, if there has been time to read them. */
  acknowledgeWarnings(): void {
    if (this.view.warnings.length > 0 && performance.now() - this.warnedAt > WARNING_MS)
      this.change({ warnings: [] });
  }

  aim(direction: Direction): void {
    const { scene } = this.view;
    if (scene?.type === 'battle') this.setPlan({ turn: scene.turn, direction });
  }

  setPlan(plan: Planning): void {
    this.change({ plan });
  }

  setBrush(brush: Partial<Brush>): void {
    this.change({ brush: { ...this.view.brush, ...brush } });
  }

  skip(): void {
    this.playback.skip();
  }

  show(scene: Scene): void {
    this.change({ scene });
  }

  say(message: Message): void {
    if (message.isEcho && !this.wasCommandTyped) return;
    this.log(message);
    this.change({ notices: [...this.view.notices, message] });
  }

  advise({ keys = [], mouse = keys }: Advice): void {
    for (const message of this.view.hasMouse ? mouse : keys) this.say(message);
  }

  /** The board is always on the screen, so there is nothing to print. */
  describe(): void {}

  announce({ title }: Page): void {
    this.say({ text: title, tone: 'accent' });
  }

  showEnding<T>(page: Page, hold: () => Promise<T>): Promise<T> {
    this.show(page);
    return hold();
  }

  ask(question: Question): Promise<string> {
    const line = this.sentWhileReading;
    this.sentWhileReading = '';
    return line ? Promise.resolve(line) : this.waitForAnswer({ question });
  }

  async linger(): Promise<void> {
    await this.ask({ text: '', expects: 'letter' });
  }

  async read(page: Page | Help): Promise<void> {
    this.sentWhileReading = await this.waitForAnswer({ reading: page });
  }

  async play(steps: readonly NarratedSnapshot[]): Promise<void> {
    const { scene } = this.view;
    let logged = 0;
    const logUpTo = (count: number): void => {
      this.log(...steps.slice(logged, count).flatMap(({ message }) => message ?? []));
      logged = count;
    };
    if (!this.playback.isInstant && scene?.type === 'battle') {
      const timeline = timelineOf(scene.position, steps);
      await this.playback.play(timeline, (moment) => {
        logUpTo(timeline.cues.findLastIndex(({ impact }) => impact <= moment.time) + 1);
        this.showMoment(moment);
      });
    }
    logUpTo(steps.length);
    this.hasJustMoved = true;
    this.moment = undefined;
    this.change({
      log: withRoundFolded(this.view.log, steps),
      step: undefined,
      isBusy: false,
      notices: [],
    });
  }

  async pause(): Promise<void> {
    this.hasJustMoved = true;
    this.change({ isBusy: true });
    await this.playback.pause();
    this.change({ isBusy: false, notices: [] });
  }

  clearLog(): void {
    this.change({ log: [] });
  }

  printOnExit(lines: readonly string[]): void {
    this.exitLines = [...new Set([...this.exitLines, ...lines])];
  }

  sayLast(text: string): void {
    this.say({ text, tone: 'accent' });
    this.printOnExit([text]);
  }

  configure({ speed, mouse, graphics, keys = 'arrows' }: Preferences): void {
    this.playback.speed = speed;
    this.change({ hasMouse: mouse && this.canUseMouse, graphics, keys });
  }

  private log(...messages: Message[]): void {
    if (messages.length > 0) this.change({ log: withMessages(this.view.log, messages) });
  }

  private waitForAnswer(change: Partial<ScreenState>): Promise<string> {
    this.playback.isSkipping = false;
    if (this.hasJustMoved && this.view.scene?.type === 'page') this.onPageAfterMove?.();
    this.hasJustMoved = false;
    this.change(change);
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  private showMoment(moment: Moment): void {
    const { position, cue } = moment;
    this.moment = moment;
    if (position !== this.view.step?.position || cue.event !== this.view.step.event)
      this.change({ step: { position, event: cue.event }, isBusy: true });
    if (!this.isNotifying) for (const listener of this.frameListeners) listener();
  }

  /** The screens hear of changes only once the flow waits again, so one key paints one frame. */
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
