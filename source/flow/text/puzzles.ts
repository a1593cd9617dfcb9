import { PACK_SIZE, type Puzzle, starsOf, TUTORIAL_LENGTH } from '../../modes/puzzle/puzzle.ts';
import { plural, shownSeed, starsText } from './phrases.ts';

export function nameOf({ origin, seed }: Puzzle): string {
  if (origin.from === 'pack') {
    const { number } = origin;
    return number <= TUTORIAL_LENGTH
      ? `Tutorial ${number} of ${TUTORIAL_LENGTH}`
      : `Puzzle ${number} of ${PACK_SIZE}`;
  }
  if (origin.from === 'daily') return `Daily ${origin.date}`;
  return origin.from === 'generator' ? `Puzzle, seed ${shownSeed(seed)}` : 'Puzzle';
}

export function fullName(puzzle: Puzzle): string {
  return puzzle.title ? `${nameOf(puzzle)}: ${puzzle.title}` : nameOf(puzzle);
}

/** A result to paste, which gives nothing of the board away. */
export function shareText(puzzle: Puzzle, streak: number): string {
  const { par, tally } = puzzle;
  const hints = tally.hints > 0 ? `, ${plural(tally.hints, 'hint')}` : '';
  const result = `${starsText(starsOf(puzzle))} ${tally.switches}/${par}${hints}`;
  return `Alien vs. Zombie ${nameOf(puzzle)} ${result}, streak ${streak}`;
}
