import { playZombiePhase } from '../engine/game.ts';
import { type Cell, distance } from '../engine/grid.ts';
import { isAlive, type Position, type Zombie, zombieWithDigit } from '../engine/position.ts';
import { unswitched } from '../engine/switches.ts';
import { playZombieTurn } from '../engine/zombies.ts';
import { everyBranch } from './branches.ts';
import { search } from './search.ts';
import { totalsOf } from './totals.ts';

/**
 * The most damage that the zombies' phase could do to an Alien that stopped on `cell`. With a
 * digit, only that zombie's part of it.
 */
export function threatAt(position: Position, cell: Cell, digit?: number): number {
  const counts = (attacker: unknown): boolean => digit === undefined || attacker === digit;
  if (!position.rules.hasDeterministicReply) {
    let threat = 0;
    for (const zombie of position.zombies) {
      if (isAlive(zombie) && counts(zombie.digit) && zombie.kind.threatens(position, zombie, cell))
        threat += zombie.attack;
    }
    return threat;
  }
  const { branches } = everyBranch(withDecoyOn(position, cell), playZombiePhase);
  const wounds = branches.map(({ turn }) =>
    turn.events.filter((event) => event.type === 'wound' && counts(event.by)),
  );
  return Math.max(...wounds.map((events) => totalsOf({ events }).wounds));
}

/** Puts an Alien on `cell` that cannot die and has no shield, so that all damage is counted. */
export function withDecoyOn(position: Position, cell: Cell): Position {
  return { ...position, alien: { ...position.alien, cell, life: Infinity, shield: 0 } };
}

/** Every life that the Alien can be left with when zombies that act at random have had their turns. */
export function livesAfterZombiePhase(position: Position): number[] {
  if (threatAt(position, position.alien.cell) === 0) return [position.alien.life];
  let positions = [position];
  for (const { digit } of position.zombies.filter(isAlive)) {
    // Nine zombies can step in 4^9 ways, so states that will play out alike are merged.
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

/** Whether some plan may leave the Alien alive. A search that is cut short counts as a yes. */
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
