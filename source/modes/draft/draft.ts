import { DEFEAT_ALL } from '../../content/objectives.ts';
import { sizeOf } from '../../engine/board.ts';
import type { GameState } from '../../engine/game.ts';
import { sameCell } from '../../engine/grid.ts';
import { isAlive, isVacant, MAX_ZOMBIES, type Position } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { Secrets } from '../../engine/secrets.ts';
import { unswitched } from '../../engine/switches.ts';
import { type EditAction, illegal } from '../actions.ts';
import type { BaseMatch, Design, Mode } from '../match.ts';
import { emptyPosition, rebuilt, withLife, withPiece, withSize } from '../puzzle/edits.ts';
import { makePuzzle, type Puzzle, puzzleBaseFrom } from '../puzzle/puzzle.ts';
import { type MoveCount, movesOf, puzzleRules } from '../puzzle/rules.ts';
import type { BaseSetup } from '../setup.ts';
import { EMPTY_TALLY } from '../tally.ts';

/** A puzzle in the editor. It need not have a solution, nor even a zombie. */
export interface Draft extends BaseMatch {
  readonly mode: 'draft';
  readonly title?: string;
  readonly lesson?: string;
  /** The draft before the last edit. */
  readonly previous?: Draft;
}

export interface DraftSetup extends BaseSetup, Pick<Draft, 'mode' | 'title' | 'lesson'> {
  readonly moves: MoveCount;
}

/** The editor's limits. A file may exceed them, but such a board would make a poor puzzle. */
export const DRAFT_LIMITS = { side: 15, life: 9990 };

const USUAL = { size: { rows: 5, columns: 7 }, life: 100 };

export const DRAFT: Mode<Draft, DraftSetup> = {
  edition: 1,
  move: () => illegal('out-of-place'),
  hint: () => undefined,
  advance: () => undefined,
  outcome: () => undefined,
  rewind: ({ previous }) => previous,
  design: ({ game, title, lesson }) => ({ position: playable(game.position), title, lesson }),
  // All drafts share one key, so opening the editor continues the latest draft.
  boardKey: () => 'draft',
  edit(draft, action) {
    if (action.type === 'rename')
      return { ...draft, title: action.title || undefined, previous: draft };
    const position = edited(draft.game.position, action);
    const words = action.type === 'clear' ? { title: undefined, lesson: undefined } : {};
    return { ...draft, ...words, game: gameOf(position), previous: draft };
  },
  fromSetup(setup, seed) {
    const { game, id } = puzzleBaseFrom(setup, seed, draftRules(setup.moves));
    const { title, lesson } = setup;
    return { ...draftOf({ position: game.position, title, lesson }), id };
  },
};

export function newDraft(): Draft {
  return draftOf({ position: emptyPosition(draftRules(1), USUAL.size, USUAL.life) });
}

export function draftOf({ position, title, lesson }: Design): Draft {
  const zombies = position.zombies.filter(isAlive);
  const game = gameOf(
    rebuilt({ ...unswitched(position), zombies, rules: draftRules(movesOf(position)) }),
  );
  return { mode: 'draft', seed: '', game, tally: EMPTY_TALLY, title, lesson };
}

/** A draft's board under the rules that it will be played by. */
export function playable(position: Position): Position {
  return { ...position, rules: puzzleRules(movesOf(position)) };
}

export function puzzleOf(draft: Draft, par: number): Puzzle {
  return {
    ...makePuzzle(playable(draft.game.position), par, '', { from: 'file' }),

    title: draft.title,
    lesson: draft.lesson,
  };
}

function edited(position: Position, action: Exclude<EditAction, { type: 'rename' }>): Position {
  switch (action.type) {
    case 'place': {
      if (sameCell(action.cell, position.alien.cell)) illegal('alien-in-the-way');
      const next = withPiece(position, action.cell, action.piece);
      return next.zombies.length > MAX_ZOMBIES ? illegal('too-many-zombies') : next;
    }
    case 'set-life':
      return isVacant(position, action.cell)
        ? illegal('no-character')
        : withLife(position, action.cell, action.life);
    case 'resize':
      return withSize(position, action.size);
    case 'set-moves':
      return rebuilt({ ...withAttacks(position), rules: draftRules(action.moves) });
    case 'clear':
      return emptyPosition(position.rules, sizeOf(position.board), USUAL.life);
  }
}

/** Gives zombies an attack if they have none, as in the file of a one-move puzzle. */
function withAttacks(position: Position): Position {
  return position.zombies
    .filter(({ attack }) => attack === 0)
    .reduce((each, { cell, kind }) => withPiece(each, cell, kind.id), position);
}

/** The rules of a puzzle, except that a draft is never won, even with no zombies on it. */
function draftRules(moves: MoveCount): Rules {
  return { ...puzzleRules(moves), objective: { ...DEFEAT_ALL, isWon: () => false } };
}

function gameOf(position: Position): GameState {
  return { position, secrets: new Secrets(Random.fromSeed('')) };
}
