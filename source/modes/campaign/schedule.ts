// When each planet, zombie and object comes in a run. Battles are counted from 1 through the run.

import {
  BOMB,
  CRYSTAL,
  DOUBLER,
  FROST,
  MIRRORS,
  PORTAL,
  SHIELD,
} from '../../content/objects/special.ts';
import { PLANETS, type Planet } from '../../content/planets.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import {
  BLOATER,
  BROODMOTHER,
  COLOSSUS,
  HUNTER,
  NECROMANCER,
  OVERMIND,
  SHAMBLER,
  SPITTER,
  TWISTER,
  WARDEN,
} from '../../content/zombies/kinds.ts';
import type { BoardObject } from '../../engine/definitions.ts';

export const BATTLES_PER_PLANET = 4;
export const BATTLES = PLANETS.length * BATTLES_PER_PLANET;

/** The battle in which each kind first appears: one new zombie a battle at most. */
const ZOMBIE_DEBUTS: readonly (readonly [AnnouncingKind, number])[] = [
  [SHAMBLER, 1],
  [SPITTER, 2],
  [BLOATER, 3],
  [BROODMOTHER, 4],
  [HUNTER, 5],
  [WARDEN, 6],
  [TWISTER, 7],
  [COLOSSUS, 8],
  [NECROMANCER, 10],
  [OVERMIND, 12],
];

/** When a special object first appears, and how common it is from then on. */
export interface ObjectSchedule {
  readonly object: BoardObject;
  readonly debut: number;
  /** How many of it a battle starts with, when it has any. */
  readonly count: number;
  /** How often it grows on a trail, where each arrow has a weight of 12. */
  readonly weight: number;
}

const OBJECT_SCHEDULES: readonly ObjectSchedule[] = [
  { object: CRYSTAL, debut: 2, count: 2, weight: 2 },
  { object: BOMB, debut: 3, count: 2, weight: 2 },
  ...MIRRORS.map((object) => ({ object, debut: 6, count: 1, weight: 2 })),
  { object: FROST, debut: 7, count: 1, weight: 1 },
  { object: SHIELD, debut: 8, count: 1, weight: 2 },
  { object: PORTAL, debut: 9, count: 2, weight: 0 },
  { object: DOUBLER, debut: 11, count: 1, weight: 0 },
];

/** The kinds that first appear in the battles from `first` to `last`. */
export function kindsDebuting(first: number, last = first): AnnouncingKind[] {
  return ZOMBIE_DEBUTS.filter(([, debut]) => debut >= first && debut <= last).map(([kind]) => kind);
}

export function objectsDebuting(first: number, last = first): ObjectSchedule[] {
  return OBJECT_SCHEDULES.filter(({ debut }) => debut >= first && debut <= last);
}

export function planetOf(battle: number): Planet {
  return PLANETS[Math.floor((battle - 1) / BATTLES_PER_PLANET)] as Planet;
}

/** Which of its planet's battles it is, counted from 1. */
export function stageOf(battle: number): number {
  return ((battle - 1) % BATTLES_PER_PLANET) + 1;
}

export function isBossBattle(battle: number): boolean {
  return stageOf(battle) === BATTLES_PER_PLANET;
}
