import type { EventSnapshot } from '../engine/events.ts';
import type { Cell } from '../engine/grid.ts';
import { outcomeOf, type Position } from '../engine/position.ts';
import type { Action, AdvanceAction } from '../modes/actions.ts';
import { apply } from '../modes/apply.ts';
import { isFinished, type Match } from '../modes/modes.ts';
import type { Autosave } from '../storage/autosaves.ts';
import type { Command } from './commands/command.ts';
import type { Context } from './context.ts';
import type { ModeController } from './controllers/controller.ts';
import { controllerOf } from './controllers/index.ts';
import type { BoardScene, ShownHint } from './frontend.ts';

/** A match and where it came from. */
export interface MatchSource {
  readonly match: Match;
  /** The file that it was loaded from. */
  readonly file?: string;
  readonly resumed?: Autosave;
}

/** The match in play, and what the commands remember about it. */
export class Session {
  readonly context: Context;
  readonly commands: readonly Command[];
  match: Match;
  /** Where it was last saved or loaded, which `save` replaces without asking. */
  file: string | undefined;
  /** The match's hint, while it is on the board. */
  hint: ShownHint | undefined;
  showsThreats = false;
  lookedAt: Cell | undefined;
  /** Set when the player goes back to the title menu. */
  hasExited = false;

  constructor(context: Context, commands: readonly Command[], source: MatchSource) {
    this.commands = commands;
    this.context = context;
    this.match = source.match;
    this.open(source);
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
      ...this.controller.present(this.match),
      position,
      hint,
      showsThreats,
      lookedAt,
      turn: this.context.turns,
    };
  }

  open(source: MatchSource): void {
    const { frontend, dialogue, profile, preferences } = this.context;
    const { file } = source;
    const resumed =
      source.resumed ?? (file ? undefined : profile.autosaves.attemptAt(source.match));
    const match = resumed?.match ?? source.match;
    this.match = profile.isPersistent && !match.id ? { ...match, id: this.context.newId() } : match;
    this.file = file;
    this.context.turns += 1;
    this.hint = undefined;
    const threatView = this.controller.threatView(match);
    this.showsThreats =
      threatView !== 'hidden' &&
      (preferences.threats || (threatView === 'shown' && !frontend.isPlain));
    profile.autosaves.begin(resumed);
    frontend.clearLog();
    if (file) dialogue.say(`Loaded ${file}.`, 'good');
    if (resumed) dialogue.say('Your game goes on where you left it.', 'good');
    this.sayTurnMessages(true);
  }

  /** Opens the match that an action makes of a finished one. */
  startOver(action: AdvanceAction): void {
    this.open({ match: apply(this.match, action).match });
  }

  sayTurnMessages(isOpening: boolean): void {
    for (const message of this.controller.turnMessages(this.match, this.context, isOpening)) {
      this.context.frontend.say(message);
    }
  }

  /** Every action within a match comes through here, and so is autosaved. Returns the steps of a move. */
  dispatch(action: Action): readonly EventSnapshot[] {
    const { autosaves } = this.context.profile;
    const { match, steps } = apply(this.match, action);
    this.match = match;
    this.hint = undefined;
    if (steps.length > 0) this.context.turns += 1;
    if (outcomeOf(this.position)) this.controller.record(match, this.context);
    if (isFinished(match)) autosaves.finish();
    else autosaves.keep(match);
    return steps;
  }
}
