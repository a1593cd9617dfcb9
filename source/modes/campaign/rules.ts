import type { AlienKind } from '../../content/aliens.ts';
import { HIDEABLE, POD, ROCK } from '../../content/objects/classic.ts';
import type { Upgrade } from '../../content/upgrades.ts';
import { gain, wound } from '../../engine/combat.ts';
import type { BoardObject, Trait } from '../../engine/definitions.ts';
import { refill } from '../../engine/game.ts';
import { arrowWeights, EMPTY } from '../../engine/objects.ts';
import { type Alien, zombieWithDigit } from '../../engine/position.ts';
import type { Weights } from '../../engine/random.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import { rankOf } from './ranks.ts';
import { objectsDebuting, planetOf } from './schedule.ts';

/** How far a run has come, and with what: all that a battle's rules depend on. */
export interface BattleConditions {
  readonly alienKind: AlienKind;
  readonly rank: number;
  readonly battle: number;
  readonly upgrades: readonly Upgrade[];
}

const MAX_ENERGY = 5;
const LONG_CHAIN = 7;
const MIASMA_STEP = 3;

/** Health never grows and no rock hides it, so there is nothing to farm. */
export const TERRAIN: Weights<BoardObject> = [
  ...arrowWeights(12),
  [POD, 8],
  [ROCK, 8],
  [EMPTY, 32],
];

/** Zombies ignore all of these, which keeps the forecast exact when a rock is uncovered. */
const UNDER_ROCKS: Weights<BoardObject> = [...arrowWeights(2), [POD, 3]];

export const ENERGY: Trait = {
  id: 'energy',
  name: 'Energy',
  description: `Comes each turn, up to ${MAX_ENERGY}. A switch costs 1. A KO (unless summoned) or a chain of ${LONG_CHAIN} arrows earns 1.`,
  on: {
    defeat(turn, { digit }, self) {
      if (!turn.isOver && !zombieWithDigit(turn.position, digit)?.isSummoned) {
        gain(turn, 'energy', 1, self);
      }
    },
    take(turn, { object }, self) {
      if (object.points && turn.arrowsTaken === LONG_CHAIN) gain(turn, 'energy', 1, self);
    },
  },
};

/** Makes every battle end, however it is played. */
export function miasma(firstTurn: number): Trait {
  return {
    id: 'miasma',
    name: 'Miasma',
    description: `From turn ${firstTurn} on, each move costs life: ${MIASMA_STEP}, then ${MIASMA_STEP * 2}, and so on.`,
    on: {
      stop(turn, _, self) {
        const turns = turn.position.turnNumber - firstTurn + 1;
        if (turns > 0) wound(turn, turns * MIASMA_STEP, self);
      },
    },
  };
}

function traitsOf({ alienKind, rank, battle, upgrades }: BattleConditions): Trait[] {
  return [
    ENERGY,
    planetOf(battle).twist,
    ...alienKind.traits,
    ...upgrades,
    miasma(rankOf(rank).miasmaTurn),
  ];
}

export function energyPerTurnOf({ alienKind, upgrades }: BattleConditions): number {
  return upgrades.reduce(
    (sum, { energyPerTurn = 0 }) => sum + energyPerTurn,
    alienKind.energyPerTurn,
  );
}

export function maxLifeOf({ alienKind, upgrades }: BattleConditions): number {
  return upgrades.reduce((sum, { life = 0 }) => sum + life, alienKind.life);
}

/** What a run sets of the Alien as a battle begins. */
export function alienLimitsOf(
  conditions: BattleConditions,
): Pick<Alien, 'startLife' | 'maxLife' | 'energy'> {
  const maxLife = maxLifeOf(conditions);
  return { startLife: maxLife, maxLife, energy: energyPerTurnOf(conditions) };
}

export function rulesOf(conditions: BattleConditions): Rules {
  const energyPerTurn = energyPerTurnOf(conditions);
  const special = objectsDebuting(1, conditions.battle);
  return makeRules({
    growth: [...TERRAIN, ...special.map(({ object, weight }) => [object, weight] as const)],
    underRocks: UNDER_ROCKS,
    hideable: HIDEABLE,
    traits: traitsOf(conditions),
    zombiesAct: true,
    hasDeterministicReply: true,
    tiesGoAgainstPlayer: false,
    afterRound(turn) {
      const { alien } = turn.position;
      alien.shield = 0;
      alien.energy = Math.min(MAX_ENERGY, alien.energy + energyPerTurn);
      // Trails grow back only now: a new rock or bomb would change what the zombies announced.
      refill(turn);
    },
  });
}
