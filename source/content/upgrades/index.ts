import type { Trait } from '../../engine/definitions.ts';
import { ENERGIES } from './energy.ts';
import { GUARD } from './guard.ts';
import { IMPACT } from './impact.ts';
import { PODS } from './pods.ts';
import { TRAILS } from './trail.ts';
import type { Family, Upgrade } from './upgrade.ts';
import { WALLS } from './walls.ts';

export const FAMILIES: readonly Family[] = [PODS, TRAILS, WALLS, IMPACT, ENERGIES, GUARD];

/** Each at its first level. Upgrades react to events in this order, whichever the player gained first. */
export const UPGRADES: readonly Upgrade[] = FAMILIES.flatMap(({ upgrades }) => upgrades);

/** Holding this many upgrades of a family grants its mastery. Each one more adds a level. */
export const MASTERY_FROM = 3;
const MASTERY_LEVELS = 3;

export function familyOf({ id }: Upgrade): Family {
  return FAMILIES.find(({ upgrades }) => upgrades.some((each) => each.id === id)) as Family;
}

export function countIn(family: Family, held: readonly Upgrade[]): number {
  return held.filter((upgrade) => familyOf(upgrade) === family).length;
}

/** An upgrade at another level, or at its highest if it has fewer. */
export function atLevel({ levels }: Upgrade, level: number): Upgrade {
  return levels[Math.min(level, levels.length) - 1] as Upgrade;
}

/** The masteries that a build has earned. */
export function masteriesOf(held: readonly Upgrade[]): Trait[] {
  return FAMILIES.flatMap((family) => masteryAt(family, countIn(family, held)) ?? []);
}

/** The mastery that `count` upgrades of a family grant, if any. */
export function masteryAt(family: Family, count: number): Trait | undefined {
  const level = Math.min(count - MASTERY_FROM + 1, MASTERY_LEVELS);
  return level > 0
    ? { id: `${family.id}-mastery`, name: `${family.name} Mastery`, ...family.mastery(level) }
    : undefined;
}
