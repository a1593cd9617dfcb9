import { CLASSIC_OBJECTS } from '../../content/objects/classic.ts';
import { ARROW_ATTACK, EMPTY } from '../../engine/objects.ts';
import type { CommandName } from '../commands/command.ts';
import type { Block, BoardScene, Page } from '../frontend.ts';
import { glossary, heading, page, paragraph, terms } from './pages.ts';

export const BASIC_LEGEND = CLASSIC_OBJECTS.filter((object) => object !== EMPTY);

const GOAL = [
  'Defeat every zombie. Send the Alien (A) up, down, left or right: it slides until it meets the border, a rock, or a zombie that survives its ram.',
  `Each arrow on the way steers it and adds ${ARROW_ATTACK} attack, which lasts for that move only. So switch arrows first: lay a long route that ends in a zombie.`,
];

export function helpPage(
  commands: readonly CommandName[],
  modeHelp: readonly Block[],
  controls: readonly Block[],
): Page {
  const commandTerms = commands.map(({ name, usage, description }) => [
    [name, usage].filter(Boolean).join(' '),
    description,
  ]);
  return page('Help', [
    heading('How to win'),
    ...GOAL.map((text) => paragraph(text)),
    ...modeHelp,
    ...controls,
    heading('Commands'),
    terms(Object.fromEntries(commandTerms)),
    paragraph(
      'Answers may follow on the same line, and ; separates commands: "arrow 2 3 left; up". u, d, l and r stand for the directions. "cancel" backs out of a question.',
    ),
  ]);
}

/** The kinds of zombie and the objects that a board has. */
export function piecesHelp({ legend, position }: BoardScene): Block[] {
  const kinds = new Set(position.zombies.map(({ kind }) => kind));
  return [heading('On the board'), glossary([...kinds, ...legend])];
}
