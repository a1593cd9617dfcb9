import { Random } from '../../engine/random.ts';
import { compose } from './composer.ts';
import { IDEAS, type Idea } from './ideas.ts';
import { makePuzzle, type Puzzle } from './puzzle.ts';

/** Starts on Sunday, as `getUTCDay` does. The week follows the chapters, and ends by mixing them. */
const WEEK = [
  IDEAS.medley,
  IDEAS.mirrors,
  IDEAS.portals,
  IDEAS.fireworks,
  IDEAS.wardens,
  IDEAS.doublers,
  IDEAS.twoMoves,
];
/** The events to spend on composing. They take about a tenth of a second, and some days need more. */
const WORK = 300_000;
/** On a larger board, or with a higher par, the first good puzzle can take seconds to find. */
const SIZE = { rows: 3, columns: 5 };
const DECOYS = 2;

/** `date` is a calendar date, as in 2027-01-31. */
export function dailyPuzzle(date: string): Puzzle {
  const idea = dailyIdea(date);
  const seed = `daily-${date}`;
  const switches = idea.moves === 2 ? 2 : 3;
  const par = { min: switches, max: switches };
  const { position, solution } = compose(
    { ...idea, size: SIZE, par, decoys: DECOYS },
    Random.fromSeed(seed),
    WORK,
  );
  return makePuzzle(position, solution.switches, seed, { from: 'daily', date });
}

export function dailyIdea(date: string): Idea {
  return WEEK[new Date(date).getUTCDay()] ?? IDEAS.medley;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}
