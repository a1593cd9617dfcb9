// The upgrades that a run holds, and what they add up to.

import type { AlienKind } from '../../content/aliens.ts';
import { totalOf } from '../../content/modifiers/index.ts';
import type { Modifier } from '../../content/modifiers/modifier.ts';
import { countIn, familyOf, MASTERY_FROM } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';

/** A save from before there were slots may hold more upgrades. It keeps them, and a new one replaces one. */
export const SLOTS = 5;
export const MAX_ENERGY = 5;

/** An alien with its upgrades, in the order of their slots, and the modifiers that its run began with. */
export interface Build {
  readonly alienKind: AlienKind;
  readonly upgrades: readonly Upgrade[];
  readonly modifiers: readonly Modifier[];
}

type Bonus = 'life' | 'energyPerTurn' | 'maxEnergy' | 'recharge' | 'zombieAttack';

export function bonusOf({ upgrades }: Build, bonus: Bonus): number {
  return upgrades.reduce((sum, upgrade) => sum + (upgrade[bonus] ?? 0), 0);
}

export function slotsOf({ modifiers }: Build): number {
  return Math.min(SLOTS, ...modifiers.map(({ slots = SLOTS }) => slots));
}

export function maxLifeOf(build: Build): number {
  return build.alienKind.life + bonusOf(build, 'life');
}

export function energyPerTurnOf(build: Build): number {
  return Math.max(1, build.alienKind.energyPerTurn + bonusOf(build, 'energyPerTurn'));
}

export function maxEnergyOf(build: Build): number {
  return Math.max(energyPerTurnOf(build), MAX_ENERGY + bonusOf(build, 'maxEnergy'));
}

export function rechargeOf(build: Build): number {
  const change = bonusOf(build, 'recharge') + totalOf(build.modifiers, 'recharge');
  return Math.max(0, build.alienKind.power.recharge + change);
}

/** The level of an upgrade that a build holds, if it holds any. */
export function heldLevelOf({ upgrades }: Build, { id }: Upgrade): Upgrade | undefined {
  return upgrades.find((held) => held.id === id);
}

export function needsSlot(build: Build, upgrade: Upgrade): boolean {
  return build.upgrades.length >= slotsOf(build) && !heldLevelOf(build, upgrade);
}

/**
 * What a new upgrade replaces, unless the player names another. Upgrades that a mastery needs go last.
 * Of the rest, the lowest level goes first, then the smallest family, then the first slot. A rare
 * upgrade counts as level 3.
 */
export function replacedBy(build: Build, upgrade: Upgrade): Upgrade | undefined {
  if (!needsSlot(build, upgrade)) return undefined;
  const levelOf = ({ level, isRare }: Upgrade): number => (isRare ? 3 : level);
  const kinOf = (held: Upgrade): number => countIn(familyOf(held), [...build.upgrades, upgrade]);
  // Giving up one of the new upgrade's own family leaves its mastery as it was.
  const costsMastery = (held: Upgrade): number =>
    Number(familyOf(held) !== familyOf(upgrade) && kinOf(held) >= MASTERY_FROM);
  return build.upgrades.toSorted(
    (a, b) => costsMastery(a) - costsMastery(b) || levelOf(a) - levelOf(b) || kinOf(a) - kinOf(b),
  )[0];
}

/** An upgrade takes the slot of its lower level, or of the one that is dropped, or else a free one. */
export function withUpgrade<B extends Build>(
  build: B,
  upgrade: Upgrade,
  dropped = replacedBy(build, upgrade),
): B {
  const old = heldLevelOf(build, upgrade) ?? dropped;
  const upgrades = old
    ? build.upgrades.map((held) => (held === old ? upgrade : held))
    : [...build.upgrades, upgrade];
  return { ...build, upgrades };
}
