import { outcomeOf } from '../engine/position.ts';
import { isFinished } from '../modes/modes.ts';
import { COMMANDS } from './commands/index.ts';
import { runCommand, takeCommand } from './commands/take-command.ts';
import type { Context } from './context.ts';
import type { Page } from './frontend.ts';
import type { MatchSource } from './keeper.ts';
import { Session } from './session.ts';
import { paragraph } from './text/pages.ts';
import { standingNotice } from './text/standing.ts';

/** Plays a match and those that follow it. Returns whether the player asked for the title menu. */
export async function play(context: Context, source: MatchSource): Promise<'title' | 'done'> {
  const session = new Session(context, ({ mode }) => COMMANDS[mode], source);
  while (!session.hasExited) {
    if (!outcomeOf(session.position)) {
      await takeCommand(session);
    } else {
      context.frontend.show(resultPageOf(session));
      const next = await session.controller.askWhatNext(session.match, session);
      if (next === 'done') return next;
      if (next !== 'playing') await runCommand(next.command, session);
    }
  }
  return 'title';
}

/** The result page of a board, with this player's progress on it. */
function resultPageOf(session: Session): Page {
  const { controller, match, context } = session;
  const result = controller.resultPage(match);
  const page = controller.withProgress?.(result, match, context) ?? result;
  const notice = isFinished(match) && standingNotice(session);
  return notice ? { ...page, blocks: [paragraph(notice, 'accent'), ...page.blocks] } : page;
}
