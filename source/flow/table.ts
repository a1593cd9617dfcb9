import type { Position } from '../engine/position.ts';
import { withPosition } from '../modes/match.ts';
import type { Match } from '../modes/modes.ts';
import type { Unfinished } from '../storage/autosaves.ts';
import type { Command } from './commands/command.ts';
import type { Context } from './context.ts';
import type { Host } from './hosts/host.ts';
import { hostOf } from './hosts/index.ts';
import type { Battle, Proposal } from './port.ts';

/** A match and where it came from. */
export interface Opening {
  readonly match: Match;
  /** The file that it was loaded from. */
  readonly file?: string;
  readonly resumed?: Unfinished;
}

/** The match in play, and what the commands remember about it. */
export class Table {
  readonly context: Context;
  readonly commands: readonly Command[];
  match: Match;
  /** Where it was last saved or loaded, which `save` replaces without asking. */
  file: string | undefined;
  proposal: Proposal | undefined;
  /** The position that the last hint was for. */
  hinted: Position | undefined;
  showsThreats = false;
  /** Set when the player goes back to the title menu. */
  isLeft = false;

  constructor(context: Context, commands: readonly Command[], opening: Opening) {
    this.commands = commands;
    this.context = context;
    this.match = opening.match;
    this.open(opening);
  }

  get host(): Host<Match> {
    return hostOf(this.match);
  }

  get position(): Position {
    return this.match.game.position;
  }

  get scene(): Battle {
    const { position, proposal, showsThreats } = this;
    return { is: 'battle', ...this.host.dress(this.match), position, proposal, showsThreats };
  }

  open({ match, file, resumed }: Opening): void {
    const { port, profile, preferences } = this.context;
    this.match = match;
    this.file = file;
    this.proposal = undefined;
    this.showsThreats = preferences.threats || (match.mode === 'campaign' && !port.isPlain);
    profile.autosaves.begin(resumed);
    port.clearLog();
    this.greet(true);
  }

  greet(isOpening: boolean): void {
    for (const note of this.host.greet(this.match, this.context, isOpening)) {
      this.context.port.say(note);
    }
  }

  /** Every action ends here, so every action is autosaved. */
  update(match: Match): void {
    const { profile } = this.context;
    this.match = match;
    this.proposal = undefined;
    if (this.host.isFinished(match)) profile.autosaves.finish();
    else profile.autosaves.keep(match);
  }

  setPosition(position: Position): void {
    this.update(withPosition(this.match, position));
  }
}
