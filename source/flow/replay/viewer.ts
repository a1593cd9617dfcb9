import { outcomeOf } from '../../engine/position.ts';
import { isAdvance } from '../../modes/actions.ts';
import type { History, Stretch } from '../../modes/history.ts';
import { stretchesOf } from '../../modes/history.ts';
import type { Speed } from '../../storage/preferences.ts';
import { SPEEDS } from '../../storage/preferences.ts';
import type { Command } from '../commands/command.ts';
import { demonstrate } from '../commands/perform.ts';
import type { Context } from '../context.ts';
import type { BoardPresentation } from '../frontend.ts';
import { Session } from '../session.ts';
import { describeBoard } from '../text/board.ts';

/** A replay on the screen: where it stands, and the ways to move through it. */
export class Viewer {
  readonly session: Session;
  readonly stretches: readonly Stretch[];
  private index = 0;
  private speed: Speed;

  constructor(
    context: Context,
    history: History,
    commandsOf: (viewer: Viewer) => readonly Command[],
  ) {
    this.stretches = stretchesOf(history);
    this.speed = context.preferences.speed;
    const present = (): Partial<BoardPresentation> => ({
      activity: 'watching',
      progress: { done: this.index, total: this.stretches.length - 1, speed: this.speed },
    });
    this.session = new Session(context, () => commandsOf(this), {
      match: history.start,
      visit: { backTo: 'title', present },
    });
  }

  get current(): Stretch {
    return this.stretches[this.index] as Stretch;
  }

  get isAtEnd(): boolean {
    return this.index === this.stretches.length - 1;
  }

  /** Until its end, or a key. */
  async play(): Promise<void> {
    if (this.isAtEnd) await this.jumpTo(this.stretches[0]);
    while (!this.isAtEnd && !this.session.context.frontend.isSkipping) await this.step();
  }

  /** Shows the next turn, or the next door. */
  async step(): Promise<void> {
    const {
      session,
      current: { actions, match },
    } = this;
    const { frontend, dialogue } = session.context;
    const door = actions.find(isAdvance);
    if (door) {
      frontend.show(session.scene);
      await frontend.pause();
      session.dispatch(door);
      dialogue.say(session.controller.describeAdvance?.(match, door) ?? '', 'good');
      session.sayTurnMessages(true);
    } else {
      if (frontend.isPlain) await frontend.read(describeBoard(session.scene));
      await demonstrate(session, actions);
      await this.tellResult();
    }
    this.index += 1;
  }

  stepBack(): Promise<void> {
    return this.jumpTo(this.stretches[this.index - 1]);
  }

  async jumpTo(stretch: Stretch | undefined): Promise<void> {
    if (!stretch) return;
    this.index = this.stretches.indexOf(stretch);
    this.session.enter(stretch.match);
    return this.tellResult();
  }

  /** Only for as long as the replay is on. */
  changeSpeed(by: number): void {
    const { frontend, preferences } = this.session.context;
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    frontend.configure({ ...preferences, speed: this.speed });
  }

  private async tellResult(): Promise<void> {
    const { context, controller, match, position } = this.session;
    if (!outcomeOf(position)) return;
    const result = controller.resultPage(match, context);
    if (context.frontend.isPlain) await context.frontend.read(result);
    else context.dialogue.say(result.title, 'accent');
  }
}
