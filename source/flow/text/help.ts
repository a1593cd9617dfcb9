import { CLASSIC_OBJECTS } from '../../content/objects/classic.ts';
import { ARROW_ATTACK, EMPTY } from '../../engine/objects.ts';
import type { Command } from '../commands/command.ts';
import type { Block, Page } from '../frontend.ts';
import { heading, page, paragraph, terms } from './pages.ts';

export const BASIC_LEGEND = CLASSIC_OBJECTS.filter((object) => object !== EMPTY);

const GOAL = [
  'Defeat every zombie. Send the Alien (A) up, down, left or right: it slides until it meets the border, a rock, or a zombie that survives its ram.',
  `Each arrow on the way steers it and adds ${ARROW_ATTACK} attack, which lasts for that move only. So switch arrows first: lay a long route that ends in a zombie.`,
];

const KEYS = {
  'Arrow keys': 'Send the Alien, while the prompt is empty.',
  Tab: 'Plan. Arrow keys aim; Tab and Shift-Tab pick an arrow on the route, and an arrow key turns it. Enter goes, Esc leaves. In a half-typed command, Tab completes.',
  Backspace: 'Take back a switch, while the prompt is empty.',
  '? ! *': 'Help; show or hide threatened cells; a hint.',
  Esc: 'Back out of a question, or open the menu.',
  'Ctrl-P Ctrl-N': 'Earlier and later commands. So do Up and Down in a half-typed command.',
  'PgUp PgDn': 'Scroll the log.',
  'Shift-arrows': 'Pan a board that is too large for the window. So do the wheel and "look".',
  Mouse:
    'Click an arrow to turn it, or anything else to look at it. Click a line of "If you go" to aim, and again to go. The wheel scrolls the log.',
};

const MARKS = {
  Route:
    'Lit tiles, with small arrows along them. The numbers count the attack as it is gathered. It ends in a green frame; in letters, in ( ).',
  Cursor: 'A white frame; in letters, [ ].',
  '•': 'An arrow that you have switched this turn.',
  Danger:
    'A red tile with notched corners hurts if you stop there: the more notches, the more. Where there is room, and in letters, it says how much. A very large board has ! instead.',
  '1→140':
    "A zombie's digit, the step that it will take, and its life. + marks where a zombie will appear, and a bar is a shield.",
  '-40 KO': 'What the planned move takes from a zombie, or that it falls. With "?", luck decides.',
};

export function helpPage(
  commands: readonly Command[],
  modeHelp: readonly Block[],
  isPlain: boolean,
): Page {
  const commandTerms = commands.map(({ name, usage, description }) => [
    [name, usage].filter(Boolean).join(' '),
    description,
  ]);
  return page('Help', [
    heading('How to win'),
    ...GOAL.map((text) => paragraph(text)),
    ...modeHelp,
    ...(isPlain ? [] : [heading('Keys'), terms(KEYS), heading('Marks'), terms(MARKS)]),
    heading('Commands'),
    terms(Object.fromEntries(commandTerms)),
    paragraph(
      'Answers may follow on the same line, and ; separates commands: "arrow 2 3 left; up". u, d, l and r stand for the directions. "cancel" backs out of a question.',
    ),
  ]);
}
