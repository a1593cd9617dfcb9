import type { Modifier } from '../../content/modifiers/modifier.ts';
import { HIDEABLE } from '../../content/objects/classic.ts';
import { masteriesOf, UPGRADES } from '../../content/upgrades/index.ts';
import type { Supply } from '../../content/upgrades/upgrade.ts';
import type { Power, Trait } from '../../engine/definitions.ts';
import type { Alien } from '../../engine/position.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import {
  type Build,
  energyPerTurnOf,
  heldLevelOf,
  maxEnergyOf,
  maxLifeOf,
  rechargeOf,
} from './build.ts';
import { type Battle, BOSS } from './encounters.ts';
import { penaltiesAt } from './endless.ts';
import { growthOf, regrow, UNDER_ROCKS } from './growth.ts';
import { rankOf } from './ranks.ts';
import { actNumberOf, objectsMet } from './schedule.ts';
import { crossfire, ENERGY, FOLLOW_THROUGH, LEADERLESS, miasma, RECHARGE, ROUT } from './traits.ts';

/** How far a run has come, and with what: all that a battle's rules depend on. */
export interface BattleConditions extends Build {
  readonly seed: string;
  readonly rank: number;
  /** Every battle so far. The last is the one in play. */
  readonly path: readonly Battle[];
}

export function currentBattle({ path }: Pick<BattleConditions, 'path'>): Battle {
  return path.at(-1) as Battle;
}

/** The modifiers that the run began with, and the penalties that have come since. */
export function modifiersOf(conditions: BattleConditions): Modifier[] {
  return [...conditions.modifiers, ...penaltiesAt(conditions, conditions.path.length)];
}

/** What upgrades and modifiers add to every board. */
export function suppliesOf(conditions: BattleConditions): Supply[] {
  return [...conditions.upgrades, ...modifiersOf(conditions)].flatMap(({ supply }) => supply ?? []);
}

/** In the order in which they react. */
function traitsOf(conditions: BattleConditions, power: Power): Trait[] {
  const { planet, encounter } = currentBattle(conditions);
  const { traits, miasmaTurn } = rankOf(conditions.rank);
  const held = UPGRADES.flatMap((upgrade) => heldLevelOf(conditions, upgrade) ?? []);
  return [
    ENERGY,
    RECHARGE,
    crossfire(actNumberOf(conditions.path.length)),
    ...(encounter === BOSS ? [LEADERLESS, FOLLOW_THROUGH] : []),
    encounter.objective,
    power,
    planet.twist,
    ...held,
    ...masteriesOf(held),
    ...modifiersOf(conditions),
    ...traits,
    ROUT,
    miasma(miasmaTurn),
  ];
}

/** The Alien's limits at the start of a battle, which follow from the run so far. */
export function alienLimitsOf(
  conditions: BattleConditions,
): Pick<Alien, 'startLife' | 'maxLife' | 'energy' | 'recharge'> {
  const maxLife = maxLifeOf(conditions);
  const recharge = rankOf(conditions.rank).startsDrained ? rechargeOf(conditions) : 0;
  return { startLife: maxLife, maxLife, energy: energyPerTurnOf(conditions), recharge };
}

export function rulesOf(conditions: BattleConditions): Rules {
  const [energyPerTurn, maxEnergy] = [energyPerTurnOf(conditions), maxEnergyOf(conditions)];
  const power = { ...conditions.alienKind.power, recharge: rechargeOf(conditions) };
  return makeRules({
    growth: growthOf(objectsMet(conditions.path), suppliesOf(conditions)),
    objective: currentBattle(conditions).encounter.objective,
    underRocks: UNDER_ROCKS,
    hideable: HIDEABLE,
    power,
    traits: traitsOf(conditions, power),
    zombiesAct: true,
    hasDeterministicReply: true,
    tiesGoAgainstPlayer: false,
    afterRound(turn) {
      const { alien } = turn.position;
      alien.shield = 0;
      alien.energy = Math.min(maxEnergy, alien.energy + energyPerTurn);
      // Things grow back only now: a new rock or bomb would change what the zombies announced.
      regrow(turn);
    },
  });
}
