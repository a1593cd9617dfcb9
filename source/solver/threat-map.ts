import { playZombiePhase } from '../engine/game.ts';
import { type Cell, cellKey, cellsWithin } from '../engine/grid.ts';
import { isAlive, type Position, type Zombie } from '../engine/position.ts';
import { Turn } from '../engine/turn.ts';
import { standingOn } from '../engine/zombies.ts';
import { scriptedPicker } from './branches.ts';
import { threatAt, withDecoyOn } from './threats.ts';
import { totalsOf } from './totals.ts';

type ThreatMap = (cell: Cell) => number;

const OFF_THE_BOARD: Cell = { row: -9, column: -9 };

/** `threatAt` for many cells of one position, without playing the zombies' phase for each. */
export function threatMap(position: Position): ThreatMap {
  if (!position.rules.hasDeterministicReply) return (cell) => threatAt(position, cell);
  const places = position.zombies.filter(isAlive).flatMap(placesOf);
  const inTheWay = new Set(places.flatMap(cellsInTheWayOf).map(cellKey));
  const rehearsal = new Turn(withDecoyOn(position, OFF_THE_BOARD), scriptedPicker([]));
  playZombiePhase(rehearsal);
  // A wound that strikes back, or a bomb underfoot, may change what the later zombies do.
  const hasSideEffects =
    position.rules.reactions.has('wound') || rehearsal.events.some(({ type }) => type === 'hit');
  const elsewhere = hasSideEffects
    ? sharedThreats(position, places)
    : summedThreats(position, rehearsal);
  return (cell) => (inTheWay.has(cellKey(cell)) ? threatAt(position, cell) : elsewhere(cell));
}

/** The zombies do the same wherever the Alien is, so a rehearsal without it shows who strikes from where. */
function summedThreats(position: Position, rehearsal: Turn): ThreatMap {
  const strikers = position.zombies.flatMap((zombie) => asItStruck(zombie, rehearsal) ?? []);
  const traitWoundsAt = traitWoundsIn(position);
  const aimedAt: ThreatMap = (cell) => {
    let threat = traitWoundsAt(cell);
    for (const zombie of strikers)
      if (zombie.kind.threatens(position, zombie, cell)) threat += zombie.attack;
    return threat;
  };
  const everywhere = totalsOf(rehearsal).wounds - aimedAt(OFF_THE_BOARD);
  return (cell) => everywhere + aimedAt(cell);
}

/** A decision tree with a level for each blow: does it reach the cell? Leaves hold the threat. */
interface Fork {
  reached?: Fork;
  spared?: Fork;
  threat?: number;
}

/** The phase is played once for all the cells that the same blows may reach. */
function sharedThreats(position: Position, places: readonly Zombie[]): ThreatMap {
  const traitWoundsAt = traitWoundsIn(position);
  const byTraitWounds = new Map<number, Fork>();
  return (cell) => {
    const wounds = traitWoundsAt(cell);
    let fork = byTraitWounds.get(wounds) ?? {};
    byTraitWounds.set(wounds, fork);
    for (const zombie of places) {
      const side = zombie.kind.threatens(position, zombie, cell) ? 'reached' : 'spared';
      fork[side] ??= {};
      fork = fork[side];
    }
    fork.threat ??= threatAt(position, cell);
    return fork.threat;
  };
}

/** What the traits alone do to an Alien that has stopped on a cell. */
function traitWoundsIn(position: Position): ThreatMap {
  const traits = position.rules.traits.filter(({ afterMove }) => afterMove);
  const turn = new Turn(withDecoyOn(position, OFF_THE_BOARD), scriptedPicker([]));
  return (cell) => {
    turn.position.alien.cell = cell;
    for (const trait of traits) trait.afterMove?.(turn, trait);
    if (turn.events.length === 0) return 0;
    const wounds = totalsOf(turn).wounds;
    turn.events.length = 0;
    return wounds;
  };
}

/** The zombie on each cell of its path, since it may be blocked on any of them. */
function placesOf(zombie: Zombie): Zombie[] {
  return [zombie.cell, ...(zombie.intent?.path ?? [])].map((cell) => standingOn(zombie, cell));
}

/** The zombie as it stood when it struck, or nothing if it did not get to strike. */
function asItStruck(zombie: Zombie, { events }: Turn): Zombie | undefined {
  const { digit } = zombie;
  let { cell } = zombie;
  for (const event of events) {
    if (event.type === 'walk' && event.digit === digit) cell = event.to;
    if (
      (event.type === 'miss' && event.digit === digit) ||
      (event.type === 'wound' && event.by === digit)
    )
      return standingOn(zombie, cell);
  }
  return undefined;
}

/** Where the Alien would block a zombie or what it summons, or be caught up in the fall of either. */
function cellsInTheWayOf({ cell, intent, kind }: Zombie): Cell[] {
  const nearSummoned = intent?.target ? cellsWithin(intent.target, 1) : [];
  return [...cellsWithin(cell, kind.onDefeat ? 1 : 0), ...nearSummoned];
}
