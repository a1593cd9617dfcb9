import type { GameEvent } from '../engine/events.ts';
import { type Cell, cellKey } from '../engine/grid.ts';
import type { Position } from '../engine/position.ts';
import { type Range, rangeOf } from './range.ts';

/** One way in which a round may end. */
export interface Ending {
  /** Where zombies act at random, these two stop before the zombies' turns. */
  readonly events: readonly GameEvent[];
  readonly position: Position;
  /** The Alien's life after the zombies' turns. */
  readonly life: number;
}

/** How everyone stands when a round is over. */
export interface Aftermath {
  /** The Alien's. */
  readonly life: Range;
  /** By digit, the cells that each zombie walks or is shoved over, unless luck decides them. */
  readonly paths: ReadonlyMap<number, readonly Cell[] | undefined>;
  /** The ending that leaves the Alien the least life, and then the zombies the most. */
  readonly worst: Ending;
}

export function aftermathOf({ zombies }: Position, endings: readonly Ending[]): Aftermath {
  const surePathOf = (digit: number): Cell[] | undefined => {
    const paths = endings.map((ending) => pathOf(digit, ending));
    return new Set(paths.map((path) => path.map(cellKey).join())).size === 1 ? paths[0] : undefined;
  };
  return {
    life: rangeOf(endings.map(({ life }) => life)),
    paths: new Map(zombies.map(({ digit }) => [digit, surePathOf(digit)])),
    worst: endings.reduce((worst, each) => (isWorse(each, worst) ? each : worst)),
  };
}

function pathOf(digit: number, { events }: Ending): Cell[] {
  const path: Cell[] = [];
  for (const event of events)
    if (event.type === 'walk' && event.digit === digit) path.push(event.to);
  return path;
}

function isWorse(one: Ending, other: Ending): boolean {
  const zombieLife = ({ position }: Ending): number =>
    position.zombies.reduce((sum, { life }) => sum + life, 0);
  return one.life === other.life ? zombieLife(one) > zombieLife(other) : one.life < other.life;
}
