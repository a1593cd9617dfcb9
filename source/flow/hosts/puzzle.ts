import { outcomeOf } from '../../engine/position.ts';
import { nextClue } from '../../modes/puzzle/proof.ts';
import { attempt, type Puzzle, SLEEPER } from '../../modes/puzzle/puzzle.ts';
import { addPuzzle } from '../../storage/results.ts';
import { refuse } from '../answers.ts';
import type { Note } from '../port.ts';
import { BASIC_LEGEND } from '../words/help.ts';
import { glossary, heading, paragraph } from '../words/pages.ts';
import { fullName, nameOf } from '../words/puzzles.ts';
import type { Host } from './host.ts';
import { celebrate } from './solved.ts';

const GOAL = 'Defeat every zombie in one move, with as few switches as you can.';

const HOW_TO_SWITCH =
  'Tab lights up a route. Tab again picks an arrow on it, and an arrow key turns that arrow. Enter goes. You can also click an arrow to turn it.';

export const PUZZLE_HOST: Host<Puzzle> = {
  summary: (puzzle) => `${nameOf(puzzle)}, par ${puzzle.par}`,

  dress: (puzzle) => ({
    title: fullName(puzzle),
    boardName: 'Board',
    status: `Switches ${puzzle.game.position.switched.length}, par ${puzzle.par}`,
    lesson: puzzle.lesson ?? GOAL,
    legend: BASIC_LEGEND,
  }),

  help: () => [
    heading('Puzzles'),
    paragraph(
      `${GOAL} Par earns three stars; more switches or hints earn fewer. A move that fails costs nothing, and a pod's tie goes against you.`,
    ),
    heading('On the board'),
    glossary([...BASIC_LEGEND, { ...SLEEPER, glyph: '1-9' }]),
  ],

  greet({ lesson, par }, { port }, isOpening): Note[] {
    if (!isOpening) {
      return [
        {
          text: 'Not every zombie fell. The board is reset, and your switches are kept.',
          hue: 'amber',
        },
      ];
    }
    if (port.isPlain) {
      return [
        { text: lesson ?? GOAL },
        { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' },
      ];
    }
    return [{ text: par === 0 ? 'The arrow keys send the Alien.' : HOW_TO_SWITCH }];
  },

  move: attempt,

  hint({ game }) {
    const clue = nextClue(game.position) ?? refuse('This board has no solution.');
    if ('undo' in clue) {
      return { switches: [clue.undo], says: 'That switch is no part of the solution.' };
    }
    if ('make' in clue) return { switches: [clue.make], says: 'This is the next switch.' };
    return { switches: [], direction: clue.go, says: 'The arrows are right.' };
  },

  isFinished: ({ game }) => outcomeOf(game.position) !== undefined,
  record: (puzzle, { profile }) => profile.records.update((records) => addPuzzle(records, puzzle)),

  conclude: celebrate,
};
