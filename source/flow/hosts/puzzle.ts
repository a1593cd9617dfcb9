import { thoseOn } from '../../engine/board.ts';
import { ARROWS, HEALTH, POD, ROCK } from '../../engine/items.ts';
import { outcomeOf } from '../../engine/position.ts';
import { nextClue } from '../../modes/puzzle/proof.ts';
import { attempt, type Puzzle, SLEEPER } from '../../modes/puzzle/puzzle.ts';
import { isNewcomer } from '../../storage/progress.ts';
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
  'Tab lights up a route, with its end in ( ). Tab again picks an arrow, an arrow key turns it, and Enter goes.';

export const PUZZLE_HOST: Host<Puzzle> = {
  summary: (puzzle) => `${nameOf(puzzle)}, par ${puzzle.par}`,

  dress: (puzzle) => ({
    title: fullName(puzzle),
    boardName: 'Board',
    status: `Switches ${puzzle.game.position.switched.length}, par ${puzzle.par}`,
    lesson: puzzle.lesson ?? GOAL,
    // Arrows are on every board, so the others need explaining first.
    legend: [...thoseOn(puzzle.game.position.board, [POD, ROCK, HEALTH]), ...Object.values(ARROWS)],
  }),

  help: () => [
    heading('Puzzles'),
    paragraph(
      `${GOAL} Par earns three stars; more switches or hints earn fewer. A move that fails costs nothing, and a pod's tie goes against you.`,
    ),
    heading('On the board'),
    glossary([...BASIC_LEGEND, { ...SLEEPER, glyph: '1-9' }]),
  ],

  greet({ lesson, par, game }, { port, profile }, isOpening): Note[] {
    if (!isOpening) {
      const kept = game.position.switched.length > 0 ? ', and your switches are kept' : '';
      return [{ text: `Not every zombie fell. The board is reset${kept}.`, hue: 'amber' }];
    }
    if (port.isPlain) {
      return [
        { text: lesson ?? GOAL },
        { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' },
      ];
    }
    if (par === 0) return [{ text: 'The arrow keys send the Alien.' }];
    const how = isNewcomer(profile.records.read()) ? HOW_TO_SWITCH : 'Tab plans a route.';
    return [{ text: `${how} Trying is free; a hint costs a star.` }];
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
