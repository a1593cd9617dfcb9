import { outcomeOf } from '../../engine/position.ts';
import { IllegalActionError, type IllegalReason } from '../../modes/actions.ts';
import { InputError, refuse } from '../answers.ts';
import { Cancelled, unlessCancelled } from '../dialogue.ts';
import { QuitRequested } from '../frontend.ts';
import { askOption, editOptions, GRAPHICS_OPTION, KEYS_OPTION } from '../menus/options.ts';
import type { Session } from '../session.ts';
import { helpPage } from '../text/help.ts';
import { page } from '../text/pages.ts';
import { capitalize, quoted, suggestion } from '../text/phrases.ts';
import { type Command, findCommand } from './command.ts';
import { LOAD, SAVE } from './files.ts';
import { ACCEPT, HINT } from './hints.ts';
import { BOARD, LOOK, PLAN, THREATS } from './inspect.ts';
import { ARROW, MOVES, RESTART, UNDO } from './moves.ts';

const HELP: Command = {
  name: 'help',
  aliases: ['?'],
  description: 'Explain the game.',
  worksBetweenBattles: true,
  run: ({ context, controller, match }) =>
    context.frontend.read(
      helpPage(COMMANDS, controller.help(match, context), context.frontend.controlsHelp()),
    ),
};

const OPTIONS: Command = {
  name: 'options',
  description: 'Change the speed, the mouse, the graphics and the keys.',
  worksBetweenBattles: true,
  run: ({ context }) => editOptions(context),
};

const SET_GRAPHICS: Command = {
  name: 'graphics',
  usage: '[pixels|letters]',
  description: 'Choose the look.',
  worksBetweenBattles: true,
  run: ({ context }) => askOption(context, GRAPHICS_OPTION),
};

const SET_KEYS: Command = {
  name: 'keys',
  usage: '[arrows|wasd|vi]',
  description: 'Choose the keys that steer.',
  worksBetweenBattles: true,
  run: ({ context }) => askOption(context, KEYS_OPTION),
};

const TITLE: Command = {
  name: 'title',
  description: 'Go to the title menu.',
  worksBetweenBattles: true,
  run(session) {
    session.hasExited = true;
  },
};

const QUIT: Command = {
  name: 'quit',
  aliases: ['q', 'exit'],
  usage: '[y|n]',
  description: 'Leave the game.',
  worksBetweenBattles: true,
  async run({ context }) {
    if (await context.dialogue.confirmQuit()) throw new QuitRequested();
  },
};

const MENU: Command = {
  name: 'menu',
  description: 'Open the menu.',
  worksBetweenBattles: true,
  async run(session) {
    const { frontend, dialogue } = session.context;
    const onBoard = outcomeOf(session.position)
      ? []
      : [HINT, ...(session.controller.menuCommands ?? []).map(parseCommand)];
    const commands = [...onBoard, SAVE, LOAD, OPTIONS, HELP, TITLE, QUIT];
    const choices = commands.map(({ name, description }) => ({
      answer: name,
      label: capitalize(name),
      description,
    }));
    frontend.show(page(session.scene.title));
    const resume = { answer: 'resume', label: 'Resume', description: 'Back to the game.' };
    const choice = await unlessCancelled(dialogue.choose('Menu', [resume, ...choices]));
    if (!choice || choice === resume) return;
    if (onBoard.length > 0) frontend.show(session.scene);
    await runCommand(choice.answer, session);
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
  SET_GRAPHICS,
  SET_KEYS,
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

const WHY_NOT: Readonly<Record<IllegalReason, string>> = {
  'no-arrow': 'There is no arrow on that cell.',
  'no-energy': 'No energy left. Move, or undo a switch.',
  'no-switch': 'There is no switch to take back.',
  'no-solution': 'This board has no solution.',
  'out-of-place': 'That cannot be done now.',
};

export async function runCommand(name: string, session: Session): Promise<void> {
  const { dialogue } = session.context;
  const command = parseCommand(name);
  session.lookedAt = undefined;
  try {
    const extra = command.usage ? '' : dialogue.takeRest();
    if (extra) refuse(`Nothing may follow "${command.name}". Put ; between commands.`);
    await command.run(session);
  } catch (error) {
    if (error instanceof InputError) dialogue.reportError(error.message);
    else if (error instanceof IllegalActionError) dialogue.reportError(WHY_NOT[error.reason]);
    else if (error instanceof Cancelled) dialogue.say('Cancelled.', 'faint');
    else throw error;
  }
}
