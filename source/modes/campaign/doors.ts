import { totalOf } from '../../content/modifiers/index.ts';
import { atLevel, countIn, FAMILIES, familyOf, UPGRADES } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import {
  type Build,
  energyPerTurnOf,
  heldLevelOf,
  needsSlot,
  rechargeOf,
  slotsOf,
  withUpgrade,
} from './build.ts';
import { type Battle, BOSS, ELITE, FIGHT, MISSIONS } from './encounters.ts';
import { luckFor } from './luck.ts';
import { type BattleConditions, currentBattle } from './rules.ts';
import { actNumberOf, actOf, BATTLES, isBossBattle, stageOf } from './schedule.ts';

/** A choice between two battles: a reward, and the battle that it leads to. */
export interface Door extends Battle {
  /** At the level that it would have. A door without one heals, as a rest does. */
  readonly upgrade: Upgrade | undefined;
}

/** A new upgrade's weight in the draw starts at 2, and rises by this for each held of its family. */
const LEANING = 3;
/** No door offers a price that would leave a turn with less energy. */
const LEAST_ENERGY = 2;

/**
 * The first door never leads to an elite or a mission. Once two upgrades are held, it offers the next
 * level of one. An elite's door offers a rare upgrade. After a boss, the first two doors lead to different planets.
 */
export function drawDoors(conditions: BattleConditions): Door[] {
  const { path, upgrades, seed } = conditions;
  const next = path.length + 1;
  const random = luckFor(seed, `doors/${next}`);
  const { planet } = currentBattle({ path });
  const isNewPlanet = stageOf(next) === 1;
  const planets = isNewPlanet
    ? [...random.sample(actOf(next).planets, 2), random.pick(actOf(next).planets)]
    : [planet, planet, planet];
  const usual = isBossBattle(next) ? [BOSS, BOSS, BOSS] : [FIGHT, ELITE, random.pick(MISSIONS)];
  const encounters = isNewPlanet ? [FIGHT, FIGHT, ELITE] : usual;

  const open = offersFor(conditions, next);
  const isRaise = (offer: Upgrade): boolean => heldLevelOf(conditions, offer) !== undefined;
  const raises = upgrades.length >= slotsOf(conditions) ? 2 : Number(upgrades.length >= 2);
  let common = 0;
  return encounters.map((encounter, index) => {
    const isRare = encounter === ELITE;
    const wantsRaise = !isRare && common++ < (isBossBattle(next) ? raises : Math.min(raises, 1));
    const ofKind = open.filter((offer) => offer.isRare === isRare);
    const suited = ofKind.filter((offer) => isRaise(offer) === wantsRaise);
    const weights = (suited.length > 0 ? suited : ofKind).map(
      (each) => [each, 2 + LEANING * countIn(familyOf(each), upgrades)] as const,
    );
    const upgrade = weights.length > 0 ? random.weighted(weights) : undefined;
    if (upgrade) open.splice(open.indexOf(upgrade), 1);
    return { planet: planets[index] ?? planet, encounter, upgrade };
  });
}

/**
 * The next level of each upgrade that is held, and all the others. With the slots full, a new one
 * comes at the level of the act, so that it can be worth the one that it replaces.
 */
export function offersFor(build: Build, battle: number): Upgrade[] {
  return UPGRADES.flatMap((upgrade) => {
    const held = heldLevelOf(build, upgrade);
    if (held) return held.levels[held.level] ?? [];
    return atLevel(upgrade, needsSlot(build, upgrade) ? actNumberOf(battle) : 1);
  }).filter((offer) => isOfUse(offer, build, battle));
}

/** A new build with the upgrades that its modifiers give it. */
export function withGifts(start: Build, seed: string): Build {
  const random = luckFor(seed, 'gifts');
  const family = random.pick(FAMILIES);
  let build = start;
  for (let left = totalOf(start.modifiers, 'gifts'); left > 0; left--) {
    const fresh = offersFor(build, 1).filter(
      (offer) => familyOf(offer) === family && !offer.isRare && offer.level === 1,
    );
    if (fresh.length > 0) build = withUpgrade(build, random.pick(fresh));
  }
  return build;
}

export function clash(one: Upgrade, other: Upgrade): boolean {
  return Boolean(one.clashesWith?.includes(other.id) || other.clashesWith?.includes(one.id));
}

function isOfUse(offer: Upgrade, build: Build, battle: number): boolean {
  const after = withUpgrade(build, offer);
  return (
    // The player may drop any upgrade for it, so one that clashes counts even if it is next to go.
    !build.upgrades.some((held) => clash(held, offer)) &&
    !(offer.needsBattlesToCome && battle === BATTLES) &&
    (!offer.recharge || rechargeOf(after) < rechargeOf(build)) &&
    (!offer.energyPerTurn || energyPerTurnOf(after) >= LEAST_ENERGY)
  );
}
