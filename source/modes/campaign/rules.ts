import { gain, wound } from '../../engine/combat.ts';
import { type Item, type Odds, type Rules, reactionsOf } from '../../engine/content.ts';
import { refill } from '../../engine/game.ts';
import { EMPTY, eachArrow, POD, ROCK } from '../../engine/items.ts';
import { zombieNumbered } from '../../engine/position.ts';
import { announce } from './foe.ts';
import type { Hero } from './heroes.ts';
import { NOVELTIES } from './objects.ts';
import type { Perk } from './perk.ts';
import { planetOf } from './planets.ts';
import { rankOf } from './ranks.ts';

/** How far a run has come, and with what: all that a battle's rules depend on. */
export interface Progress {
  readonly hero: Hero;
  readonly rank: number;
  readonly battle: number;
  readonly upgrades: readonly Perk[];
}

const MOST_ENERGY = 5;
const LONG_CHAIN = 7;
const MIASMA_STEP = 3;

/** Health never grows and no rock hides it, so there is nothing to farm. */
export const GROUND: Odds<Item> = [...eachArrow(12), [POD, 8], [ROCK, 8], [EMPTY, 32]];

/** Zombies ignore all of these, which keeps the forecast exact when a rock is uncovered. */
const UNDER_ROCKS: Odds<Item> = [...eachArrow(2), [POD, 3]];

export const ENERGY: Perk = {
  name: 'Energy',
  about: `Comes each turn, up to ${MOST_ENERGY}. A switch costs 1. A KO (unless summoned) or a chain of ${LONG_CHAIN} arrows earns 1.`,
  on: {
    defeat(turn, { digit }, self) {
      if (!turn.isOver && !zombieNumbered(turn.position, digit)?.isSummoned) {
        gain(turn, 'energy', 1, self);
      }
    },
    take(turn, { item }, self) {
      if (item.points && turn.arrowsTaken === LONG_CHAIN) gain(turn, 'energy', 1, self);
    },
  },
};

/** Makes every battle end, however it is played. */
export function miasma(firstTurn: number): Perk {
  return {
    name: 'Miasma',
    about: `From turn ${firstTurn} on, each move costs life: ${MIASMA_STEP}, then ${MIASMA_STEP * 2}, and so on.`,
    on: {
      stop(turn, _, self) {
        const turns = turn.position.turnNumber - firstTurn + 1;
        if (turns > 0) wound(turn, turns * MIASMA_STEP, self);
      },
    },
  };
}

export function perksOf({ hero, rank, battle, upgrades }: Progress): Perk[] {
  return [ENERGY, planetOf(battle).twist, ...hero.gifts, ...upgrades, miasma(rankOf(rank).miasma)];
}

export function incomeOf({ hero, upgrades }: Progress): number {
  return upgrades.reduce((sum, { income = 0 }) => sum + income, hero.income);
}

export function fullLifeOf({ hero, upgrades }: Progress): number {
  return upgrades.reduce((sum, { life = 0 }) => sum + life, hero.life);
}

export function rulesOf(progress: Progress): Rules {
  const perks = perksOf(progress);
  const income = incomeOf(progress);
  const novelties = NOVELTIES.filter(({ debut }) => debut <= progress.battle);
  return {
    growth: [...GROUND, ...novelties.map((item) => [item, item.weight] as const)],
    underRocks: UNDER_ROCKS,
    reactions: reactionsOf(perks),
    isForetold: true,
    afterMove(turn) {
      for (const perk of perks) perk.afterMove?.(turn, perk);
    },
    afterRound(turn) {
      const { alien } = turn.position;
      alien.shield = 0;
      alien.energy = Math.min(MOST_ENERGY, alien.energy + income);
      // Trails grow back only now: a new rock or bomb would change what the zombies announced.
      refill(turn);
      if (turn.secrets) announce(turn.position);
    },
  };
}
