import { playZombiePhase } from '../engine/game.ts';
import { type Cell, cellKey, cellsWithin, distance } from '../engine/grid.ts';
import { isAlive, type Position, type Zombie, zombieWithDigit } from '../engine/position.ts';
import { unswitched } from '../engine/switches.ts';
import { Turn } from '../engine/turn.ts';
import { playZombieTurn } from '../engine/zombies.ts';
import { everyBranch, scriptedPicker } from './branches.ts';
import { search } from './search.ts';

/** The most damage that the zombies' phase could do to an Alien that stopped on `cell`. */
export function threatAt(position: Position, cell: Cell): number {
  if (!position.rules.hasDeterministicReply) {
    let threat = 0;
    for (const zombie of position.zombies) {
      if (isAlive(zombie) && zombie.kind.threatens(position, zombie, cell)) {
        threat += zombie.attack;
      }
    }
    return threat;
  }
  const decoy = { ...position.alien, cell, life: Infinity, shield: 0 };
  const { branches } = everyBranch({ ...position, alien: decoy }, playZombiePhase);
  return Math.max(...branches.map(({ turn }) => woundsIn(turn)));
}

export function woundsIn(turn: Turn): number {
  return turn.events.reduce((sum, event) => sum + (event.type === 'wound' ? event.damage : 0), 0);
}

/** Every life that the Alien can be left with when zombies that act at random have had their turns. */
export function livesAfterZombiePhase(position: Position): number[] {
  if (threatAt(position, position.alien.cell) === 0) return [position.alien.life];
  let positions = [position];
  for (const { digit } of position.zombies.filter(isAlive)) {
    // Nine zombies can step in 4^9 ways. Keeping one of each that matters leaves a handful.
    const distinct = new Map<string, Position>();
    for (const before of positions) {
      const { branches } = everyBranch(before, (turn) =>
        playZombieTurn(turn, zombieWithDigit(turn.position, digit) as Zombie),
      );
      for (const { turn } of branches) distinct.set(stateKey(turn.position, digit), turn.position);
    }
    positions = [...distinct.values()];
  }
  return positions.map(({ alien }) => alien.life);
}

/** A zombie that has acted matters only while it is in the way of one that has not. */
function stateKey({ alien, zombies }: Position, lastToAct: number): string {
  const living = zombies.filter(isAlive);
  const waiting = living.filter(({ digit }) => digit > lastToAct);
  const inTheWay = living
    .filter(
      ({ digit, cell }) =>
        digit <= lastToAct && waiting.some((zombie) => distance(zombie.cell, cell) === 1),
    )
    .map(({ cell }) => `${cell.row},${cell.column}`);
  return `${alien.life} ${inTheWay.sort().join(' ')}`;
}

/** Whether some plan may leave the Alien alive. A search that is cut short gives it the benefit of the doubt. */
export function canSurvive(position: Position): boolean {
  let isFound = false;
  const { isCutShort } = search(
    unswitched(position),
    { switches: Infinity, work: 20_000 },
    (_, { branches }) => {
      isFound = branches.some(({ turn }) => {
        const isDecided = turn.isOver || position.rules.hasDeterministicReply;
        return (isDecided ? [turn.position.alien.life] : livesAfterZombiePhase(turn.position)).some(
          (life) => life > 0,
        );
      });
      return isFound;
    },
  );
  return isFound || isCutShort;
}

/**
 * `threatAt` for many cells of one position. Away from the zombies' paths the Alien is in nobody's
 * way, so cells that the same strikes and traits reach share one answer.
 */
export function threatMap(position: Position): (cell: Cell) => number {
  if (!position.rules.hasDeterministicReply) return (cell) => threatAt(position, cell);
  const { rules, alien } = position;
  const living = position.zombies.filter(isAlive);
  const places = living.flatMap((zombie) =>
    [zombie.cell, ...(zombie.intent?.path ?? [])].map((cell) => ({
      ...zombie,
      cell,
      intent: zombie.intent && { ...zombie.intent, path: [] },
    })),
  );
  const near = new Set(places.flatMap(({ cell }) => cellsWithin(cell, 1)).map(cellKey));
  const traits = rules.traits.filter(({ afterMove }) => afterMove);
  const known = new Map<string, number>();
  return (cell) => {
    if (near.has(cellKey(cell))) return threatAt(position, cell);
    let key = '';
    for (const zombie of places) key += zombie.kind.threatens(position, zombie, cell) ? 'x' : '-';
    if (traits.length > 0) {
      const turn = new Turn(
        { ...position, alien: { ...alien, cell, life: Infinity, shield: 0 } },
        scriptedPicker([]),
      );
      for (const trait of traits) trait.afterMove?.(turn, trait);
      key += woundsIn(turn);
    }
    const threat = known.get(key) ?? threatAt(position, cell);
    known.set(key, threat);
    return threat;
  };
}
