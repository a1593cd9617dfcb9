import type { BoardObject } from '../engine/definitions.ts';
import type { Direction } from '../engine/grid.ts';
import type { ZombieFigure } from './board/display-list.ts';

export const DIRECTION_MARKS: Readonly<Record<Direction, string>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
};

/** The arrows of a route, in the pixel look. */
export const CHIP_MARKS: Readonly<Record<Direction, string>> = {
  up: '▲',
  down: '▼',
  left: '◀',
  right: '▶',
};

export const SWITCHED_MARK = '•';
export const RAM_MARK = '×';
/** Where the power is armed, and where it could be. */
export const POWER_MARK = '◆';
export const TARGET_MARK = '◇';

/** A number in at most four characters: typed boards may hold huge ones. */
export function shortNumber(value: number, exactBelow = 10_000): string {
  if (value < exactBelow) return String(Math.floor(value));
  const units = ['', 'k', 'M', 'G', 'T', 'P'];
  const power = Math.min(Math.floor((String(Math.round(value)).length - 1) / 3), units.length - 1);
  return `${Math.floor(value / 1000 ** power)}${units[power]}`;
}

/** From these on, danger is drawn as medium and as heavy. What would be fatal is always heavy. */
export const DANGER_STEPS = [15, 30] as const;

/** 0 for light danger, 1 for medium and 2 for heavy. */
export function dangerLevel(threat: number, life: number): number {
  const level = DANGER_STEPS.findIndex((step) => threat < step);
  return level === -1 || threat >= life ? DANGER_STEPS.length : level;
}

/** For each level of danger. */
export const DANGER_MARKS = ['!', '!!', '!!!'] as const;

/** The letter beside a special arrow: G for gold, I for iron. */
export function variantMarkOf({ variant, name }: BoardObject): string | undefined {
  return variant && name.charAt(0);
}

/** A zombie's life, or its life after the planned move, in about `room` characters. */
export function lifeMarkOf({ life, lifeAfter }: ZombieFigure, room: number): string {
  const doubt = lifeAfter && lifeAfter.min < lifeAfter.max ? '?' : '';
  if (lifeAfter?.min === 0) return `KO${doubt}`;
  return shortNumber(lifeAfter?.min ?? life, 10 ** (room - doubt.length)) + doubt;
}
