import { PACK_SIZE, TUTORIAL_LENGTH, TUTORIAL_LESSONS } from '../../modes/puzzle/chapters.ts';
import { MAX_STARS, type Puzzle, starsOf } from '../../modes/puzzle/puzzle.ts';
import { writePuzzleCode } from '../../storage/puzzle-code.ts';
import type { Records } from '../../storage/records.ts';
import { plural, shownSeed, starsText } from './phrases.ts';

export function nameOf({ origin, seed, title, start, par }: Puzzle): string {
  if (origin.from === 'pack') {
    const { number } = origin;
    return number <= TUTORIAL_LENGTH
      ? `Tutorial ${number} of ${TUTORIAL_LESSONS}`
      : `Puzzle ${number} of ${PACK_SIZE}`;
  }
  if (origin.from === 'daily') return `Daily ${origin.date}`;
  if (origin.from === 'generator') return `Puzzle, seed ${shownSeed(seed)}`;
  // All codes start alike, so it is the end of its code that tells one puzzle from another.
  return title ? 'Puzzle' : `Puzzle, code ...${writePuzzleCode(start.position, par).slice(-6)}`;
}

export function fullName(puzzle: Puzzle): string {
  return puzzle.title ? `${nameOf(puzzle)}: ${puzzle.title}` : nameOf(puzzle);
}

/** A result to paste, which gives nothing of the board away. */
export function shareText(puzzle: Puzzle, streak: number): string {
  const { par, tally } = puzzle;
  const hints = tally.hints > 0 ? `, ${plural(tally.hints, 'hint')}` : '';
  const result = `${starsText(starsOf(puzzle))} ${tally.switches}/${par}, ${plural(tally.moves, 'try', 'tries')}${hints}`;
  return `Alien vs. Zombie ${nameOf(puzzle)} ${result}, streak ${streak}`;
}

/** Tells how many of the given puzzles of the pack are solved, and with how many stars. */
export function progressIn(
  numbers: readonly number[],
  { packStars }: Records,
): { isComplete: boolean; solved: string; stars: string } {
  const earned = numbers.flatMap((number) => packStars[number] || []);
  return {
    isComplete: earned.length === numbers.length,
    solved: `${earned.length} of ${numbers.length}`,
    stars: `${earned.reduce((sum, stars) => sum + stars, 0)} of ${numbers.length * MAX_STARS} stars`,
  };
}
