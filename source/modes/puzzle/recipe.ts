// What the composer is asked for, and the tests of whether a board gives it.

import { PORTAL } from '../../content/objects/special.ts';
import type { Size } from '../../engine/board.ts';
import type { Position } from '../../engine/position.ts';
import { keepsDecoys, type Proof } from './appraisal.ts';
import { decoysOf } from './decoys.ts';
import { pieceAt, pieceCells } from './edits.ts';
import type { PuzzleLine } from './lines.ts';
import { type MoveCount, PUZZLE_OBJECTS } from './rules.ts';

/** What a puzzle is to be made of. Pieces go by their ids. */
export interface Recipe {
  readonly size: Size;
  readonly moves: MoveCount;
  readonly par: { readonly min: number; readonly max: number };
  /** Each of these must be on the board, and the solution must use each object that is not solid. */
  readonly needs: readonly string[];
  readonly allows: readonly string[];
  /** How many decoys to aim for. With one or more, the hoarder must fail. With none, no piece is idle. */
  readonly decoys: number;
  /** Objects that must be on the board as decoys, such as a doubler that it is a mistake to take. */
  readonly baits?: readonly string[];
}

export const MOST_ZOMBIES = 4;

export function baitsAreDecoys(
  { position, solution, lines }: Proof,
  { baits = [] }: Recipe,
): boolean {
  return baits.every((id) =>
    decoysOf(solution, lines).some((cell) => pieceAt(position, cell) === id),
  );
}

export function sparesDecoys(proof: Proof, { decoys }: Recipe): (simpler: Position) => boolean {
  return decoys > 0 ? keepsDecoys(proof) : () => true;
}

export function holdsNeeds(position: Position, { needs, baits = [] }: Recipe): boolean {
  const wanted = [...needs, ...baits];
  const held = pieceCells(position).map((cell) => pieceAt(position, cell));
  const count = (ids: readonly string[], id: string): number =>
    ids.filter((each) => each === id).length;
  return (
    position.zombies.length > 0 &&
    position.zombies.length <= MOST_ZOMBIES &&
    // A third portal would leave it unclear which is the twin.
    [0, 2].includes(count(held, PORTAL.id)) &&
    wanted.every((id) => count(held, id) >= count(wanted, id))
  );
}

export function usesNeeds(
  { events, plans }: PuzzleLine,
  { needs, moves, baits = [] }: Recipe,
): boolean {
  const used = events.flatMap((event) =>
    event.type === 'take' ? event.object.id : event.type === 'walk' ? event.trampled.id : [],
  );
  return (
    plans.length === moves &&
    !baits.some((id) => used.includes(id)) &&
    PUZZLE_OBJECTS.every(({ id, isSolid }) => isSolid || !needs.includes(id) || used.includes(id))
  );
}
