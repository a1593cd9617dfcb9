import { CLASSIC_OBJECTS } from '../../content/objects/classic.ts';
import { ARROW_ATTACK, EMPTY } from '../../engine/objects.ts';
import type { CommandName } from '../commands/command.ts';
import type { Activity, Block } from '../frontend.ts';
import { heading, paragraph, terms } from './pages.ts';

export const BASIC_LEGEND = CLASSIC_OBJECTS.filter((object) => object !== EMPTY);

const OPENINGS: Readonly<Record<Activity, string>> = {
  playing: 'Switch arrows to lay a route, then send the Alien along it to ram a zombie.',
  editing: 'Place pieces to make a puzzle. The editor tells you if it can be solved.',
  watching: 'Watch a recorded game, or take it over at any turn.',
};

const TYPING_NOTE =
  'A command asks for whatever you leave out, and "cancel" backs out. Put ; between commands, as in "arrow 2 3 left; up". u, d, l and r are short for the four moves. The other commands are under More.';

const HOW_TO_WIN = `Defeat every zombie. The Alien (A) slides until it meets the border, a rock, or a zombie that survives its ram. Each arrow on its route steers it and adds ${ARROW_ATTACK} attack for that move, and a ram deals that attack. So switch arrows first, to lay a long route to a zombie.`;

export const CLASSIC_RULES: readonly Block[] = [
  heading('Classic'),
  paragraph(
    'Switches are free. After your move, each zombie takes one random step, and attacks if the Alien is within its range. Range counts steps: rows apart plus columns apart. You lose when your life reaches 0.',
  ),
];

/** The commands that a new player needs. */
export function commandsPage(commands: readonly CommandName[], activity: Activity): Block[] {
  const basics = commandTerms(commands.filter(({ isBasic }) => isBasic));
  return [
    paragraph(OPENINGS[activity], 'good'),
    basics,
    ...(activity === 'playing' ? [paragraph(TYPING_NOTE, 'faint')] : []),
  ];
}

export function moreCommandsPage(commands: readonly CommandName[]): Block[] {
  return [heading('More commands'), commandTerms(commands.filter(({ isBasic }) => !isBasic))];
}

export function rulesPage(modeRules: readonly Block[]): Block[] {
  return [heading('How to win'), paragraph(HOW_TO_WIN), ...modeRules];
}

function commandTerms(commands: readonly CommandName[]): Block {
  const pairs = commands.map(({ name, usage, description }) => [
    usage ? `${name} ${usage}` : name,
    description,
  ]);
  return terms(Object.fromEntries(pairs));
}
