import type { ZombieKind } from '../../engine/definitions.ts';
import {
  type Cell,
  cellKey,
  type Direction,
  directionTo,
  includesCell,
  neighbor,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import {
  type Intent,
  isAlive,
  isVacant,
  isWalkable,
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

/** How a zombie fights. A boss has one of these for each phase. */
export interface Conduct extends Pick<ZombieKind, 'summary' | 'resists'> {
  /** How many steps it takes a turn, along the shortest path to where the Alien stood. */
  readonly pace: number;
  readonly strikePattern: StrikePattern;
  /** Rams on the side that it faces do nothing. */
  readonly isShielded?: boolean;
  readonly special?: SpecialAction;
  /** A word for its intent, while it resists blows in a way that the board does not show. */
  defence?(position: Position, zombie: Zombie): string | false;
}

/** What sets one announcing kind apart from the others. */
export interface AnnouncingKindSpec
  extends Conduct,
    Pick<ZombieKind, 'id' | 'name' | 'description' | 'glyph' | 'isBoss' | 'onDefeat'> {
  /** Its usual attributes, which a mode may scale. */
  readonly life: number;
  readonly attack: number;
  readonly range: number;
  /** A boss's life is split into equal parts: one for its first phase, and one for each of these. */
  readonly laterPhases?: readonly Conduct[];
}

/** A kind of zombie that announces its turn, and then does exactly that. */
export interface AnnouncingKind extends AnnouncingKindSpec, ZombieKind {}

export function announcingKind(spec: AnnouncingKindSpec): AnnouncingKind {
  const phases = [spec, ...(spec.laterPhases ?? [])];
  // The phase comes from the intent, so a boss does what it announced even if that phase has ended.
  const conductOf = ({ intent }: Zombie): Conduct => phases[intent?.phase ?? 0] ?? spec;
  const floorOf = ({ startLife }: Zombie, phase: number): number =>
    Math.floor((startLife * (phases.length - 1 - phase)) / phases.length);
  return {
    ...spec,
    intend(position, zombie, claimed) {
      const phase = phases.findIndex((_, index) => zombie.life > floorOf(zombie, index));
      return { phase, ...intend(position, zombie, claimed, phases[phase] ?? spec) };
    },
    lifeFloor: (zombie) => floorOf(zombie, zombie.intent?.phase ?? phases.length - 1),
    resists(turn, zombie, cause, force) {
      const { heading } = turn;
      const isOnShield =
        !cause && heading !== undefined && OPPOSITE[heading] === zombie.intent?.shieldedSide;
      return isOnShield || conductOf(zombie).resists?.(turn, zombie, cause, force) === true;
    },
    act: (turn, zombie) => carryOut(turn, zombie, conductOf(zombie)),
    // The zombie may be blocked anywhere on its path, and would strike from there.
    threatens(position, zombie, target) {
      const { covers } = conductOf(zombie).strikePattern;
      return (
        covers(position, zombie, target) ||
        (zombie.intent?.path ?? []).some((cell) => covers(position, { ...zombie, cell }, target))
      );
    },
  };
}

function carryOut(turn: Turn, zombie: Zombie, { strikePattern, special }: Conduct): void {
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
  { summary, pace, strikePattern, isShielded, special, defence }: Conduct,
): Omit<Intent, 'phase'> {
  const isOpen = (cell: Cell): boolean =>
    isWalkable(position, cell) && !includesCell(claimed, cell);
  const goal = position.rules.objective.lure?.(position) ?? position.alien.cell;
  const { zombiesAct } = position.rules;
  const path = pace > 0 && zombiesAct ? shortestPath(zombie.cell, goal, isOpen).slice(0, pace) : [];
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
    text: zombiesAct ? text : summary,
    rule: summary,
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
      if (cameFrom.has(cellKey(next)) || !isOpen(next)) continue;
      cameFrom.set(cellKey(next), end);
      reached.push(next);
    }
  }
  return [];
}

/** The four directions, the straightest first. */
function waysFrom(from: Cell, to: Cell): readonly Direction[] {
  return WAYS_FROM[directionTo(from, to)];
}

const WAYS_FROM: Readonly<Record<Direction, readonly Direction[]>> = {
  up: ['up', 'down', 'left', 'right'],
  down: ['down', 'up', 'left', 'right'],
  left: ['left', 'up', 'down', 'right'],
  right: ['right', 'up', 'down', 'left'],
};
