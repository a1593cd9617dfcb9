import { objectAt } from '../../engine/board.ts';
import type { ZombieKind } from '../../engine/definitions.ts';
import {
  type Cell,
  cellKey,
  DIRECTIONS,
  type Direction,
  directionTo,
  includesCell,
  neighbor,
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
import { strike, walk } from '../../engine/zombies.ts';
import type { StrikePattern } from './strikes.ts';

/** Something that a zombie does after its strike. */
export interface SpecialAction {
  /** What it announces, if it has anything to do this turn. `room` is a free cell beside it. */
  announce(
    position: Position,
    zombie: Zombie,
    room: Cell | undefined,
  ): { text: string; target?: Cell } | undefined;
  perform(turn: Turn, zombie: Zombie): void;
}

/** What sets one announcing kind apart from the others. */
export interface AnnouncingKindSpec extends Omit<ZombieKind, 'act' | 'intend' | 'threatens'> {
  /** Its usual attributes, which a mode may scale. */

  readonly life: number;
  readonly attack: number;
  readonly range: number;
  /** Steps a turn, by the shortest path to where the Alien stood. */
  readonly pace: number;
  readonly strikePattern: StrikePattern;
  /** Rams on the side that it faces do nothing. */
  readonly isShielded?: boolean;
  readonly special?: SpecialAction;
  /** A word for its intent, while it resists blows in a way that the board does not show. */
  defence?(position: Position, zombie: Zombie): string | false;
}

/** A kind of zombie that announces its turn, and then does exactly that. */
export interface AnnouncingKind extends AnnouncingKindSpec, ZombieKind {}

export function announcingKind(spec: AnnouncingKindSpec): AnnouncingKind {
  return {
    ...spec,
    intend: (position, zombie, claimed) => intend(position, zombie, claimed, spec),
    act: (turn, zombie) => carryOut(turn, zombie, spec),
    // It may be stopped anywhere along its path.
    threatens: (position, zombie, target) =>
      spec.strikePattern.covers(position, zombie, target) ||
      (zombie.intent?.path ?? []).some((cell) =>
        spec.strikePattern.covers(position, { ...zombie, cell }, target),
      ),
  };
}

function carryOut(
  turn: Turn,
  zombie: Zombie,
  { strikePattern, special }: AnnouncingKindSpec,
): void {
  const { position } = turn;
  const isAble = (): boolean => isAlive(zombie) && !zombie.isFrozen && !turn.isOver;
  for (const cell of zombie.intent?.path ?? []) {
    if (!isAble() || !isVacant(position, cell)) break;
    walk(turn, zombie, directionTo(zombie.cell, cell));
  }
  if (isAble()) strike(turn, zombie, strikePattern.covers(position, zombie, position.alien.cell));
  if (isAble()) special?.perform(turn, zombie);
}

function intend(
  position: Position,
  zombie: Zombie,
  claimed: readonly Cell[],
  { pace, strikePattern, isShielded, special, defence }: AnnouncingKindSpec,
): Intent {
  const isOpen = (cell: Cell): boolean =>
    isVacant(position, cell) &&
    !objectAt(position.board, cell)?.isSolid &&
    !includesCell(claimed, cell);
  const path =
    pace > 0 ? shortestPath(zombie.cell, position.alien.cell, isOpen).slice(0, pace) : [];
  const facing = directionTo(zombie.cell, position.alien.cell);
  const room = waysFrom(zombie.cell, position.alien.cell)
    .map((way) => neighbor(zombie.cell, way))
    .find(isOpen);
  const announced = special?.announce(position, zombie, room);
  const text = [
    strikePattern.text(position, zombie, facing),
    announced?.text,
    defence?.(position, zombie),
  ]
    .filter(Boolean)
    .join(', ');
  return {
    path,
    facing,
    target: announced?.target,
    text,
    shieldedSide: isShielded ? facing : undefined,
  };
}

/** The cells between two others, or none if there is no way through. */
function shortestPath(from: Cell, to: Cell, isOpen: (cell: Cell) => boolean): Cell[] {
  const cameFrom = new Map<number, Cell>([[cellKey(from), from]]);
  const reached = [from];
  for (const end of reached) {
    for (const way of waysFrom(end, to)) {
      const next = neighbor(end, way);
      if (sameCell(next, to)) {
        const path: Cell[] = [];
        for (let cell = end; cell !== from; cell = cameFrom.get(cellKey(cell)) as Cell)
          path.push(cell);
        return path.reverse();
      }
      if (!isOpen(next) || cameFrom.has(cellKey(next))) continue;
      cameFrom.set(cellKey(next), end);
      reached.push(next);
    }
  }
  return [];
}

/** The four directions, the straightest first. */
function waysFrom(from: Cell, to: Cell): Direction[] {
  const straight = directionTo(from, to);
  return [straight, ...DIRECTIONS.filter((way) => way !== straight)];
}
