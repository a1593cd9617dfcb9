import { idsOf } from '../../content/index.ts';
import { countIn, familyOf, UPGRADES } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { Random } from '../../engine/random.ts';
import { type Battle, BOSS, ELITE, FIGHT, MISSIONS } from './encounters.ts';
import { type BattleConditions, currentBattle } from './rules.ts';
import { actOf, isBossBattle, stageOf } from './schedule.ts';

/** A choice between two battles: a reward, and the battle that it leads to. */
export interface Door extends Battle {
  /** Missing when none is left to gain. The door then heals, as a rest does. */
  readonly upgrade: Upgrade | undefined;
}

/** An upgrade's weight in the draw starts at 2, and rises by this for each held of its family. */
const LEANING = 2;

/** The first door is never an elite or a mission. After a boss, the first two differ in planet. */
export function drawDoors({ alienKind, path, upgrades }: BattleConditions, seed: string): Door[] {
  const next = path.length + 1;
  const random = Random.fromSeed(`${seed}/doors/${next}`);
  const { planet } = currentBattle({ path });
  const isNewPlanet = stageOf(next) === 1;
  const planets = isNewPlanet
    ? [...random.sample(actOf(next).planets, 2), random.pick(actOf(next).planets)]
    : [planet, planet, planet];
  const usual = isBossBattle(next) ? [BOSS, BOSS, BOSS] : [FIGHT, ELITE, random.pick(MISSIONS)];
  const encounters = isNewPlanet ? [FIGHT, FIGHT, ELITE] : usual;

  const owned = idsOf([...alienKind.traits, ...upgrades]);
  const open = UPGRADES.filter(
    ({ id, requires }) => !owned.includes(id) && (!requires || owned.includes(requires)),
  );
  return encounters.map((encounter, index) => {
    const suited = open.filter(({ isRare = false }) => isRare === (encounter === ELITE));
    const pool = suited.length > 0 ? suited : open;
    const weights = pool.map(
      (each) => [each, 2 + LEANING * countIn(familyOf(each), upgrades)] as const,
    );
    const upgrade = pool.length > 0 ? random.weighted(weights) : undefined;
    if (upgrade) open.splice(open.indexOf(upgrade), 1);
    return { planet: planets[index] ?? planet, encounter, upgrade };
  });
}
