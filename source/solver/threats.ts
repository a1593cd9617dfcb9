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
  const { branches } = everyBranch(withDecoyOn(position, cell), playZombiePhase);
  return Math.max(...branches.map(({ turn }) => woundsIn(turn)));
}

/** An Alien that no blow ends and no shield saves, so that all damage is counted. */
function withDecoyOn(position: Position, cell: Cell): Position {
  return { ...position, alien: { ...position.alien, cell, life: Infinity, shield: 0 } };
}

function woundsIn(turn: Turn): number {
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
  const places = position.zombies.filter(isAlive).flatMap(placesOf);
  const inTheWay = new Set(places.flatMap(cellsAffectedBy).map(cellKey));
  const traitWoundsAt = traitWoundsIn(position);
  const known = new Map<string, number>();
  return (cell) => {
    if (inTheWay.has(cellKey(cell))) return threatAt(position, cell);
    let key = String(traitWoundsAt(cell));
    for (const zombie of places) key += zombie.kind.threatens(position, zombie, cell) ? 'x' : '-';
    const threat = known.get(key) ?? threatAt(position, cell);
    known.set(key, threat);
    return threat;
  };
}

/** A zombie as it would stand on each cell of its path, since it may be stopped on any. */
function placesOf(zombie: Zombie): Zombie[] {
  const intent = zombie.intent && { ...zombie.intent, path: [] };
  return [zombie.cell, ...(zombie.intent?.path ?? [])].map((cell) => ({ ...zombie, cell, intent }));
}

/** Where the Alien would block a zombie or what it summons, or be caught up in its fall. */
function cellsAffectedBy({ cell, intent, kind }: Zombie): Cell[] {
  return [...cellsWithin(cell, kind.onDefeat ? 1 : 0), ...(intent?.target ? [intent.target] : [])];
}

/** What the traits alone do to an Alien that has stopped on a cell. */
function traitWoundsIn(position: Position): (cell: Cell) => number {
  const traits = position.rules.traits.filter(({ afterMove }) => afterMove);
  const turn = new Turn(withDecoyOn(position, position.alien.cell), scriptedPicker([]));
  return (cell) => {
    turn.position.alien.cell = cell;
    turn.events.length = 0;
    for (const trait of traits) trait.afterMove?.(turn, trait);
    return woundsIn(turn);
  };
}
