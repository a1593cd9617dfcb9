import type { EventSnapshot } from '../engine/events.ts';
import type { Cell } from '../engine/grid.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import type { Action, AdvanceAction } from '../modes/actions.ts';
import { apply } from '../modes/apply.ts';
import type { History } from '../modes/history.ts';
import { extended, newHistory } from '../modes/history.ts';
import { isFinished, type Match } from '../modes/modes.ts';
import type { Autosave } from '../storage/autosaves.ts';
import { historyOf } from '../storage/autosaves.ts';
import type { Command } from './commands/command.ts';
import type { Context } from './context.ts';
import type { ModeController } from './controllers/controller.ts';
import { controllerOf } from './controllers/index.ts';
import type { BoardPresentation, BoardScene, ShownHint } from './frontend.ts';

/** A match and where it came from. */
export interface MatchSource {
  readonly match: Match;
  /** The file that it was loaded from. */
  readonly file?: string;
  /** That file is yet to be written. */
  readonly isNewFile?: boolean;
  readonly resumed?: Autosave;
  readonly visit?: Visit;
}

/** A stay on a copy of a board, which is neither kept nor recorded. */
export interface Visit {
  /** Where leaving it leads, in a word. */
  readonly backTo: string;
  /** What it shows otherwise than its mode would. */
  present(match: Match): Partial<BoardPresentation>;
}

/** The match in play, and what the commands remember about it. */
export class Session {
  readonly context: Context;
  private readonly commandsOf: (match: Match) => readonly Command[];
  readonly visit: Visit | undefined;
  match: Match;
  /** All that has been done to it, as far back as is known. */
  history: History;
  /** Where it was last saved or loaded, which `save` replaces without asking. */
  file: string | undefined;
  /** The match's hint, while it is on the board. */
  hint: ShownHint | undefined;
  showsThreats = false;
  lookedAt: Cell | undefined;
  /** How many nudges this board has had. */
  nudges = 0;
  /** Set when the player goes back to the title menu, or ends a visit. */
  hasExited = false;

  constructor(
    context: Context,
    commandsOf: (match: Match) => readonly Command[],
    source: MatchSource,
  ) {
    this.commandsOf = commandsOf;
    this.visit = source.visit;
    this.context = context;
    this.match = source.match;
    this.history = newHistory(source.match);
    if (source.visit) this.enter(source.match);
    else this.open(source);
  }

  get commands(): readonly Command[] {
    return this.commandsOf(this.match);
  }

  get controller(): ModeController<Match> {
    return controllerOf(this.match);
  }

  get position(): Position {
    return this.match.game.position;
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
      lookedAt,
      turn: this.context.turns,
    };
  }

  open(source: MatchSource): void {
    const { dialogue, profile, newId } = this.context;
    const { file } = source;
    const resumed =
      source.resumed ?? (file ? undefined : profile.autosaves.attemptAt(source.match));
    const match = resumed?.match ?? source.match;
    profile.autosaves.begin(resumed);
    this.enter(profile.isPersistent && !match.id ? { ...match, id: newId() } : match);
    this.file = file;
    this.history = (resumed && historyOf(resumed)) ?? this.history;
    if (file && !source.isNewFile) dialogue.say(`Loaded ${file}.`, 'good');

    if (resumed) dialogue.say('It goes on where you left it.', 'good');
    this.sayTurnMessages(true);
    if (match.isPractice) dialogue.say('This is practice, and is not recorded.', 'accent');
  }

  /** Puts another match on the screen. */
  enter(match: Match): void {
    const { frontend, preferences } = this.context;
    this.match = match;
    this.history = newHistory(match);
    this.context.turns += 1;
    this.hint = undefined;
    this.nudges = 0;
    const threatView = this.controller.threatView(match);
    this.showsThreats =
      threatView !== 'hidden' &&
      (preferences.threats || (threatView === 'shown' && !frontend.isPlain));
    frontend.clearLog();
  }

  /** Opens the match that an action makes of a finished one. */
  startOver(action: AdvanceAction): void {
    this.open({ match: apply(this.match, action).match });
  }

  sayTurnMessages(isOpening: boolean): void {
    // They tell a player what to do, which a viewer has no use for.
    if (!isOpening && this.scene.activity === 'watching' && !this.context.frontend.isPlain) return;
    for (const message of this.controller.turnMessages(this.match, this.context, isOpening)) {
      this.context.frontend.say(message);
    }
  }

  /** Every action within a match comes through here, and so is autosaved. Returns the steps of a move. */
  dispatch(action: Action): readonly EventSnapshot[] {
    const { autosaves } = this.context.profile;
    const { match, steps } = apply(this.match, action);
    const hasReplay = this.controller.hasReplay !== false;
    if (hasReplay) this.history = extended(this.history, action, this.match, match);
    this.match = match;
    this.hint = undefined;
    if (steps.length > 0) this.context.turns += 1;
    if (this.visit) return steps;
    if (outcomeOf(this.position) && !match.isPractice) this.controller.record(match, this);
    if (isFinished(match)) autosaves.finish();
    else autosaves.keep(match, hasReplay ? this.history : undefined);
    return steps;
  }
}
