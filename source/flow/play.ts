import { outcomeOf } from '../engine/position.ts';
import { COMMANDS, obey, parseCommand } from './commands/index.ts';
import type { Context } from './context.ts';
import { unlessCancelled } from './dialogue.ts';
import type { Question } from './port.ts';
import { type Opening, Table } from './table.ts';

const PROMPT: Question = { text: '', wants: 'command' };

/** Plays a match and those that follow it. Returns whether the player asked for the title menu. */
export async function play(context: Context, opening: Opening): Promise<'title' | 'done'> {
  const table = new Table(context, COMMANDS, opening);
  while (!table.isLeft) {
    if (!outcomeOf(table.position)) {
      await takeCommand(table);
    } else {
      const next = await table.host.conclude(table.match, table);
      if (next === 'done') return next;
      if (next !== 'goes on') await obey(next.command, table);
    }
  }
  return 'title';
}

async function takeCommand(table: Table): Promise<void> {
  const { port, talk } = table.context;
  port.show(table.scene);
  const word = await unlessCancelled(
    talk.ask(PROMPT, (typed) => typed && parseCommand(typed).name, 'word'),
  );
  if (word) await obey(word, table);
  else if (word === undefined) table.proposal = undefined;
}
