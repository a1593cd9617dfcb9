import type { AlienKind } from '../../content/aliens.ts';
import { HIDEABLE, POD, ROCK } from '../../content/objects/classic.ts';
import { DOUBLER, PORTAL } from '../../content/objects/special.ts';
import { masteriesOf, UPGRADES } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { objectAt } from '../../engine/board.ts';
import { gain, wound } from '../../engine/combat.ts';
import type { BoardObject, Trait } from '../../engine/definitions.ts';
import { refill } from '../../engine/game.ts';
import { neighbor, OPPOSITE } from '../../engine/grid.ts';
import { arrowWeights, EMPTY, TRAIL } from '../../engine/objects.ts';
import { type Alien, isAlive, isVacant, zombieWithDigit } from '../../engine/position.ts';
import type { Weights } from '../../engine/random.ts';
import { makeRules, type Rules } from '../../engine/rules.ts';
import type { Turn } from '../../engine/turn.ts';
import { type Battle, BOSS } from './encounters.ts';
import { rankOf } from './ranks.ts';
import { objectsMet } from './schedule.ts';

/** How far a run has come, and with what: all that a battle's rules depend on. */
export interface BattleConditions {
  readonly alienKind: AlienKind;
  readonly rank: number;
  /** Every battle so far. The last is the one in play. */
  readonly path: readonly Battle[];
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

/** Rocks regrow at half their starting rate, or they would pile up and choke a long battle. */
const REGROWTH: Weights<BoardObject> = TERRAIN.map(([object, weight]) => [
  object,
  object === ROCK ? weight / 2 : weight,
]);

/** These never grow back. */
const ONE_OFFS = [PORTAL, DOUBLER];

/** Zombies ignore all of these, which keeps the forecast exact when a rock is uncovered. */
const UNDER_ROCKS: Weights<BoardObject> = [...arrowWeights(2), [POD, 3]];

export const ENERGY: Trait = {
  id: 'energy',
  name: 'Energy',
  description: `A switch costs 1, and you can hold ${MAX_ENERGY}. Earn 1 for a route with ${LONG_CHAIN} arrows, and 1 for each zombie defeated, unless it was summoned.`,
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

/** Wears down a harmless last zombie, so that it cannot drag out the battle. */
const ROUT: Trait = {
  id: 'rout',
  name: 'Rout',
  description:
    'The last zombie loses half of its full life in each turn that it spends alone without hurting you. A boss or a marked zombie does not.',
  on: {},
  afterRound(turn) {
    const { zombies, rules } = turn.position;
    const [last, other] = zombies.filter(isAlive);
    if (
      !last ||
      other ||
      zombies.length === 1 ||
      last.kind.isBoss ||
      last.digit === rules.objective.marked
    )
      return;
    if (
      turn.events.some(
        (event) => event.type === 'defeat' || (event.type === 'wound' && event.by === last.digit),
      )
    )
      return;
    const loss = Math.min(last.life, Math.ceil(last.startLife / 2));
    last.life -= loss;
    turn.emit({
      type: 'effect',
      digit: last.digit,
      text: isAlive(last) ? `loses heart, and ${loss} life with it` : 'loses heart, and flees',
      cells: [last.cell],
    });
  },
};

/** Ends a boss battle as soon as the boss falls. */
const LEADERLESS: Trait = {
  id: 'leaderless',
  name: 'Leaderless',
  description: 'When a boss falls, the other zombies flee.',
  on: {
    defeat(turn, { digit }) {
      if (!zombieWithDigit(turn.position, digit)?.kind.isBoss) return;
      for (const zombie of turn.position.zombies.filter(isAlive)) {
        zombie.life = 0;
        turn.emit({ type: 'effect', digit: zombie.digit, text: 'flees', cells: [zombie.cell] });
      }
    },
  },
};

export function currentBattle({ path }: Pick<BattleConditions, 'path'>): Battle {
  return path.at(-1) as Battle;
}

function traitsOf(conditions: BattleConditions): Trait[] {
  const { alienKind, rank, upgrades } = conditions;
  const { planet, encounter } = currentBattle(conditions);
  const { traits, miasmaTurn } = rankOf(rank);
  const held = UPGRADES.filter((upgrade) => upgrades.includes(upgrade));
  return [
    ENERGY,
    ...(encounter === BOSS ? [LEADERLESS] : []),
    encounter.objective,
    planet.twist,
    ...alienKind.traits,
    ...held,
    ...masteriesOf(held),
    ...traits,
    ROUT,
    miasma(miasmaTurn),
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

/** The Alien's limits at the start of a battle, which follow from the run so far. */
export function alienLimitsOf(
  conditions: BattleConditions,
): Pick<Alien, 'startLife' | 'maxLife' | 'energy'> {
  const maxLife = maxLifeOf(conditions);
  return { startLife: maxLife, maxLife, energy: energyPerTurnOf(conditions) };
}

export function rulesOf(conditions: BattleConditions): Rules {
  const energyPerTurn = energyPerTurnOf(conditions);
  const maxEnergy = conditions.upgrades.reduce(
    (sum, upgrade) => sum + (upgrade.maxEnergy ?? 0),
    MAX_ENERGY,
  );
  const supplied = conditions.upgrades.flatMap(
    ({ supply }) => supply?.objects.map((object) => [object, supply.weight] as const) ?? [],
  );
  const special = objectsMet(conditions.path).filter((object) => !ONE_OFFS.includes(object));
  return makeRules({
    growth: [...REGROWTH, ...special.map((object) => [object, 2] as const), ...supplied],
    objective: currentBattle(conditions).encounter.objective,
    underRocks: UNDER_ROCKS,
    hideable: HIDEABLE,
    traits: traitsOf(conditions),
    zombiesAct: true,
    hasDeterministicReply: true,
    tiesGoAgainstPlayer: false,
    afterRound(turn) {
      const { alien } = turn.position;
      alien.shield = 0;
      alien.energy = Math.min(maxEnergy, alien.energy + energyPerTurn);
      leaveFootprints(turn);
      // Trails grow back only now: a new rock or bomb would change what the zombies announced.
      refill(turn);
    },
  });
}

/** Makes objects grow where zombies have walked. They would otherwise strip the board bare. */
function leaveFootprints(turn: Turn): void {
  for (const event of turn.events) {
    if (event.type !== 'walk') continue;
    const cell = neighbor(event.to, OPPOSITE[event.direction]);
    if (objectAt(turn.position.board, cell) === EMPTY && isVacant(turn.position, cell))
      turn.put(cell, TRAIL);
  }
}
