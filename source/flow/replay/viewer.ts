import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { hindsight } from '../../solver/forecast.ts';
import { SPEEDS, type Speed } from '../../storage/preferences.ts';
import type {
  RecordedAction,
  RecordedTurn,
  Recording,
} from '../../storage/replay-file/recording.ts';
import type { Command, CommandTarget } from '../commands/command.ts';
import type { Context } from '../context.ts';
import type { BoardScene, ShownHint } from '../frontend.ts';
import { memoized } from '../memoized.ts';
import { described } from '../text/forecast.ts';
import { actionMessage, narrate } from '../text/narration.ts';
import { page, paragraph } from '../text/pages.ts';
import { matchToday } from './today.ts';

/** A replay on the screen: where it stands, and the ways to move through it. */
export class Viewer implements CommandTarget {
  readonly context: Context;
  readonly commands: readonly Command<Viewer>[];
  readonly turns: readonly RecordedTurn[];
  /** The route of the move that is about to be shown. */
  hint: ShownHint | undefined;
  showsThreats = false;
  lookedAt: Cell | undefined;
  hasExited = false;
  readonly help = { rules: [] };
  private index = 0;
  /** How many of this turn's actions have been shown. */
  private actionsDone = 0;
  private speed: Speed;
  private positionsToday = this.positionsTodayIn(0);

  constructor(context: Context, { turns }: Recording, commands: readonly Command<Viewer>[]) {
    this.context = context;
    this.commands = commands;
    this.turns = turns;
    this.speed = context.preferences.speed;
  }

  get current(): RecordedTurn {
    return this.turns[this.index] as RecordedTurn;
  }

  get isAtEnd(): boolean {
    return this.index === this.turns.length - 1;
  }

  /** The shown position with today's rules attached, or nothing if the rules have changed. */
  get positionToday(): Position | undefined {
    return this.positionsToday(this.actionsDone);
  }

  get scene(): BoardScene {
    const { hint, lookedAt, current } = this;
    const { position, captions } = current.actions[this.actionsDone - 1]?.after ?? current.start;
    const threatened = this.showsThreats ? this.positionToday : undefined;
    return {
      ...captions,
      type: 'battle',
      activity: 'watching',
      progress: { done: this.index, total: this.turns.length - 1, speed: this.speed },
      backTo: 'title',
      position: threatened ?? position,
      showsThreats: threatened !== undefined,
      hint,
      lookedAt,
      turn: this.context.turns,
    };
  }

  /** Plays the replay until it ends or the player presses a key. */
  async play(): Promise<void> {
    if (this.isAtEnd) await this.jumpTo(this.turns[0]);
    while (!this.isAtEnd && !this.context.frontend.isSkipping) await this.step();
  }

  /** Shows the next turn, or the next door. */
  async step(): Promise<void> {
    const { frontend } = this.context;
    const { actions, result } = this.current;
    if (!result) frontend.describe(this.scene);
    for (const recorded of actions) await this.show(recorded);
    await this.enter(this.index + 1);
  }

  stepBack(): Promise<void> {
    return this.jumpTo(this.turns[this.index - 1]);
  }

  async jumpTo(turn: RecordedTurn | undefined): Promise<void> {
    if (!turn) return;
    this.context.frontend.clearLog();
    await this.enter(this.turns.indexOf(turn));
  }

  /** Changes the speed for this replay only, and leaves the stored preference alone. */
  changeSpeed(by: number): void {
    const { frontend, preferences } = this.context;
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    frontend.configure({ ...preferences, speed: this.speed });
  }

  private async show({ action, steps }: RecordedAction): Promise<void> {
    const { frontend } = this.context;
    const { position, power } = this.scene;
    if (action.type === 'move') {
      // A power that decides the board is followed by no launch.
      const launch = steps.find(({ event }) => event.type === 'launch') ?? steps.at(-1);
      const departure = position.armed ? launch?.position : position;
      const forecast = described(hindsight(action.direction, steps), position, departure);
      this.hint = { switches: [], direction: action.direction, preview: position, forecast };
    }
    if (action.type === 'move' || this.current.result) {
      frontend.show(this.scene);
      await frontend.pause();
      this.hint = undefined;
      frontend.show(this.scene);
    }
    const message = actionMessage(action, position, power);
    if (message) frontend.say(message);
    if (steps.length > 0) await frontend.play(narrate(steps));
    this.actionsDone += 1;
  }

  private async enter(index: number): Promise<void> {
    const { frontend } = this.context;
    this.index = index;
    this.actionsDone = 0;
    this.positionsToday = this.positionsTodayIn(index);
    this.context.turns += 1;
    frontend.show(this.scene);
    const { notes, result } = this.current;
    for (const note of notes) frontend.say({ ...note, tone: 'accent' });
    if (!result) return;
    const blocks = result.lines.map((line) => paragraph(line));
    frontend.announce(page(result.title, blocks));
  }

  private positionsTodayIn(index: number): (actionsDone: number) => Position | undefined {
    return memoized(
      (done: number) => matchToday(this.turns[index] as RecordedTurn, done)?.game.position,
    );
  }
}
