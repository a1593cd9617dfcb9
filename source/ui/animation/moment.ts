// What a turn looks like at one time. Each of these is a pure function of the timeline and the time.

import type { BoardObject } from '../../engine/definitions.ts';
import type { GameEvent } from '../../engine/events.ts';
import {
  type Cell,
  directionTo,
  distance,
  includesCell,
  neighbor,
  OPPOSITE,
  sameCell,
} from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { between } from '../geometry.ts';
import type { Color } from '../theme/palette.ts';
import { type Cue, isPass, type Timeline } from './timeline.ts';

/** No effect outlasts the start of its event by more than this. */
const LONGEST_EFFECT = 1400;
const FLASH = 140;
const COUNT_UP = 140;

/** One instant of a turn. */
export interface Moment {
  readonly timeline: Timeline;
  readonly time: number;
  /** The latest cue to have started, and how far through it the time is, from 0 to 1. */
  readonly cue: Cue;
  readonly progress: number;
  readonly position: Position;
  /** The cues whose effects may still be seen, oldest first. */
  readonly recent: readonly Cue[];
}

export function momentAt(timeline: Timeline, time: number): Moment {
  const started = timeline.cues.filter(({ start }) => start <= time);
  const cue = started.at(-1) as Cue;
  return {
    timeline,
    time,
    cue,
    progress: cue.end > cue.start ? Math.min(1, (time - cue.start) / (cue.end - cue.start)) : 1,
    position: time < cue.impact ? cue.before : cue.position,
    recent: started.filter(({ start }) => time - start < LONGEST_EFFECT),
  };
}

/** Where the Alien is drawn: between two cells as it glides, or leaning into what it rams. */
export function placeOfAlien({ cue, progress, position, time }: Moment): Cell {
  const { event } = cue;
  const { cell } = position.alien;
  if (event.type === 'slide') {
    return towards(originOf(event), event.to, progress);
  }
  const isRam = event.type === 'hit' && !event.cause;
  if ((isRam || event.type === 'bump') && distance(cell, event.cell) === 1) {
    const peak = isRam ? (cue.impact - cue.start) / (cue.end - cue.start) : 0.4;
    return towards(
      cell,
      event.cell,
      0.45 * (progress < peak ? (progress / peak) ** 2 : (1 - progress) / (1 - peak)),
    );
  }
  return event.type === 'wound' ? shaken(cell, time - cue.impact) : cell;
}

/** Where a slide is drawn from. Over the border, the Alien comes in from outside the board. */
export function originOf({ from, to, direction }: Extract<GameEvent, { type: 'slide' }>): Cell {
  return directionTo(from, to) === direction ? from : neighbor(to, OPPOSITE[direction]);
}

export function placeOfZombie({ digit, cell }: Zombie, moment: Moment | undefined): Cell {
  const event = moment?.cue.event;
  if (!moment || event?.type !== 'walk' || event.digit !== digit) return cell;
  return towards(neighbor(event.to, OPPOSITE[event.direction]), event.to, moment.progress);
}

/** The colour that a character flashes in just after a blow, or has as it passes through another. */
export function tintOf({ recent, time, cue }: Moment, who: number | 'alien'): Color | undefined {
  if (who === 'alien' && isPass(cue.event)) return 'ice';
  const blow = recent.findLast(
    ({ event, impact }) =>
      time >= impact &&
      time - impact < FLASH &&
      (who === 'alien' ? event.type === 'wound' : event.type === 'hit' && event.digit === who),
  );
  if (!blow) return undefined;
  return who === 'alien' ? 'red' : 'white';
}

/** The cells that something is happening to right now, for a look that has no sprites to flash. */
export function struckCells({
  cue: { event, impact },
  position,
  time,
  progress,
}: Moment): readonly Cell[] {
  if (time < impact || progress === 1) return [];
  if (event.type === 'wound') return [position.alien.cell];
  if (event.type === 'effect') return event.cells ?? [];
  return ['power', 'hit', 'defeat', 'bump', 'uncover'].includes(event.type) && 'cell' in event
    ? [event.cell]
    : [];
}

/** What the Alien is about to take. It is used up already, but stays in sight until the Alien is on it. */
export function objectUnderAlien({ cue: { event } }: Moment, cell: Cell): BoardObject | undefined {
  return event.type === 'slide' && sameCell(event.to, cell) ? event.object : undefined;
}

/** How far an object has grown, from 0 to 1. */
export function growthOf({ cue: { event }, progress }: Moment, cell: Cell): number {
  const isNew =
    event.type === 'refill'
      ? includesCell(event.cells, cell)
      : event.type === 'uncover' && sameCell(event.cell, cell);
  return isNew ? progress : 1;
}

/** The Alien's attack, counting up to what it has gained. */
export function shownAttack({ recent, time, position }: Moment): number {
  const toCome = recent.map(({ event, start }) =>
    event.type === 'gain' && event.stat === 'attack'
      ? event.amount * Math.max(0, 1 - (time - start) / COUNT_UP)
      : 0,
  );
  return Math.max(
    0,
    Math.round(toCome.reduce((attack, amount) => attack - amount, position.alien.attack)),
  );
}

/** How long ago the last event ended, if the board is decided; else negative. */
export function finaleAge({ timeline, time }: Moment): number {
  return timeline.outcome ? time - (timeline.cues.at(-1)?.end ?? 0) : -1;
}

function towards(from: Cell, to: Cell, share: number): Cell {
  return { row: between(from.row, to.row, share), column: between(from.column, to.column, share) };
}

function shaken(cell: Cell, age: number): Cell {
  return age < 0 || age > FLASH * 1.5
    ? cell
    : { ...cell, column: cell.column + (Math.floor(age / 50) % 2 === 0 ? 0.1 : -0.1) };
}
