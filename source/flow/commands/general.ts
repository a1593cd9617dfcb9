import { outcomeOf } from '../../engine/position.ts';
import { unlessCancelled } from '../dialogue.ts';
import { QuitRequested } from '../frontend.ts';
import { openHelpOn } from '../help/open.ts';
import { askOption, editOptions, GRAPHICS_OPTION, KEYS_OPTION } from '../menus/options.ts';
import { page } from '../text/pages.ts';
import { capitalize } from '../text/phrases.ts';
import type { Command, CommandTarget } from './command.ts';
import { LOAD } from './load.ts';
import { EXPORT, SAVE } from './save.ts';
import { parseCommand, runCommand } from './take-command.ts';

export const HELP: Command<CommandTarget> = {
  name: 'help',
  aliases: ['?'],
  usage: '[PAGE]',
  description: 'Explain the commands, keys, marks and rules.',
  isBasic: true,
  worksAtEnd: true,
  worksBetweenBattles: true,
  run: (target) => openHelpOn(target, target.context.dialogue.takeRest()),
};

export const SET_OPTIONS: Command = {
  name: 'options',
  description: 'Change the speed, mouse, graphics and keys.',
  worksBetweenBattles: true,
  run: ({ context }) => editOptions(context),
};

export const SET_GRAPHICS: Command = {
  name: 'graphics',
  usage: '[LOOK]',
  description: 'Choose images, pixels or letters.',
  worksBetweenBattles: true,
  run: ({ context }) => askOption(context, GRAPHICS_OPTION),
};

export const SET_KEYS: Command = {
  name: 'keys',
  usage: '[arrows|wasd|vi]',
  description: 'Choose the keys that steer.',
  worksBetweenBattles: true,
  run: ({ context }) => askOption(context, KEYS_OPTION),
};

export const TITLE: Command<CommandTarget> = {
  name: 'title',
  description: 'Go to the title menu.',
  worksBetweenBattles: true,
  run(session) {
    session.hasExited = true;
  },
};

export const QUIT: Command<CommandTarget> = {
  name: 'quit',
  aliases: ['q', 'exit'],
  usage: '[y|n]',
  description: 'Leave the game.',
  isBasic: true,
  worksBetweenBattles: true,
  async run({ context }) {
    if (await context.dialogue.confirmQuit()) throw new QuitRequested();
  },
};

export const MENU: Command = {
  name: 'menu',
  description: 'Open the menu.',
  worksBetweenBattles: true,
  async run(session) {
    const { frontend, dialogue } = session.context;
    const { controller, match, scene } = session;
    const isDecided = outcomeOf(session.position) !== undefined;
    const onBoard = isDecided
      ? []
      : controller.menuCommands.map((name) => parseCommand(name, session));
    const commands = [
      ...onBoard,
      SAVE,
      ...session.commands.filter((command) => command === EXPORT),
      LOAD,
      SET_OPTIONS,
      HELP,
      TITLE,
      QUIT,
    ];
    const choices = commands.map(({ name, description }) => ({
      answer: name,
      label: capitalize(name),
      description,
    }));
    // Once a board is decided, the menu is opened from its result page and leads back there.
    frontend.show(page(isDecided ? controller.resultPage(match).title : scene.title));
    const description = isDecided ? 'Close this menu.' : 'Back to the board.';
    const resume = { answer: 'resume', label: 'Resume', description };
    const choice = await unlessCancelled(
      dialogue.choose('Menu', [resume, ...choices], { preview: isDecided ? undefined : scene }),
    );
    if (!choice || choice === resume) return;
    if (onBoard.length > 0) frontend.show(session.scene);
    await runCommand(choice.answer, session);
  },
};
