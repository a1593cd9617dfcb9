import { idsOf } from '../../content/index.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import type { GameState } from '../../engine/game.ts';
import type { Direction } from '../../engine/grid.ts';
import { EMPTY } from '../../engine/objects.ts';
import { outcomeOf, type Position } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { Secrets } from '../../engine/secrets.ts';
import { switchArrows, unswitched } from '../../engine/switches.ts';
import { branchesOfMove, scriptedPicker, worstCase } from '../../solver/branches.ts';
import type { Plan } from '../../solver/search.ts';
import { type ActionResult, type BaseMatch, boardOutcome, type Mode, playMove } from '../match.ts';
import { type BaseSetup, baseMatchFrom, unplayable } from '../setup.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { isLastMove, type MoveCount, movesOf, PUZZLE_RULES, puzzleRules } from './rules.ts';
import { checkPar, puzzleHint } from './solve.ts';

/** Where a puzzle came from, which decides where its stars are recorded. */
export type PuzzleOrigin =
  | { readonly from: 'pack'; readonly number: number }
  | { readonly from: 'daily'; readonly date: string }
  | { readonly from: 'generator' | 'file' };

/** A board to be won in one move, or in two. */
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
  /** After the first of two moves: the game as that move began, and the way that it went. */
  readonly opening?: { readonly game: GameState; readonly direction: Direction };
}

export interface PuzzleSetup
  extends BaseSetup,
    Pick<Puzzle, 'mode' | 'par' | 'origin' | 'title' | 'lesson'> {
  readonly moves: MoveCount;
  /** The first of two moves, if it has been made from this board, and the switches since. */
  readonly played?: Plan;
}

export const PUZZLE: Mode<Puzzle, PuzzleSetup> = {
  edition: 1,
  move: attempt,
  hint: puzzleHint,
  advance: (puzzle, { type }) =>
    type === 'play-again'
      ? {
          ...puzzle,
          id: undefined,
          isPractice: false,
          game: puzzle.start,
          opening: undefined,
          tally: EMPTY_TALLY,
        }
      : undefined,
  outcome: boardOutcome,
  rewind: (puzzle) => puzzle.opening && rewound(puzzle),
  design: ({ start, title, lesson }) => ({ position: start.position, title, lesson }),
  boardKey: (puzzle) => (puzzle.isPractice ? undefined : JSON.stringify(identityOf(puzzle))),
  fromSetup(setup, seed) {
    const { mode, par, origin, title, lesson } = setup;
    const base = puzzleBaseFrom(setup, seed, puzzleRules(setup.moves));
    const start = { ...base.game, position: unswitched(base.game.position) };
    const puzzle = { ...base, mode, par, origin, title, lesson, start };
    return setup.played ? resumed(puzzle, setup.played) : puzzle;
  },
  verify: ({ start, par }) => checkPar(start.position, par),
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

/** What a puzzle and a draft share. Throws an `UnplayableError`. */
export function puzzleBaseFrom(setup: BaseSetup, seed: string, rules: Rules): BaseMatch {
  const secret = rules.zombiesAct ? setup.rocks.findIndex(({ hides }) => hides !== EMPTY.id) : -1;
  if (secret !== -1)
    unplayable(`rock ${secret}`, 'in a puzzle of two moves, a rock hides nothing.');
  return baseMatchFrom({ ...setup, turnNumber: 1 }, seed, { rules, usualKind: SLEEPER });
}

/** Identifies a puzzle. One from a code or a file is identified by its board alone. */
function identityOf({ origin, par, seed, start: { position } }: Puzzle): unknown {
  if (origin.from !== 'file') return origin.from === 'generator' ? [par, seed] : origin;
  const { board, alien, zombies } = position;
  return [
    movesOf(position),
    board.map(idsOf),
    [alien.cell, alien.life],
    zombies.map(({ kind, cell, life, attack, range }) => [kind.id, cell, life, attack, range]),
  ];
}

function resumed(puzzle: Puzzle, { direction, switches }: Plan): Puzzle {
  const { match } = attempt(puzzle, direction);
  if (!match.opening || outcomeOf(match.game.position))
    unplayable('board', `going ${direction} leaves no second move.`);
  const position = switchArrows(match.game.position, switches);
  if (position.switched.length !== switches.length)
    unplayable('board', 'a switch after the first move is on a tile with no arrow.');
  return { ...match, game: { ...match.game, position }, tally: puzzle.tally };
}

/** The switches that count against par: those of this try, in both of its moves. */
export function switchesMade({ game, opening }: Puzzle): number {
  return game.position.switched.length + (opening?.game.position.switched.length ?? 0);
}

/** Tries a move. After a try that fails, the board is as it was, with the switches of its first move kept. */
function attempt(puzzle: Puzzle, direction: Direction): ActionResult<Puzzle> {
  const { game } = puzzle;
  const [branch] = worstCase(
    branchesOfMove(game.position, direction),
    game.position.rules,
  ).branches;
  const { match, steps } = playMove(puzzle, direction, scriptedPicker([...(branch?.picks ?? [])]));
  const outcome = outcomeOf(match.game.position);
  // In a puzzle, `moves` counts tries, so the second move of a try adds nothing.
  const tally = {
    ...match.tally,
    moves: puzzle.tally.moves + (puzzle.opening ? 0 : 1),
    switches: switchesMade(puzzle),
  };
  if (outcome === 'victory') return { match: { ...match, tally }, steps };
  const goesOn = !outcome && !isLastMove(game.position);
  return {
    match: { ...(goesOn ? { ...match, opening: { game, direction } } : rewound(puzzle)), tally },
    steps,
  };
}

function rewound(puzzle: Puzzle): Puzzle {
  return { ...puzzle, game: puzzle.opening?.game ?? puzzle.game, opening: undefined };
}

export const MAX_STARS = 3;

/** Going over par costs a star, and going three over costs another. Hints cost stars likewise. */
export function starsOf({ par, tally }: Puzzle): number {
  const penalty = (excess: number): number => (excess >= 3 ? 2 : Number(excess > 0));
  return Math.max(1, MAX_STARS - penalty(tally.switches - par) - penalty(tally.hints));
}
