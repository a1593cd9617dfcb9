// Makes a puzzle to a recipe, by mutating its best board so far.

import { idsOf } from '../../content/index.ts';
import { SLEEPER } from '../../content/zombies/wanderer.ts';
import { objectAt } from '../../engine/board.ts';
import { DIRECTIONS } from '../../engine/grid.ts';
import { ARROWS, EMPTY } from '../../engine/objects.ts';
import type { Position } from '../../engine/position.ts';
import type { Random } from '../../engine/random.ts';
import type { Budget } from '../../solver/search.ts';
import { cellsOf } from '../random-board.ts';
import { type Appraisal, appraise, type Proof, prove, simplified } from './appraisal.ts';
import { hoardsAmong } from './decoys.ts';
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
import { puzzleLines, winsWith } from './lines.ts';
import {
  baitsAreDecoys,
  holdsNeeds,
  MOST_ZOMBIES,
  type Recipe,
  sparesDecoys,
  usesNeeds,
} from './recipe.ts';
import { PUZZLE_KINDS, puzzleRules } from './rules.ts';

export interface Composition extends Proof, Appraisal {
  /** A required piece plays no part in the solution yet, so the board needs more mutations. */
  readonly hasIdlePiece: boolean;
  /** The recipe asks for decoys, but the hoarder still solves the board, or a bait is no decoy. */
  readonly lacksDecoys: boolean;
  /** What the composer tries to raise: insight, plus a bonus for decoys, less a penalty for those two flaws. */
  readonly worth: number;
}

const LIFE = { step: 10, max: 400 };
/** The events that one board may take to prove. One that needs more is too busy to be good. */
const WORK_PER_BOARD = 60_000;
/** The cost in events that is charged for making and scoring a board, besides its search. */
const OVERHEAD = 300;
/** A mutation may lose this much insight and still be kept as the base for the next. */
const SLACK = 0.7;
const PATIENCE = 200;
/** An idle piece is accepted after this many times the work. */
const OVERTIME = 3;
const FLAW_PENALTY = 5;
/** This outweighs the insight that one more piece costs. */
const DECOY_BONUS = 1.5;

/**
 * Finds the best puzzle that it can within `work`, and goes past that limit until it has one. Far past
 * the limit it accepts an idle piece, so that a player does not wait long for the daily.
 */
export function compose(recipe: Recipe, random: Random, work: number): Composition {
  let [best, passable, current]: (Composition | undefined)[] = [];
  for (let spent = 0, tries = 0; !best || spent < work; ) {
    if (passable && spent > OVERTIME * work) return passable;
    const budget = { work: WORK_PER_BOARD };
    // Start afresh if many mutations have not mended the flaws.
    if (!best && ++tries % PATIENCE === 0) current = undefined;
    const board = current ? mutated(current.position, recipe, random) : scattered(recipe, random);
    const keepsLives = current !== undefined && random.between(1, 4) === 1;
    const next = refined(keepsLives ? board : tuned(board, recipe, random, budget), recipe, budget);
    spent += WORK_PER_BOARD - budget.work + OVERHEAD;
    if (!next) continue;
    if (worthOf(next) > worthOf(current) - (SLACK * random.between(0, 100) ** 2) / 1e4)
      current = next;
    if (next.lacksDecoys) continue;
    if (worthOf(next) > worthOf(passable)) passable = next;
    if (!next.hasIdlePiece && worthOf(next) > worthOf(best)) best = next;
  }
  return best;
}

function worthOf(composition: Composition | undefined): number {
  return composition?.worth ?? -Infinity;
}

function scattered(recipe: Recipe, random: Random): Position {
  const { size, moves, par, needs, decoys, baits = [] } = recipe;
  const arrows = Array.from({ length: par.max + 2 * decoys + random.between(1, 3) }, () =>
    anyArrow(random),
  );
  // Against a lone zombie more arrows are nearly always better, so a decoy seldom fools anyone.
  const zombies = decoys > 0 && moves === 1 ? 2 : 1;
  const missing = zombies - needs.filter((id) => idsOf(PUZZLE_KINDS).includes(id)).length;
  const sleepers = Array.from({ length: missing }, () => SLEEPER.id);
  const pieces = [ALIEN_PIECE, ...needs, ...baits, ...sleepers, ...arrows];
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
  const lines = [...puzzleLines(position, recipe.par.max, budget)];
  const hoards = new Set(recipe.decoys > 0 ? hoardsAmong(lines) : []);
  const wins = lines.filter(
    (line) =>
      line.isWin && !hoards.has(line) && line.switches >= recipe.par.min && usesNeeds(line, recipe),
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

/** Removes every piece that neither plays a part nor is a wanted decoy, and scores the board if it still fits the recipe. */
function refined(
  position: Position | undefined,
  recipe: Recipe,
  budget: Budget,
): Composition | undefined {
  let proof =
    position && holdsNeeds(position, recipe) ? prove(position, recipe.par.max, budget) : undefined;
  if (!proof || proof.solution.switches < recipe.par.min || !usesNeeds(proof.solution, recipe))
    return undefined;
  const simplify = (from: Proof): Proof | undefined => {
    const spares = sparesDecoys(from, recipe);
    return simplified(from, budget, (board) => holdsNeeds(board, recipe) && spares(board));
  };
  for (let simpler = simplify(proof); simpler; simpler = simplify(proof)) proof = simpler;
  const spares = sparesDecoys(proof, recipe);
  const hasIdlePiece =
    simplified(proof, budget, (board) => !holdsNeeds(board, recipe) && spares(board)) !== undefined;
  if (budget.work < 0) return undefined;
  budget.work -= 10 * OVERHEAD;
  const appraisal = appraise(proof);
  const lacksDecoys =
    recipe.decoys > 0 && !(appraisal.foolsHoarder && baitsAreDecoys(proof, recipe));
  const penalty = FLAW_PENALTY * (Number(hasIdlePiece) + Number(lacksDecoys));
  const bonus = DECOY_BONUS * Math.min(appraisal.decoys, recipe.decoys);
  return {
    ...proof,
    ...appraisal,
    hasIdlePiece,
    lacksDecoys,
    worth: appraisal.insight + bonus - penalty,
  };
}

function anyArrow(random: Random): string {
  return ARROWS[random.pick(DIRECTIONS)].id;
}
