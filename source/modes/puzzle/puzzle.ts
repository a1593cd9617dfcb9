import { Chance } from '../../engine/chance.ts';
import type { Rules, ZombieKind } from '../../engine/content.ts';
import type { Direction } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/items.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { Secrets } from '../../engine/secrets.ts';
import { faced, following, foresee } from '../../solver/branches.ts';
import { type BaseMatch, type Moved, move } from '../match.ts';
import { NO_TALLY } from '../tally.ts';

export type Origin =
  | { readonly from: 'pack'; readonly number: number }
  | { readonly from: 'daily'; readonly date: string }
  | { readonly from: 'generator' | 'file' };

export interface Puzzle extends BaseMatch {
  readonly mode: 'puzzle';
  /** The fewest switches that solve it. */
  readonly par: number;
  readonly origin: Origin;
  readonly title?: string;
  /** A sentence or two shown beside the board. */
  readonly lesson?: string;
}

export const PACK_SIZE = 40;
export const PACK_NUMBERS = Array.from({ length: PACK_SIZE }, (_, index) => index + 1);
/** The pack opens with this many puzzles of tutorial. */
export const LESSONS = 7;

export const PUZZLE_RULES: Rules = {
  growth: [],
  underRocks: [[EMPTY, 1]],
  reactions: new Map(),
  isForetold: true,
  isLuckless: true,
};

export const SLEEPER: ZombieKind = {
  name: 'Zombie',
  about: 'In a puzzle it stands still and never attacks.',
  glyph: 'Z',
  hue: 'red',
  act: () => undefined,
};

export function makePuzzle(position: Position, par: number, seed: string, origin: Origin): Puzzle {
  const secrets = new Secrets(Chance.fromSeed(seed)).fillRocks(position.board, PUZZLE_RULES);
  return { mode: 'puzzle', par, origin, seed, game: { position, secrets }, tally: NO_TALLY };
}

/** Tries a move. After one that fails, the board is as it was, with the switches kept. */
export function attempt(puzzle: Puzzle, direction: Direction): Moved<Puzzle> {
  const [branch] = faced(foresee(puzzle.game.position, direction), PUZZLE_RULES).branches;
  const { match, steps } = move(puzzle, direction, following([...(branch?.picks ?? [])]));
  const isSolved = outcomeOf(match.game.position) === 'victory';
  // Only the switches of the last attempt count.
  const tally = { ...match.tally, switches: puzzle.game.position.switched.length };
  return { match: { ...(isSolved ? match : puzzle), tally }, steps };
}

export const MOST_STARS = 3;

/** For a solved puzzle: a star less for going over par, another at three over, and the same for hints. */
export function starsOf({ par, tally }: Puzzle): number {
  const penalty = (excess: number): number => (excess >= 3 ? 2 : Math.min(excess, 1));
  return Math.max(1, MOST_STARS - penalty(tally.switches - par) - penalty(tally.hints));
}
