import { outcomeOf } from '../engine/position.ts';
import { COMMANDS, parseCommand, runCommand } from './commands/index.ts';
import type { Context } from './context.ts';
import { unlessCancelled } from './dialogue.ts';
import type { Question } from './frontend.ts';
import { type MatchSource, Session } from './session.ts';

const PROMPT: Question = { text: '', expects: 'command' };

/** Plays a match and those that follow it. Returns whether the player asked for the title menu. */
export async function play(context: Context, source: MatchSource): Promise<'title' | 'done'> {
  const session = new Session(context, COMMANDS, source);
  while (!session.hasExited) {
    if (!outcomeOf(session.position)) {
      await takeCommand(session);
    } else {
      const next = await session.controller.showResult(session.match, session);
      if (next === 'done') return next;
      if (next !== 'playing') await runCommand(next.command, session);
    }
  }
  return 'title';
}

async function takeCommand(session: Session): Promise<void> {
  const { frontend, dialogue } = session.context;
  frontend.show(session.scene);
  const word = await unlessCancelled(
    dialogue.ask(PROMPT, (typed) => typed && parseCommand(typed).name, 'word'),
  );
  if (word) await runCommand(word, session);
  else if (word === undefined) session.hint = undefined;
}
