// The shape of a run. Battles are counted from 1 through all of it.
import { CINDER, DUNE, MIRE, MOSS, type Planet, RIME, VOID } from '../../content/planets.ts';
import type { AnnouncingKind } from '../../content/zombies/announcing.ts';
import type { BoardObject } from '../../engine/definitions.ts';
import type { Battle } from './encounters.ts';

/** A third of a run: the planets that it may be on, and how hard it is. */
export interface Act {
  readonly planets: readonly [Planet, Planet];
  /** How many zombies each of its battles has, the boss included. */
  readonly zombieCounts: readonly number[];
  /** Multipliers for the zombies: one of life for each battle, and one of attack for the act. */
  readonly lifeFactors: readonly number[];
  readonly attackFactor: number;
}

export const ACTS: readonly Act[] = [
  {
    planets: [MOSS, DUNE],
    zombieCounts: [2, 2, 3, 2],
    lifeFactors: [0.8, 0.8, 0.9, 0.9],
    attackFactor: 0.7,
  },
  {
    planets: [RIME, MIRE],
    zombieCounts: [3, 3, 4, 2],
    lifeFactors: [1.6, 1.8, 2.1, 2.1],
    attackFactor: 1,
  },
  {
    planets: [CINDER, VOID],
    zombieCounts: [4, 4, 4, 3],
    lifeFactors: [3.3, 4.2, 5, 5.2],
    attackFactor: 1.1,
  },
];

export const BATTLES_PER_PLANET = 4;
export const BATTLES = ACTS.length * BATTLES_PER_PLANET;

export function actOf(battle: number): Act {
  return ACTS[Math.floor((battle - 1) / BATTLES_PER_PLANET)] as Act;
}

/** The number of a battle on its planet, counted from 1. */
export function stageOf(battle: number): number {
  return ((battle - 1) % BATTLES_PER_PLANET) + 1;
}

export function isBossBattle(battle: number): boolean {
  return stageOf(battle) === BATTLES_PER_PLANET;
}

/** The zombie that the last battle of a path features. */
export function featuredKind(path: readonly Battle[]): AnnouncingKind {
  const { planet } = path.at(-1) as Battle;
  return planet.zombies[stageOf(path.length) - 1] ?? planet.boss;
}

export function featuredObjects(path: readonly Battle[]): readonly BoardObject[] {
  return path.at(-1)?.planet.objects[stageOf(path.length) - 1] ?? [];
}

/** Every kind that a path has featured, the latest last. A battle uses only these kinds. */
export function kindsMet(path: readonly Battle[]): AnnouncingKind[] {
  return [...new Set(path.map((_, index) => featuredKind(path.slice(0, index + 1))))];
}

export function objectsMet(path: readonly Battle[]): BoardObject[] {
  return [...new Set(path.flatMap((_, index) => featuredObjects(path.slice(0, index + 1))))];
}
