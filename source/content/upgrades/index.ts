import type { Trait } from '../../engine/definitions.ts';
import { ENERGIES } from './energy.ts';
import { GUARD } from './guard.ts';
import { IMPACT } from './impact.ts';
import { PODS } from './pods.ts';
import { TRAILS } from './trail.ts';
import type { Family, Upgrade } from './upgrade.ts';
import { WALLS } from './walls.ts';

export const FAMILIES: readonly Family[] = [PODS, TRAILS, WALLS, IMPACT, ENERGIES, GUARD];

/** Also the order in which they react, whatever the order in which they were gained. */
export const UPGRADES: readonly Upgrade[] = FAMILIES.flatMap(({ upgrades }) => upgrades);

/** So many of a family wake its mastery. */
export const MASTERY_FROM = 3;

/** From there on. It grows ever faster, so that commitment pays. */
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

/** A family's mastery for one who holds so many of it. */
export function masteryAt(family: Family, count: number): Trait | undefined {
  const level = MASTERY_LEVELS[count - MASTERY_FROM];
  return level
    ? { id: `${family.id}-mastery`, name: `${family.name} Mastery`, ...family.mastery(level) }
    : undefined;
}
