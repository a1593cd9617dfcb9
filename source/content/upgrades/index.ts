import type { Trait } from '../../engine/definitions.ts';
import { ENERGIES } from './energy.ts';
import { GUARD } from './guard.ts';
import { IMPACT } from './impact.ts';
import { PODS } from './pods.ts';
import { TRAILS } from './trail.ts';
import type { Family, Upgrade } from './upgrade.ts';
import { WALLS } from './walls.ts';

export const FAMILIES: readonly Family[] = [PODS, TRAILS, WALLS, IMPACT, ENERGIES, GUARD];

/** Upgrades react to events in this order, whichever the player gained first. */
export const UPGRADES: readonly Upgrade[] = FAMILIES.flatMap(({ upgrades }) => upgrades);

/** Holding this many upgrades of a family grants its mastery. */
export const MASTERY_FROM = 3;

/** The mastery's level for each count from `MASTERY_FROM` on. It rises steeply to reward focus. */
const MASTERY_LEVELS = [1, 2, 5, 10, 16, 24];

export function familyOf({ id }: Upgrade): Family {
  return FAMILIES.find(({ upgrades }) => upgrades.some((each) => each.id === id)) as Family;
}

export function countIn(family: Family, held: readonly Upgrade[]): number {
  return held.filter((upgrade) => family.upgrades.includes(upgrade)).length;
}

/** The masteries that a build has earned. */
export function masteriesOf(held: readonly Upgrade[]): Trait[] {
  return FAMILIES.flatMap((family) => masteryAt(family, countIn(family, held)) ?? []);
}

/** The mastery that `count` upgrades of a family grant, if any. */
export function masteryAt(family: Family, count: number): Trait | undefined {
  const level = MASTERY_LEVELS[count - MASTERY_FROM];
  return level
    ? { id: `${family.id}-mastery`, name: `${family.name} Mastery`, ...family.mastery(level) }
    : undefined;
}
