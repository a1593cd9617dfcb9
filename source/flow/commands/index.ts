import { outcomeOf } from '../../engine/position.ts';
import { Refusal, refuse } from '../answers.ts';
import { Cancelled, unlessCancelled } from '../dialogue.ts';
import { editOptions } from '../menus/options.ts';
import { Leaving } from '../port.ts';
import type { Table } from '../table.ts';
import { helpPage } from '../words/help.ts';
import { page } from '../words/pages.ts';
import { capital, quoted, suggestion } from '../words/phrases.ts';
import { type Command, findCommand } from './command.ts';
import { LOAD, SAVE } from './files.ts';
import { ACCEPT, HINT } from './hints.ts';
import { BOARD, LOOK, PLAN, THREATS } from './looks.ts';
import { ARROW, MOVES, RESTART, UNDO } from './moves.ts';

const HELP: Command = {
  name: 'help',
  aliases: ['?'],
  about: 'Explain the game.',
  isAnytime: true,
  run: ({ context: { port }, host, match }) =>
    port.read(helpPage(COMMANDS, host.help(match), port.isPlain)),
};

const OPTIONS: Command = {
  name: 'options',
  about: 'Change the animation speed and the mouse.',
  isAnytime: true,
  run: ({ context }) => editOptions(context),
};

const TITLE: Command = {
  name: 'title',
  about: 'Go to the title menu.',
  isAnytime: true,
  run(table) {
    table.isLeft = true;
  },
};

const QUIT: Command = {
  name: 'quit',
  aliases: ['q', 'exit'],
  answers: '[y|n]',
  about: 'Leave the game.',
  isAnytime: true,
  async run({ context }) {
    if (await context.talk.confirm('Quit the game?')) throw new Leaving();
  },
};

const MENU: Command = {
  name: 'menu',
  about: 'Open the menu.',
  isAnytime: true,
  async run(table) {
    const { port, talk } = table.context;
    const onBoard = outcomeOf(table.position)
      ? []
      : [HINT, ...(table.match.mode === 'puzzle' ? [RESTART] : [])];
    const commands = [...onBoard, SAVE, LOAD, OPTIONS, HELP, TITLE, QUIT];
    const choices = commands.map(({ name, about }) => ({
      answer: name,
      label: capital(name),
      about,
    }));
    port.show(page(table.scene.title));
    const resume = { answer: 'resume', label: 'Resume', about: 'Back to the game.' };
    const choice = await unlessCancelled(talk.choose('Menu', [resume, ...choices]));
    if (!choice || choice === resume) return;
    if (onBoard.length > 0) port.show(table.scene);
    await obey(choice.answer, table);
  },
};

/** The one table that feeds parsing, completion and help. */
export const COMMANDS: readonly Command[] = [
  ...MOVES,
  ARROW,
  UNDO,
  RESTART,
  HINT,
  ACCEPT,
  PLAN,
  LOOK,
  THREATS,
  BOARD,
  SAVE,
  LOAD,
  OPTIONS,
  MENU,
  TITLE,
  HELP,
  QUIT,
];

export function parseCommand(typed: string): Command {
  const names = COMMANDS.map(({ name }) => name);
  return (
    findCommand(COMMANDS, typed) ??
    refuse(`${quoted(typed)} is not a command.${suggestion(typed, names) || ' Try "help".'}`)
  );
}

export async function obey(name: string, table: Table): Promise<void> {
  const { talk } = table.context;
  const command = parseCommand(name);
  try {
    const extra = command.answers ? '' : talk.takeRest();
    if (extra) refuse(`Nothing may follow "${command.name}". Put ; between commands.`);
    await command.run(table);
  } catch (error) {
    if (error instanceof Refusal) talk.complain(error.message);
    else if (error instanceof Cancelled) talk.say('Cancelled.', 'faint');
    else throw error;
  }
}
