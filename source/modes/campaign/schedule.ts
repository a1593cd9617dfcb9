// The shape of a run. Battles are counted from 1 through all of it.
import { CINDER, DUNE, MIRE, MOSS, type Planet, RIME, VOID } from '../../content/planets.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import { SHAMBLER } from '../../content/zombies/kinds.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { Battle } from './encounters.ts';
import { luckFor } from './luck.ts';

/** A third of a run: the planets that it may be on, and how hard it is. */
export interface Act {
  readonly planets: readonly [Planet, Planet];
  /** How many zombies each of its battles has, the boss included. */
  readonly zombieCounts: readonly number[];
  /** Multipliers for the zombies: one of life for each battle, and one of attack for the act. A boss has its own life. */
  readonly lifeFactors: readonly number[];
  readonly attackFactor: number;
}

export const ACTS: readonly Act[] = [
  {
    planets: [MOSS, DUNE],
    zombieCounts: [2, 3, 3, 3],
    lifeFactors: [1.9, 3.6, 3.8, 2.4],
    attackFactor: 0.5,
  },
  {
    planets: [RIME, MIRE],
    zombieCounts: [4, 4, 4, 3],
    lifeFactors: [6.6, 6.6, 7, 4.8],
    attackFactor: 0.5,
  },
  {
    planets: [CINDER, VOID],
    zombieCounts: [5, 5, 5, 3],
    lifeFactors: [8.5, 8.5, 8.5, 4.5],
    attackFactor: 0.4,
  },
];

export const BATTLES_PER_PLANET = 4;
export const BATTLES = ACTS.length * BATTLES_PER_PLANET;

/** No build lives this long, so a file that says more is damaged. */
export const MAX_BATTLES = 9999;
/** What each planet after a won run adds to the zombies' attack factor, and the most that this becomes. */
const ENDLESS_ATTACK = { step: 0.08, most: 1.2 };

/** After a won run the planets come round again, with the last act's zombies and ever harder strikes. */
export function actOf(battle: number): Act {
  const index = actNumberOf(battle) - 1;
  const last = ACTS.at(-1) as Act;
  const attackFactor = last.attackFactor + (index + 1 - ACTS.length) * ENDLESS_ATTACK.step;
  return (
    ACTS[index] ?? {
      ...last,
      planets: (ACTS[index % ACTS.length] as Act).planets,
      attackFactor: Math.min(attackFactor, ENDLESS_ATTACK.most),
    }
  );
}

export function actNumberOf(battle: number): number {
  return Math.ceil(battle / BATTLES_PER_PLANET);
}

/** The number of a battle on its planet, counted from 1. */
export function stageOf(battle: number): number {
  return ((battle - 1) % BATTLES_PER_PLANET) + 1;
}

export function isBossBattle(battle: number): boolean {
  return stageOf(battle) === BATTLES_PER_PLANET;
}

/** The kind of zombie 1, which is often new to the run. */
export function featuredKind(planet: Planet, battle: number, seed: string): AnnouncingKind {
  if (isBossBattle(battle)) return planet.boss;
  const first = luckFor(seed, planet.id).between(1, planet.zombies.length);
  return planet.zombies[(first + stageOf(battle)) % planet.zombies.length] as AnnouncingKind;
}

export function featuredObjects(planet: Planet, battle: number): readonly BoardObject[] {
  return planet.objects[stageOf(battle) - 1] ?? [];
}

/** The Shambler, and every kind that a path has featured. A battle uses only these kinds. */
export function kindsMet(path: readonly Battle[], seed: string): AnnouncingKind[] {
  const featured = path.map(({ planet }, index) => featuredKind(planet, index + 1, seed));
  return [...new Set(path.length > 0 ? [SHAMBLER, ...featured] : [])];
}

export function objectsMet(path: readonly Battle[]): BoardObject[] {
  return [...new Set(path.flatMap(({ planet }, index) => featuredObjects(planet, index + 1)))];
}
