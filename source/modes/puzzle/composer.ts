// Makes a puzzle to a recipe, by mutating its best board so far.

import { idsOf } from '../../content/index.ts';
import { PORTAL } from '../../content/objects/special.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { objectAt, type Size } from '../../engine/board.ts';
import { DIRECTIONS } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import type { Position } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import type { Budget } from '../../solver/search.ts';
import { cellsOf } from '../random-board.ts';
import { type Appraisal, appraise, type Proof, prove, simplified } from './appraisal.ts';
import {
  ALIEN_PIECE,
  emptyPosition,
  pieceAt,
  pieceCells,
  turnedPiece,
  withLife,
  withPiece,
  ZOMBIE_DEFAULTS,
} from './edits.ts';
import { type PuzzleLine, puzzleLines, winsWith } from './lines.ts';
import { type MoveCount, PUZZLE_KINDS, PUZZLE_OBJECTS, puzzleRules } from './rules.ts';

/** What a puzzle is to be made of. Pieces go by their ids. */
export interface Recipe {
  readonly size: Size;
  readonly moves: MoveCount;
  readonly par: { readonly min: number; readonly max: number };
  /** Each of these must be on the board, and the solution must use each object that is not solid. */
  readonly needs: readonly string[];
  readonly allows: readonly string[];
}

export interface Composition extends Proof, Appraisal {
  /** A required piece plays no part in the solution yet, so the board needs more mutations. */
  readonly hasIdlePiece: boolean;
}

const LIFE = { step: 10, max: 400 };
const MOST_ZOMBIES = 4;
/** The events that one board may take to prove. One that needs more is too busy to be good. */
const WORK_PER_BOARD = 60_000;
/** The cost in events that is charged for making and scoring a board, besides its search. */
const OVERHEAD = 300;
/** A mutation may lose this much insight and still be kept as the base for the next. */
const SLACK = 0.7;
const PATIENCE = 200;
const IDLE_PENALTY = 5;

/** Finds the best puzzle that it can within `work`, and goes past that limit until it has one. */
export function compose(recipe: Recipe, random: Random, work: number): Composition {
  let [best, current]: (Composition | undefined)[] = [];
  for (let spent = 0, tries = 0; !best || spent < work; ) {
    const budget = { work: WORK_PER_BOARD };
    // Start afresh if many mutations have not brought the required pieces into play.
    if (!best && ++tries % PATIENCE === 0) current = undefined;
    const board = current ? mutated(current.position, recipe, random) : scattered(recipe, random);
    const keepsLives = current !== undefined && random.between(1, 4) === 1;
    const next = refined(keepsLives ? board : tuned(board, recipe, random, budget), recipe, budget);
    spent += WORK_PER_BOARD - budget.work + OVERHEAD;
    if (!next) continue;
    if (worthOf(next) > worthOf(current) - (SLACK * random.between(0, 100) ** 2) / 1e4)
      current = next;
    if (!next.hasIdlePiece && worthOf(next) > worthOf(best)) best = next;
  }
  return best;
}

function worthOf(composition: Composition | undefined): number {
  if (!composition) return -Infinity;
  return composition.insight - (composition.hasIdlePiece ? IDLE_PENALTY : 0);
}

function scattered({ size, moves, par, needs }: Recipe, random: Random): Position {
  const arrows = Array.from({ length: par.max + random.between(1, 3) }, () => anyArrow(random));
  const hasZombie = needs.some((id) => idsOf(PUZZLE_KINDS).includes(id));
  const pieces = [ALIEN_PIECE, ...needs, ...(hasZombie ? [] : [SLEEPER.id]), ...arrows];
  // In a two-move puzzle the Alien has so little life that any strike ends the try.
  const empty = emptyPosition(puzzleRules(moves), size, moves === 2 ? ZOMBIE_DEFAULTS.attack : 100);
  return random
    .sample(cellsOf(size), pieces.length)
    .reduce((position, cell, index) => withPiece(position, cell, pieces[index] as string), empty);
}

function mutated(start: Position, { size, allows }: Recipe, random: Random): Position {
  let position = start;
  for (let count = random.between(1, 3); count > 0; count--) {
    const from = random.pick([position.alien.cell, ...pieceCells(position)]);
    const to = random.pick(cellsOf(size));
    const moved = (): Position =>
      withPiece(withPiece(position, from, pieceAt(position, to)), to, pieceAt(position, from));
    position = random.pick([
      moved,
      moved,
      () => withPiece(position, to, anyArrow(random)),
      () => withPiece(position, to, anyArrow(random)),
      () => withPiece(position, to, random.pick([SLEEPER.id, ...allows])),
      () =>
        withPiece(
          position,
          from,
          objectAt(position.board, from)?.points
            ? anyArrow(random)
            : (turnedPiece(position, from) ?? EMPTY.id),
        ),
    ])();
  }
  return position;
}

/** Picks a line that meets every zombie, and gives each as much life as that line can take. */
function tuned(
  board: Position,
  recipe: Recipe,
  random: Random,
  budget: Budget,
): Position | undefined {
  if (!holdsNeeds(board, recipe)) return undefined;
  let position = board.zombies.reduce((each, { cell }) => withLife(each, cell, LIFE.step), board);
  const wins = [...puzzleLines(position, recipe.par.max, budget)].filter(
    (line) => line.isWin && line.switches >= recipe.par.min && usesNeeds(line, recipe),
  );
  if (wins.length === 0) return undefined;
  // The line with the most attack is the least likely to be matched by a second solution.
  const { plans } = random
    .sample(wins, 6)
    .reduce((a, b) => (b.end.alien.attack > a.end.alien.attack ? b : a));
  for (const { cell } of random.sample(position.zombies, MOST_ZOMBIES)) {
    for (let life = 2 * LIFE.step; life <= LIFE.max; life += LIFE.step) {
      const tougher = withLife(position, cell, life);
      if (!winsWith(tougher, plans)) break;
      position = tougher;
      budget.work -= OVERHEAD / 10;
    }
  }
  return position;
}

/** Removes every piece that plays no part, and scores the board if it still fits the recipe. */
function refined(
  position: Position | undefined,
  recipe: Recipe,
  budget: Budget,
): Composition | undefined {
  let proof =
    position && holdsNeeds(position, recipe) ? prove(position, recipe.par.max, budget) : undefined;
  if (!proof || proof.solution.switches < recipe.par.min || !usesNeeds(proof.solution, recipe))
    return undefined;
  const simplify = (from: Proof): Proof | undefined =>
    simplified(from, budget, (board) => holdsNeeds(board, recipe));
  for (let simpler = simplify(proof); simpler; simpler = simplify(proof)) proof = simpler;
  const hasIdlePiece =
    simplified(proof, budget, (board) => !holdsNeeds(board, recipe)) !== undefined;
  if (budget.work < 0) return undefined;
  budget.work -= 10 * OVERHEAD;
  return { ...proof, ...appraise(proof), hasIdlePiece };
}

function holdsNeeds(position: Position, { needs }: Recipe): boolean {
  const held = pieceCells(position).map((cell) => pieceAt(position, cell));
  const count = (ids: readonly string[], id: string): number =>
    ids.filter((each) => each === id).length;
  return (
    position.zombies.length > 0 &&
    position.zombies.length <= MOST_ZOMBIES &&
    // A third portal would leave it unclear which is the twin.
    [0, 2].includes(count(held, PORTAL.id)) &&
    needs.every((id) => count(held, id) >= count(needs, id))
  );
}

function usesNeeds({ events, plans }: PuzzleLine, { needs, moves }: Recipe): boolean {
  const used = events.flatMap((event) =>
    event.type === 'take' ? event.object.id : event.type === 'walk' ? event.trampled.id : [],
  );
  return (
    plans.length === moves &&
    PUZZLE_OBJECTS.every(({ id, isSolid }) => isSolid || !needs.includes(id) || used.includes(id))
  );
}

function anyArrow(random: Random): string {
  return ARROWS[random.pick(DIRECTIONS)].id;
}
