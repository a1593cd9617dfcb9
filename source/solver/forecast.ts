import type { GameEvent } from '../engine/events.ts';
import { type Cell, cellKey, type Direction, sameCell } from '../engine/grid.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
import { slide } from '../engine/slide.ts';
import type { Turn } from '../engine/turn.ts';
import { branchesOfMove, everyBranch, worstCase } from './branches.ts';
import { livesAfterZombiePhase, woundsIn } from './threats.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export type Certainty = 'surely' | 'maybe' | 'never';

/** What a move will do to one zombie. */
export interface ZombieDamage {
  readonly digit: number;
  readonly damage: Range;
  readonly falls: Certainty;
}

/** What a move will do, as far as the player could know. */
export interface Forecast {
  readonly direction: Direction;
  /** The events of the move, until it ends or luck first decides where the Alien goes. */
  readonly route: readonly GameEvent[];
  /** Where the Alien stops, if that is certain. */
  readonly landing: Cell | undefined;
  /** The position that the move leaves, if luck has no say in it. */
  readonly positionAfter: Position | undefined;
  /** All that happens, if luck has no say in it. */
  readonly events: readonly GameEvent[] | undefined;
  /** The zombies that can be hurt. */
  readonly zombieDamage: readonly ZombieDamage[];
  /** To all the zombies together. */
  readonly damage: Range;
  readonly healing: Range;
  readonly wounds: Range;
  readonly wins: Certainty;
  readonly dies: Certainty;
  /** False if luck has too many branches to follow; then only the route can be trusted. */
  readonly isComplete: boolean;
}

export function forecast(position: Position, direction: Direction): Forecast {
  const { rules } = position;
  const slides = worstCase(
    everyBranch(position, (turn) => slide(turn, direction)),
    rules,
  );
  const { branches, isComplete } = rules.hasDeterministicReply
    ? worstCase(branchesOfMove(position, direction), rules)
    : slides;
  const turns = branches.map(({ turn }) => turn);
  const endings = turns.flatMap(endingsOf);
  const ends = slides.branches.map(({ turn }) => turn.position);
  const [end = position] = ends;
  const isLandingSure =
    isComplete && ends.every(({ alien }) => sameCell(alien.cell, end.alien.cell));
  return {
    direction,
    route: sharedRoute(slides.branches.map(({ turn }) => turn)),
    landing: isLandingSure ? end.alien.cell : undefined,
    positionAfter: ends.length === 1 ? end : undefined,
    events: turns.length === 1 ? turns[0]?.events : undefined,
    zombieDamage: position.zombies
      .map(({ digit }) => zombieDamageOf(turns, digit))
      .filter(({ damage }) => damage.max > 0),
    damage: rangeOf(turns.map((turn) => damageIn(turn))),
    healing: rangeOf(turns.map(healingIn)),
    wounds: rangeOf(endings.map(({ wounds }) => wounds)),
    wins: certainty(turns, (turn) => outcomeOf(turn.position) === 'victory'),
    dies: certainty(endings, (ending) => !isAlive(ending)),
    isComplete,
  };
}

function endingsOf(turn: Turn): { life: number; wounds: number }[] {
  const { position } = turn;
  const lives =
    position.rules.hasDeterministicReply || turn.isOver
      ? [position.alien.life]
      : livesAfterZombiePhase(position);
  return lives.map((life) => ({ life, wounds: woundsIn(turn) + position.alien.life - life }));
}

function zombieDamageOf(turns: readonly Turn[], digit: number): ZombieDamage {
  const fallsIn = ({ events }: Turn): boolean =>
    events.some((event) => event.type === 'defeat' && event.digit === digit);
  return {
    digit,
    damage: rangeOf(turns.map((turn) => damageIn(turn, digit))),
    falls: certainty(turns, fallsIn),
  };
}

/** To one zombie, or else to all. */
export function damageIn({ events }: Turn, digit?: number): number {
  const hits = events.filter((event) => event.type === 'hit');
  return hits.reduce((sum, hit) => sum + (hit.digit === (digit ?? hit.digit) ? hit.damage : 0), 0);
}

function healingIn({ events }: Turn): number {
  return events.reduce(
    (sum, event) => sum + (event.type === 'gain' && event.stat === 'life' ? event.amount : 0),
    0,
  );
}

/** The start that all the branches have in common, leaving out whom each pod happens to hurt. */
function sharedRoute(turns: readonly Turn[]): GameEvent[] {
  const [first = [], ...others] = turns.map(({ events }) => events.filter(routeMark));
  const fork = first.findIndex((event, index) =>
    others.some((other) => routeMark(other[index]) !== routeMark(event)),
  );
  return fork === -1 ? first : first.slice(0, fork);
}

/** What an event means for the route, to compare by; nothing if it is no part of the route. */
function routeMark(event: GameEvent | undefined): string | undefined {
  switch (event?.type) {
    case 'slide':
      return `to ${cellKey(event.to)}, onto ${event.object.id}`;
    case 'leap':
      return `to ${cellKey(event.to)}`;
    case 'hit':
      return event.cause ? undefined : `ram ${event.digit} for ${event.force}`;
    case 'gain':
      return event.stat === 'attack' ? `gain ${event.amount}` : undefined;
    case 'border':
    case 'bump':
    case 'repel':
      return event.type;
    default:
      return undefined;
  }
}

function rangeOf(values: readonly number[]): Range {
  return {
    min: values.reduce((a, b) => Math.min(a, b)),
    max: values.reduce((a, b) => Math.max(a, b)),
  };
}

function certainty<T>(cases: readonly T[], happens: (object: T) => boolean): Certainty {
  if (cases.every(happens)) return 'surely';
  return cases.some(happens) ? 'maybe' : 'never';
}
