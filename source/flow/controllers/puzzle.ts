import { HEALTH, POD, ROCK } from '../../content/objects/classic.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { objectsPresent } from '../../engine/board.ts';
import { ARROWS } from '../../engine/objects.ts';
import type { Puzzle } from '../../modes/puzzle/puzzle.ts';
import { isNewcomer } from '../../storage/progress.ts';
import { recordPuzzle } from '../../storage/results.ts';
import type { Message } from '../frontend.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { glossary, heading, paragraph } from '../text/pages.ts';
import { fullName, nameOf } from '../text/puzzles.ts';
import { howToSteer } from '../text/tutorial.ts';
import { type ModeController, PLAIN_ALIEN } from './controller.ts';
import { showSolved } from './solved.ts';

const GOAL = 'Defeat every zombie in one move, with as few switches as you can.';

export const PUZZLE_CONTROLLER: ModeController<Puzzle> = {
  threatView: () => 'hidden',
  menuCommands: ['restart'],

  summary: (puzzle) => `${nameOf(puzzle)}, par ${puzzle.par}`,

  present: (puzzle) => ({
    title: fullName(puzzle),
    ground: 'puzzle',
    alien: PLAIN_ALIEN,
    status: `Switches ${puzzle.game.position.switched.length}, par ${puzzle.par}`,
    lesson: puzzle.lesson ?? GOAL,
    // Arrows are on every board, so the others need explaining first.
    legend: [
      ...objectsPresent(puzzle.game.position.board, [POD, ROCK, HEALTH]),
      ...Object.values(ARROWS),
    ],
  }),

  help: () => [
    heading('Puzzles'),
    paragraph(
      `${GOAL} Par earns three stars; more switches or hints earn fewer. A move that fails costs nothing, and a pod's tie goes against you.`,
    ),
    heading('On the board'),
    glossary([...BASIC_LEGEND, { ...SLEEPER, glyph: '1-9' }]),
  ],

  turnMessages({ lesson, par, game }, { frontend, profile }, isOpening): Message[] {
    if (!isOpening) {
      const kept = game.position.switched.length > 0 ? ', and your switches are kept' : '';
      return [{ text: `Not every zombie fell. The board is reset${kept}.`, tone: 'accent' }];
    }
    if (frontend.isPlain) {
      return [
        { text: lesson ?? GOAL },
        { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' },
      ];
    }
    if (par === 0)
      return [
        {
          text: frontend.hasMouse
            ? 'The arrow keys send the Alien. Or click a line of "If you go" twice.'
            : 'The arrow keys send the Alien.',
        },
      ];
    const how = isNewcomer(profile.records.read()) ? howToSteer(frontend) : 'Tab plans a route.';
    return [{ text: `${how} Trying is free; a hint costs a star.` }];
  },

  record: (puzzle, { profile }) =>
    profile.records.update((records) => recordPuzzle(records, puzzle)),

  showResult: showSolved,
};
