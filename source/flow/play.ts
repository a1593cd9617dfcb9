import { outcomeOf } from '../engine/position.ts';
import { COMMANDS } from './commands/index.ts';
import { runCommand, takeCommand } from './commands/run.ts';

import type { Context } from './context.ts';
import { type MatchSource, Session } from './session.ts';

/** Plays a match and those that follow it. Returns whether the player asked for the title menu. */
export async function play(context: Context, source: MatchSource): Promise<'title' | 'done'> {
  const session = new Session(context, ({ mode }) => COMMANDS[mode], source);
  while (!session.hasExited) {
    if (!outcomeOf(session.position)) {
      await takeCommand(session);
    } else {
      context.frontend.show(session.controller.resultPage(session.match, context));
      const next = await session.controller.askWhatNext(session.match, session);
      if (next === 'done') return next;
      if (next !== 'playing') await runCommand(next.command, session);
    }
  }
  return 'title';
}
