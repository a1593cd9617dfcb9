import { outcomeOf } from '../../engine/position.ts';
import { streakOf } from '../../modes/puzzle/daily.ts';
import { generatePuzzle, PARS } from '../../modes/puzzle/generator.ts';
import { nextClue } from '../../modes/puzzle/proof.ts';
import {
  attempt,
  LESSONS,
  PACK_SIZE,
  type Puzzle,
  SLEEPER,
  starsOf,
} from '../../modes/puzzle/puzzle.ts';
import { packPuzzle } from '../../storage/pack.ts';
import { addResult } from '../../storage/records.ts';
import { refuse } from '../answers.ts';
import type { Context } from '../context.ts';
import { unlessCancelled } from '../dialogue.ts';
import type { Choice, Note } from '../port.ts';
import { dateOf, plural, starsText } from '../text.ts';
import { glossary, heading, page, paragraph, terms } from '../words/pages.ts';
import { BASIC_LEGEND } from './classic.ts';
import type { Host } from './host.ts';

const GOAL = 'Defeat every zombie in one move, with as few switches as you can.';

const HOW_TO_SWITCH =
  'Tab lights up a route. Tab again picks an arrow on it, and an arrow key turns that arrow. Enter goes. You can also click an arrow to turn it.';

const GRADUATION =
  'That was the tutorial. More puzzles lie ahead; in Classic and the campaign, on the title menu, the zombies move and hit back.';

export const PUZZLE_HOST: Host<Puzzle> = {
  summary: (puzzle) => `${nameOf(puzzle)}, par ${puzzle.par}`,

  dress: (puzzle) => ({
    title: [nameOf(puzzle), puzzle.title].filter(Boolean).join(': '),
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
    if (!isOpening)
      return [
        {
          text: 'Not every zombie fell. The board is reset, and your switches are kept.',
          hue: 'amber',
        },
      ];
    if (port.isPlain)
      return [
        { text: lesson ?? GOAL },
        { text: 'Commands: up, down, left, right, arrow, undo, hint, help.' },
      ];
    return [{ text: par === 0 ? 'The arrow keys send the Alien.' : HOW_TO_SWITCH }];
  },

  move: attempt,

  hint({ game }) {
    const clue = nextClue(game.position) ?? refuse('This board has no solution.');
    if ('undo' in clue)
      return {
        proposal: { switches: [clue.undo] },
        says: 'That switch is no part of the solution.',
      };
    if ('make' in clue)
      return { proposal: { switches: [clue.make] }, says: 'This is the next switch.' };
    return { proposal: { switches: [], direction: clue.go }, says: 'The arrows are right.' };
  },

  isFinished: ({ game }) => outcomeOf(game.position) !== undefined,

  record(puzzle, { profile }) {
    const { origin } = puzzle;
    profile.records.update((records) => {
      const keep = (stars: Record<string, number>, key: string | number): void => {
        stars[key] = Math.max(stars[key] ?? 0, starsOf(puzzle));
      };
      if (origin.from === 'pack') keep(records.packStars, origin.number);
      if (origin.from === 'daily') keep(records.dailyStars, origin.date);
      addResult(records, origin.from === 'daily' ? 'Daily' : 'Puzzles', {
        isWon: true,
        ram: puzzle.tally.ram,
      });
    });
  },

  async conclude(puzzle, table) {
    const { context } = table;
    const { par, tally, origin } = puzzle;
    const result = origin.from === 'daily' ? [shareText(puzzle, context)] : [];
    const summary = terms({
      Stars: `${starsText(starsOf(puzzle))}  ${starsOf(puzzle)} of 3`,
      Switches: `${tally.switches}, par ${par}`,
      Tries: tally.moves,
      'Hints used': tally.hints > 0 && tally.hints,
    });
    const blocks = [
      paragraph(PUZZLE_HOST.dress(puzzle).title),
      summary,
      ...result.map((text) => paragraph(text, 'amber')),
    ];
    if (origin.from === 'pack' && origin.number === LESSONS)
      blocks.push(paragraph(GRADUATION, 'amber'));
    context.port.show(page('Solved!', blocks, 'solved'));
    if (result.length > 0) context.port.leaveBehind(result);

    const next = sequelTo(puzzle, context);
    const again =
      origin.from === 'pack' && starsOf(puzzle) < 3
        ? [
            {
              answer: 'again',
              label: 'Again',
              about: 'Try for three stars.',
              make: () => packPuzzle(origin.number),
            },
          ]
        : [];
    const others = [
      { answer: 'title', label: 'Title', about: 'Go to the title menu.' },
      { answer: 'quit', label: 'Quit' },
    ];
    const choice = await unlessCancelled(
      context.talk.choose<Onward>('What next?', [next, ...again, ...others]),
    );
    if (!choice?.make) return { command: choice?.answer ?? 'title' };
    table.open({ match: choice.make() });
    return 'goes on';
  },
};

interface Onward extends Choice {
  make?(): Puzzle;
}

function sequelTo({ origin, par }: Puzzle, { newSeed }: Context): Onward {
  if (origin.from === 'pack' && origin.number < PACK_SIZE) {
    const next = packPuzzle(origin.number + 1);
    return {
      answer: 'next',
      label: 'Next',
      about: PUZZLE_HOST.dress(next).title,
      make: () => next,
    };
  }
  const like = Math.min(Math.max(par, PARS.least), PARS.most);
  return {
    answer: 'next',
    label: 'Next',
    about: `A new puzzle of par ${like}.`,
    make: () => generatePuzzle(like, newSeed()),
  };
}

/** A result to paste, which gives nothing of the board away. */
function shareText(puzzle: Puzzle, { profile, now }: Context): string {
  const { par, tally } = puzzle;
  const streak = streakOf(Object.keys(profile.records.read().dailyStars), dateOf(now()));
  const hints = tally.hints > 0 ? `, ${plural(tally.hints, 'hint')}` : '';
  return `Alien vs. Zombie ${nameOf(puzzle)} ${starsText(starsOf(puzzle))} ${tally.switches}/${par}${hints}, streak ${streak}`;
}

function nameOf({ origin, seed }: Puzzle): string {
  if (origin.from === 'pack') return `Puzzle ${origin.number} of ${PACK_SIZE}`;
  if (origin.from === 'daily') return `Daily ${origin.date}`;
  return origin.from === 'generator' ? `Puzzle, seed ${seed}` : 'Puzzle';
}
