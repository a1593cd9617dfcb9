import { itemAt } from '../../engine/board.ts';
import type { ZombieKind } from '../../engine/content.ts';
import {
  type Cell,
  cellKey,
  DIRECTIONS,
  type Direction,
  directionTo,
  includesCell,
  neighbour,
  sameCell,
} from '../../engine/grid.ts';
import {
  type Intent,
  isAlive,
  isVacant,
  type Position,
  type Zombie,
} from '../../engine/position.ts';
import type { Turn } from '../../engine/turn.ts';
import { shamble, strike } from '../../engine/zombies.ts';
import type { Reach } from './reaches.ts';

/** Something that a zombie does after its strike. */
export interface Scheme {
  /** What it announces, if it has anything to do this turn. `room` is a free cell beside it. */
  announce(
    position: Position,
    zombie: Zombie,
    room: Cell | undefined,
  ): { says: string; target?: Cell } | undefined;
  perform(turn: Turn, zombie: Zombie): void;
}

export interface FoeEntry extends Omit<ZombieKind, 'act' | 'hue'> {
  /** The battle in which it first appears. */
  readonly debut: number;
  readonly isBoss?: boolean;
  readonly life: number;
  readonly attack: number;
  readonly range: number;
  /** Steps a turn, by the shortest path to where the Alien stood. */
  readonly pace: number;
  readonly reach: Reach;
  /** Rams on the side that it faces do nothing. */
  readonly isShielded?: boolean;
  readonly scheme?: Scheme;
  /** A word for its intent, while it resists blows in a way that the board does not show. */
  defence?(position: Position, zombie: Zombie): string | false;
}

/** A campaign zombie: it announces its turn, and then does exactly that. */
export interface Foe extends FoeEntry, ZombieKind {}

export function foe(entry: FoeEntry): Foe {
  return { hue: 'red', ...entry, act: (turn, zombie) => carryOut(turn, zombie, entry) };
}

function carryOut(turn: Turn, zombie: Zombie, { reach, scheme }: FoeEntry): void {
  const { position } = turn;
  const isAble = (): boolean => isAlive(zombie) && !zombie.isStunned && !turn.isOver;
  for (const cell of zombie.intent?.path ?? []) {
    if (!isAble() || !isVacant(position, cell)) break;
    shamble(turn, zombie, directionTo(zombie.cell, cell));
  }
  if (isAble()) strike(turn, zombie, reach.covers(position, zombie, position.alien.cell));
  if (isAble()) scheme?.perform(turn, zombie);
}

/**
 * Gives every zombie its intent. No two claim the same cell, so only the Alien can get in the way.
 * Intents follow from the position, whichever way its arrows point, so a save need not hold them.
 */
export function announce(position: Position): void {
  const claimed: Cell[] = [];
  for (const zombie of position.zombies) {
    zombie.intent = isAlive(zombie) ? intend(position, zombie, claimed) : undefined;
    claimed.push(...(zombie.intent?.path ?? []));
    if (zombie.intent?.target) claimed.push(zombie.intent.target);
  }
}

function intend(position: Position, zombie: Zombie, claimed: readonly Cell[]): Intent {
  const { pace, reach, isShielded, scheme, defence } = zombie.kind as Foe;
  const isOpen = (cell: Cell): boolean =>
    isVacant(position, cell) &&
    !itemAt(position.board, cell)?.isSolid &&
    !includesCell(claimed, cell);
  const path =
    pace > 0 ? shortestPath(zombie.cell, position.alien.cell, isOpen).slice(0, pace) : [];
  const facing = directionTo(zombie.cell, position.alien.cell);
  const room = waysFrom(zombie.cell, position.alien.cell)
    .map((way) => neighbour(zombie.cell, way))
    .find(isOpen);
  const plot = scheme?.announce(position, zombie, room);
  const says = [reach.says(position, zombie, facing), plot?.says, defence?.(position, zombie)]
    .filter(Boolean)
    .join(', ');
  return { path, facing, target: plot?.target, says, shielded: isShielded ? facing : undefined };
}

/** The cells between two others, or none if there is no way through. */
function shortestPath(from: Cell, to: Cell, isOpen: (cell: Cell) => boolean): Cell[] {
  const seen = new Set([cellKey(from)]);
  const paths: Cell[][] = [[]];
  for (const path of paths) {
    const end = path.at(-1) ?? from;
    for (const way of waysFrom(end, to)) {
      const next = neighbour(end, way);
      if (sameCell(next, to)) return path;
      if (seen.has(cellKey(next)) || !isOpen(next)) continue;
      seen.add(cellKey(next));
      paths.push([...path, next]);
    }
  }
  return [];
}

/** The four directions, the straightest first. */
function waysFrom(from: Cell, to: Cell): Direction[] {
  const straight = directionTo(from, to);
  return [straight, ...DIRECTIONS.filter((way) => way !== straight)];
}
