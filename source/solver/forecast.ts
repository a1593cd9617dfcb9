import type { EventSnapshot, GameEvent } from '../engine/events.ts';
import { type Cell, cellKey, type Direction, sameCell } from '../engine/grid.ts';
import { isAlive, outcomeOf, type Position } from '../engine/position.ts';
import type { Turn } from '../engine/turn.ts';
import { type Aftermath, aftermathOf, type Ending } from './aftermath.ts';
import { branchesOfMove, worstCase } from './branches.ts';
import { type Range, rangeOf } from './range.ts';
import { livesAfterZombiePhase } from './threats.ts';
import { type Totals, totalsOf } from './totals.ts';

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
  /** The arrows that the Alien takes, in order, and then any that luck may lead it to. */
  readonly arrows: readonly Cell[];
  /** Where the Alien stops, if that is certain. */
  readonly landing: Cell | undefined;
  /** The position that the move leaves, if luck has no say in it. */
  readonly positionAfter: Position | undefined;
  /** All that happens, if luck has no say in it. */
  readonly events: readonly GameEvent[] | undefined;
  /** Missing unless the forecast is complete. */
  readonly aftermath: Aftermath | undefined;
  /** The zombies that can be hurt. */
  readonly zombieDamage: readonly ZombieDamage[];
  /** The damage to all the zombies together. */
  readonly damage: Range;
  readonly healing: Range;
  readonly wounds: Range;
  readonly wins: Certainty;
  readonly dies: Certainty;
  /** False if luck has too many branches to follow; then only the route can be trusted. */
  readonly isComplete: boolean;
  /** True if the forecast hit its limit of events, and so has only the start of the route. */
  readonly isSketch: boolean;
}

export function forecast(position: Position, direction: Direction, maxEvents = Infinity): Forecast {
  const stops = new Map<Turn, { position: Position; events: GameEvent[] }>();
  const onStop = (turn: Turn): unknown =>
    stops.set(turn, { position: turn.snapshot(), events: turn.events.filter(isOnRoute) });
  const all = branchesOfMove(position, direction, onStop, maxEvents);
  const { branches } = worstCase(all, position.rules);
  const isSketch = all.work >= maxEvents;
  const isComplete = all.isComplete && !isSketch;
  const turns = branches.map(({ turn }) => turn);
  const slides = turns.flatMap((turn) => stops.get(turn) ?? []);
  const allTotals = turns.map(totalsOf);
  const endings = endingsOf(turns, allTotals);
  const ends = slides.map((each) => each.position);
  const [end = position] = ends;
  const isLandingSure =
    isComplete && ends.every(({ alien }) => sameCell(alien.cell, end.alien.cell));
  const route = sharedRoute(
    slides.map(({ events }) => events),
    all.isComplete,
  );
  return {
    direction,
    route,
    arrows: arrowsIn(isComplete ? slides.flatMap(({ events }) => events) : route),
    landing: isLandingSure ? end.alien.cell : undefined,
    positionAfter: isComplete && ends.length === 1 ? end : undefined,
    events: isComplete && turns.length === 1 ? turns[0]?.events : undefined,
    aftermath: isComplete ? aftermathOf(position, endings) : undefined,
    zombieDamage: position.zombies
      .map(({ digit }) => zombieDamageOf(allTotals, digit))
      .filter(({ damage }) => damage.max > 0 && !isSketch),
    damage: rangeOf(allTotals.map(totalDamageOf)),
    healing: rangeOf(allTotals.map(({ healing }) => healing)),
    wounds: rangeOf(endings.map(({ wounds }) => wounds)),
    wins: certainty(turns, (turn) => outcomeOf(turn.position) === 'victory'),
    dies: certainty(endings, (ending) => !isAlive(ending)),
    isComplete,
    isSketch,
  };
}

/** Builds a forecast from the steps of a turn that was played, without running any rule. */
export function hindsight(direction: Direction, steps: readonly EventSnapshot[]): Forecast {
  const events = steps.map(({ event }) => event);
  const slide = steps.slice(0, events.findIndex(({ type }) => type === 'stop') + 1 || undefined);
  const end = steps.at(-1)?.position;
  const totals = totalsOf({ events });
  const digits = [...totals.damage.keys()].sort();
  return {
    direction,
    route: slide.map(({ event }) => event).filter(isOnRoute),
    arrows: arrowsIn(events),
    landing: slide.at(-1)?.position.alien.cell,
    positionAfter: undefined,
    events,
    aftermath: end && aftermathOf(end, [{ events, position: end, life: end.alien.life }]),
    zombieDamage: digits
      .map((digit) => zombieDamageOf([totals], digit))
      .filter(({ damage }) => damage.max > 0),
    damage: rangeOf([totalDamageOf(totals)]),
    healing: rangeOf([totals.healing]),
    wounds: rangeOf([totals.wounds]),
    wins: end && outcomeOf(end) === 'victory' ? 'surely' : 'never',
    dies: end && outcomeOf(end) === 'defeat' ? 'surely' : 'never',
    isComplete: true,
    isSketch: false,
  };
}

/** An arrow that survives its use is reached twice, but is listed once. */
function arrowsIn(events: readonly GameEvent[]): Cell[] {
  const arrows = new Map<number, Cell>();
  for (const event of events)
    if (event.type === 'slide' && event.object.points) arrows.set(cellKey(event.to), event.to);
  return [...arrows.values()];
}

function totalDamageOf({ damage }: Totals): number {
  return [...damage.values()].reduce((a, b) => a + b, 0);
}

/** Each branch's possible endings for the Alien. Branches that leave the same zombies share them. */
function endingsOf(
  turns: readonly Turn[],
  allTotals: readonly Totals[],
): (Ending & { wounds: number })[] {
  const known = new Map<string, number[]>();
  return turns.flatMap((turn, index) => {
    const { events, position } = turn;
    const { alien, zombies, rules } = position;
    const { wounds } = allTotals[index] as Totals;
    if (rules.hasDeterministicReply || turn.isOver)
      return { events, position, life: alien.life, wounds };
    const key = [cellKey(alien.cell), alien.life, alien.shield, ...zombies.map(isAlive)].join();
    const lives = known.get(key) ?? livesAfterZombiePhase(position);
    known.set(key, lives);
    return lives.map((life) => ({ events, position, life, wounds: wounds + alien.life - life }));
  });
}

function zombieDamageOf(allTotals: readonly Totals[], digit: number): ZombieDamage {
  return {
    digit,
    damage: rangeOf(allTotals.map(({ damage }) => damage.get(digit) ?? 0)),
    falls: certainty(allTotals, ({ fallen }) => fallen.has(digit)),
  };
}

/** The start that all the branches have in common, leaving out whom each pod happens to hurt. */
function sharedRoute(
  [first = [], ...others]: readonly GameEvent[][],
  isComplete: boolean,
): GameEvent[] {
  if (isComplete && others.length === 0) return first;
  // Some pod ties were not followed. They may change the route from the first ram on.
  const firstRam = isComplete ? -1 : first.findIndex(({ type }) => type === 'hit');
  const fork = first.findIndex(
    (event, index) =>
      (firstRam !== -1 && index > firstRam) ||
      others.some((other) => routeMark(other[index]) !== routeMark(event)),
  );
  return fork === -1 ? first : first.slice(0, fork);
}

function isOnRoute(event: GameEvent): boolean {
  if (event.type === 'hit') return !event.cause;
  return event.type === 'gain' ? event.stat === 'attack' : ROUTE_EVENTS.has(event.type);
}

const ROUTE_EVENTS = new Set(['slide', 'leap', 'border', 'bump', 'repel']);

/** Sums up an event's effect on the route as a string, so that branches can be compared. */
function routeMark(event: GameEvent | undefined): string | undefined {
  switch (event?.type) {
    case 'slide':
      return `to ${cellKey(event.to)}, onto ${event.object.id}`;
    case 'leap':
      return `to ${cellKey(event.to)}`;
    case 'hit':
      return `ram ${event.digit} for ${event.force}`;
    case 'gain':
      return `gain ${event.amount}`;
    default:
      return event?.type;
  }
}

function certainty<T>(cases: readonly T[], happens: (object: T) => boolean): Certainty {
  if (cases.every(happens)) return 'surely';
  return cases.some(happens) ? 'maybe' : 'never';
}
