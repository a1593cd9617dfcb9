import type { ZombieKind } from '../../engine/definitions.ts';
import { type Cell, distance, neighbor } from '../../engine/grid.ts';
import { isAlive, type Position, type Zombie } from '../../engine/position.ts';
import { freeDirections, isInRange, strike, walk } from '../../engine/zombies.ts';

export const WANDERER: ZombieKind = {
  id: 'zombie',
  name: 'Zombie',
  description: 'Takes one random step, then attacks if the Alien is within its range.',
  summary: 'wanders',
  glyph: 'Z',
  act(turn, zombie) {
    const { position } = turn;
    const ways = freeDirections(position, zombie.cell);
    if (ways.length > 0) walk(turn, zombie, turn.pick(ways));
    else turn.emit({ type: 'stay', digit: zombie.digit });
    strike(turn, zombie, isInRange(zombie, zombie.cell, position.alien.cell));
  },
  threatens(position, zombie, cell) {
    const away = distance(zombie.cell, cell);
    // Its one step only matters when the Alien is at the edge of its range.
    if (away < zombie.range || away > zombie.range + 1) return away < zombie.range;
    return placesToStand(position, zombie, cell).some((from) => isInRange(zombie, from, cell));
  },
};

/** A wanderer that never acts, for puzzles. */
export const SLEEPER: ZombieKind = {
  ...WANDERER,
  id: 'sleeper',
  summary: 'sleeps',
  description: 'In a puzzle it stands still and never attacks.',
  act: () => undefined,
  threatens: () => false,
};

/** Everywhere a wanderer might be after its step, whatever the zombies before it do. */
function placesToStand(position: Position, zombie: Zombie, alienCell: Cell): Cell[] {
  const living = position.zombies.filter(isAlive);
  // Those that act earlier may have stepped out of its way.
  const atBest = {
    ...position,
    alien: { ...position.alien, cell: alienCell },
    zombies: living.filter(({ digit }) => digit > zombie.digit),
  };
  const steps = freeDirections(atBest, zombie.cell).map((way) => neighbor(zombie.cell, way));
  const mayBeBoxedIn = steps.every((step) =>
    living.some((earlier) => earlier.digit < zombie.digit && distance(earlier.cell, step) <= 1),
  );
  return mayBeBoxedIn ? [...steps, zombie.cell] : steps;
}
