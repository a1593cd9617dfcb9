import { objectAt } from '../engine/board.ts';
import { DIRECTIONS, type Direction, distance, neighbor } from '../engine/grid.ts';
import { TRAIL } from '../engine/objects.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
import { hasEnergyLimit } from '../engine/switches.ts';
import type { Turn } from '../engine/turn.ts';
import type { BranchSet } from './branches.ts';
import { threatAt } from './threats.ts';

/** What things are worth, in points of zombie life. */
const VALUE = {
  victory: 1e12,
  death: -1e12,
  zombie: 30,
  zombieAttack: 3,
  life: 2,
  /** In a run, life has to last for many battles. */
  lastingLife: 6,
  /** Added for each point of life below `LOW_LIFE`. */
  lowLife: 4,
  energy: 9,
  /** For each arrow that the power still needs, and each point of attack that is kept. */
  recharge: -4,
  attack: 0.7,
  /** For each direction in which the next move would meet an arrow. */
  opening: 10,
  /** For a move in which the Alien stays where it is. */
  stall: 25,
  /** For each arrow taken, in a run. A long route grows the board, and opens a boss's guard. */
  arrow: 4,
};

/** From this turn on, playing safe only drags a battle out. */
const DRAGGING = 8;
/** Below this much life, every point counts for more. */
const LOW_LIFE = 40;

/** How good a move is if luck is against it. */
export function worstValue({ branches }: BranchSet): number {
  let value = Infinity;
  for (const { turn } of branches)
    value = Math.min(value, evaluate(turn.position) + progressOf(turn));
  return value;
}

/** In a mode with energy, waiting only brings the miasma nearer. So a long route is worth something, and staying put costs. */
function progressOf({ position, events, arrowsTaken }: Turn): number {
  if (!hasEnergyLimit(position)) return 0;
  return events.some(({ type }) => type === 'slide') ? arrowsTaken * VALUE.arrow : -VALUE.stall;
}

function evaluate(position: Position): number {
  if (outcomeOf(position) === 'victory') return VALUE.victory;
  const { alien, zombies, rules } = position;
  const life = alien.life - (rules.hasDeterministicReply ? 0 : threatAt(position, alien.cell));
  const isSparing = Number.isFinite(alien.maxLife) && position.turnNumber < DRAGGING;
  const lifeValue = isSparing ? VALUE.lastingLife : VALUE.life;
  let value = life * lifeValue + Math.min(life, LOW_LIFE) * VALUE.lowLife;
  if (life <= 0) value += VALUE.death;
  if (hasEnergyLimit(position)) value += alien.energy * VALUE.energy;
  value += alien.recharge * VALUE.recharge + alien.attack * VALUE.attack;
  value -= rules.objective.remaining?.(position) ?? 0;
  let nearest = Infinity;
  for (const zombie of zombies) {
    if (!isAlive(zombie)) continue;
    value -= zombie.life + VALUE.zombie + zombie.attack * VALUE.zombieAttack;
    nearest = Math.min(nearest, distance(zombie.cell, alien.cell));
  }
  for (const way of DIRECTIONS) if (leadsToArrow(position, way)) value += VALUE.opening;
  // Prefer cells near a zombie, so that the Alien closes in when it has nothing to hit.
  return Number.isFinite(nearest) ? value - nearest / 2 : value;
}

/** Whether the next move could start a route that way. In Classic a trail counts: arrows may grow on it. */
function leadsToArrow(position: Position, way: Direction): boolean {
  const { board, alien } = position;
  for (let cell = neighbor(alien.cell, way); ; cell = neighbor(cell, way)) {
    const object = objectAt(board, cell);
    if (!object || object.isSolid) return false;
    if (object.points || (object === TRAIL && !hasEnergyLimit(position))) return true;
  }
}
