import type { Match } from '../modes/modes.ts';
import { BOARD_COMMANDS } from './commands/board.ts';
import type { Command } from './commands/command.ts';
import { HELP, QUIT } from './commands/general.ts';
import { POWER } from './commands/power.ts';
import { takeCommand } from './commands/take-command.ts';
import type { Context } from './context.ts';
import { Session, type Visit } from './session.ts';

/** Play on a copy of a board, until `isOver` says so or the player leaves. */
export interface Trial extends Visit {
  readonly intro: string;
  isOver(match: Match): boolean;
}

const BACK: Command = {
  name: 'back',
  description: 'Leave this board.',
  isBasic: true,
  run(session) {
    session.hasExited = true;
  },
};

function commandsOf({ game }: Match): Command[] {
  return [...BOARD_COMMANDS, ...(game.position.rules.power ? [POWER] : []), BACK, HELP, QUIT];
}

/** Returns the trial's session as it ended, or nothing if the player left it. */
export async function playTrial(
  context: Context,
  match: Match,
  trial: Trial,
): Promise<Session | undefined> {
  const session = new Session(context, commandsOf, { match, visit: trial });
  const { intro, backTo } = trial;
  context.frontend.advise({
    typed: [{ text: `${intro} "${BACK.name}" returns to the ${backTo}.` }],
    keys: [{ text: intro, tone: 'accent' }],
  });
  while (!session.hasExited && !trial.isOver(session.match)) await takeCommand(session);
  return session.hasExited ? undefined : session;
}
