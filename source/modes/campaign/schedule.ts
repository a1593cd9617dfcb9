// The shape of a run. Battles are counted from 1 through all of it.
import { CINDER, DUNE, MIRE, MOSS, type Planet, RIME, VOID } from '../../content/planets.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import { SHAMBLER } from '../../content/zombies/kinds.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import { Random } from '../../engine/random.ts';
import type { Battle } from './encounters.ts';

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

export function actOf(battle: number): Act {
  return ACTS[actNumberOf(battle) - 1] as Act;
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

/** The zombie that the last battle of a path features. */
export function featuredKind(path: readonly Battle[], seed: string): AnnouncingKind {
  const { planet } = path.at(-1) as Battle;
  if (isBossBattle(path.length)) return planet.boss;
  const first = Random.fromSeed(`${seed}/${planet.id}`).between(1, planet.zombies.length);
  return planet.zombies[(first + stageOf(path.length)) % planet.zombies.length] as AnnouncingKind;
}

export function featuredObjects(path: readonly Battle[]): readonly BoardObject[] {
  return path.at(-1)?.planet.objects[stageOf(path.length) - 1] ?? [];
}

/** The Shambler, and every kind that a path has featured. A battle uses only these kinds. */
export function kindsMet(path: readonly Battle[], seed: string): AnnouncingKind[] {
  const featured = path.map((_, index) => featuredKind(path.slice(0, index + 1), seed));
  return [...new Set(path.length > 0 ? [SHAMBLER, ...featured] : [])];
}

export function objectsMet(path: readonly Battle[]): BoardObject[] {
  return [...new Set(path.flatMap((_, index) => featuredObjects(path.slice(0, index + 1))))];
}
