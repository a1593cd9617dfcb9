import type { EventSnapshot } from '../engine/events.ts';
import type { Cell } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import type { Action, AdvanceAction } from '../modes/actions.ts';
import { apply } from '../modes/apply.ts';
import type { Match } from '../modes/modes.ts';
import type { PlayedMove } from '../modes/review.ts';
import type { Command, CommandTarget, ModeHelp } from './commands/command.ts';
import type { Context } from './context.ts';
import type { ModeController } from './controllers/controller.ts';
import { controllerOf } from './controllers/index.ts';
import type { BoardPresentation, BoardScene, ShownHint } from './frontend.ts';
import { Keeper, type MatchSource } from './keeper.ts';
import { isSteering, type SteeringSetting } from './steering.ts';
import { standingNotice } from './text/standing.ts';

/** Play on a temporary copy of a board, which is neither saved nor recorded. */
export interface Visit {
  /** Where leaving it leads, in a word. */
  readonly backTo: string;
  /** Overrides parts of how the mode presents the board. */
  present(match: Match): Partial<BoardPresentation>;
}

/** The match in play, and what the commands remember about it. */
export class Session implements CommandTarget {
  readonly context: Context;
  private readonly commandsOf: (match: Match) => readonly Command[];
  readonly visit: Visit | undefined;
  match: Match;
  /** Saves and records the match. It is missing during a visit. */
  keeper: Keeper | undefined;
  lastMove: PlayedMove | undefined;
  /** The match's hint, while it is on the board. */
  hint: ShownHint | undefined;
  showsThreats = false;
  lookedAt: Cell | undefined;
  /** How many nudges this board has had. */
  nudges = 0;
  hasExited = false;

  constructor(
    context: Context,
    commandsOf: (match: Match) => readonly Command[],
    source: MatchSource & { readonly visit?: Visit },
  ) {
    this.commandsOf = commandsOf;
    this.visit = source.visit;
    this.context = context;
    this.match = source.match;
    if (source.visit) this.enter(source.match);
    else this.open(source);
  }

  get commands(): readonly Command[] {
    return this.commandsOf(this.match);
  }

  get controller(): ModeController<Match> {
    return controllerOf(this.match);
  }

  get steeringSetting(): SteeringSetting {
    return this.controller.steeringSetting?.(this.match) ?? 'elsewhere';
  }

  get position(): Position {
    return this.match.game.position;
  }

  get help(): ModeHelp {
    return this.controller.help(this.match);
  }

  get scene(): BoardScene {
    const { position, hint, showsThreats, lookedAt } = this;
    return {
      type: 'battle',
      activity: 'playing',
      ...(this.match.isPractice ? { status: 'Practice' } : {}),
      ...this.controller.present(this.match),
      ...this.visit?.present(this.match),
      backTo: this.visit?.backTo,
      position,
      hint,
      showsThreats,
      isSteering: isSteering(this.context.preferences, this.steeringSetting),
      lookedAt,
      turn: this.context.turns,
    };
  }

  open(source: MatchSource): void {
    const { dialogue } = this.context;
    const keeper = new Keeper(this.context, source);
    this.keeper = keeper;
    this.enter(keeper.start);
    if (source.file && !source.isNewFile) dialogue.say(`Loaded ${source.file}.`, 'good');
    if (keeper.isResumed) dialogue.say('It goes on where you left it.', 'good');
    this.sayTurnMessages(true);
    const notices = [keeper.hasLostHistory && keeper.replay?.missing, standingNotice(this)];
    for (const notice of notices) if (notice) dialogue.say(notice, 'accent');
  }

  /** Applies an action such as "play again" to a finished match, and opens the new one. */
  startOver(action: AdvanceAction): void {
    this.open({ match: apply(this.match, action).match });
  }

  sayTurnMessages(isOpening: boolean): void {
    this.context.frontend.advise(this.controller.turnAdvice(this.match, this.context, isOpening));
  }

  /** Applies an action and has it saved. Every action comes through here. Returns a move's steps. */
  dispatch(action: Action): readonly EventSnapshot[] {
    const before = this.match;
    const { match: after, steps } = apply(before, action);
    this.match = this.keeper?.keep({ action, before, after, steps }) ?? after;
    this.hint = undefined;
    if (action.type === 'move') {
      this.lastMove = { match: before, direction: action.direction };
      this.context.turns += 1;
    }
    return steps;
  }

  private enter(match: Match): void {
    const { frontend, preferences } = this.context;
    this.match = match;
    this.context.turns += 1;
    this.hint = undefined;
    this.nudges = 0;
    const threatView = this.controller.threatView(match);
    const { showsThreatsByDefault } = frontend;
    this.showsThreats =
      (threatView !== 'hidden' && (preferences.threats ?? showsThreatsByDefault)) ||
      (threatView === 'shown' && showsThreatsByDefault);
    frontend.clearLog();
  }
}
