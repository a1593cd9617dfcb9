import { DEFEAT_ALL } from '../../content/objectives.ts';
import { HIDEABLE } from '../../content/objects/classic.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import type { GameState } from '../../engine/game.ts';
import type { Direction } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import { makeRules } from '../../engine/rules.ts';
import { Secrets } from '../../engine/secrets.ts';
import { unswitched } from '../../engine/switches.ts';
import { branchesOfMove, scriptedPicker, worstCase } from '../../solver/branches.ts';
import { type ActionResult, type BaseMatch, boardOutcome, type Mode, playMove } from '../match.ts';
import { type BaseSetup, baseMatchFrom } from '../setup.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { checkPar, puzzleHint } from './solve.ts';

/** Where a puzzle came from, which decides where its stars are recorded. */
export type PuzzleOrigin =
  | { readonly from: 'pack'; readonly number: number }
  | { readonly from: 'daily'; readonly date: string }
  | { readonly from: 'generator' | 'file' };

/** A board to be won in one move. */
export interface Puzzle extends BaseMatch {
  readonly mode: 'puzzle';
  /** The fewest switches that solve it. */
  readonly par: number;
  readonly origin: PuzzleOrigin;
  readonly title?: string;
  /** A sentence or two shown beside the board. */
  readonly lesson?: string;
  /** The board before any switch, to play again from. */
  readonly start: GameState;
}

export type PuzzleSetup = BaseSetup & Pick<Puzzle, 'mode' | 'par' | 'origin' | 'title' | 'lesson'>;

export const PACK_SIZE = 40;
export const PACK_NUMBERS = Array.from({ length: PACK_SIZE }, (_, index) => index + 1);
/** The pack opens with this many puzzles of tutorial. */
export const TUTORIAL_LENGTH = 7;

export const PUZZLE_RULES = makeRules({
  growth: [],
  underRocks: [[EMPTY, 1]],
  hideable: HIDEABLE,
  objective: DEFEAT_ALL,
  traits: [],
  zombiesAct: false,
  hasDeterministicReply: true,
  tiesGoAgainstPlayer: true,
});

export const PUZZLE: Mode<Puzzle, PuzzleSetup> = {
  move: attempt,
  hint: puzzleHint,
  advance: (puzzle, { type }) =>
    type === 'play-again'
      ? { ...puzzle, id: undefined, game: puzzle.start, tally: EMPTY_TALLY }
      : undefined,
  outcome: boardOutcome,
  boardKey: ({ origin, par, seed }) =>
    origin.from === 'file'
      ? undefined
      : JSON.stringify(origin.from === 'generator' ? [par, seed] : origin),
  fromSetup(setup, seed) {
    const { mode, par, origin, title, lesson } = setup;
    const base = baseMatchFrom(setup, seed, { rules: PUZZLE_RULES, usualKind: SLEEPER });
    const start = { ...base.game, position: unswitched(base.game.position) };
    return { ...base, mode, par, origin, title, lesson, start };
  },
  verify: ({ game, par }) => checkPar(game.position, par),
};

export function makePuzzle(
  position: Position,
  par: number,
  seed: string,
  origin: PuzzleOrigin,
): Puzzle {
  const secrets = new Secrets(Random.fromSeed(seed)).fillRocks(position.board, PUZZLE_RULES);
  const game = { position, secrets };
  return { mode: 'puzzle', par, origin, seed, game, start: game, tally: EMPTY_TALLY };
}

/** Tries a move. After one that fails, the board is as it was, with the switches kept. */
function attempt(puzzle: Puzzle, direction: Direction): ActionResult<Puzzle> {
  const [branch] = worstCase(
    branchesOfMove(puzzle.game.position, direction),
    PUZZLE_RULES,
  ).branches;
  const { match, steps } = playMove(puzzle, direction, scriptedPicker([...(branch?.picks ?? [])]));
  const isSolved = outcomeOf(match.game.position) === 'victory';
  // Only the switches of the last attempt count.
  const tally = { ...match.tally, switches: puzzle.game.position.switched.length };
  return { match: { ...(isSolved ? match : puzzle), tally }, steps };
}

export const MAX_STARS = 3;

/** For a solved puzzle: a star less for going over par, another at three over, and the same for hints. */
export function starsOf({ par, tally }: Puzzle): number {
  const penalty = (excess: number): number => (excess >= 3 ? 2 : Number(excess > 0));
  return Math.max(1, MAX_STARS - penalty(tally.switches - par) - penalty(tally.hints));
}
