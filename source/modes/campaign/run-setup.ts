import { ALIEN_KINDS } from '../../content/aliens.ts';
import { byId } from '../../content/index.ts';
import { MODIFIERS, sortedModifiers } from '../../content/modifiers/index.ts';
import { FUEL_NEEDED } from '../../content/objectives.ts';
import { FUEL } from '../../content/objects/terrain.ts';
import { PLANETS } from '../../content/planets.ts';
import { atLevel, UPGRADES } from '../../content/upgrades/index.ts';
import type { Upgrade } from '../../content/upgrades/upgrade.ts';
import { SHAMBLER } from '../../content/zombies/kinds.ts';
import { type ArmedPower, outcomeOf } from '../../engine/position.ts';
import { allowsAim, isPowerReady } from '../../engine/power.ts';
import { type BaseSetup, baseMatchFrom, unplayable } from '../setup.ts';
import type { BattleResult } from './battle-results.ts';
import { type Battle, BOSS, ENCOUNTERS, FIGHT } from './encounters.ts';
import type { Rival } from './rival.ts';
import { alienLimitsOf, currentBattle, rulesOf } from './rules.ts';
import type { BestMove, Run } from './run.ts';
import { actOf, isBossBattle } from './schedule.ts';
import type { Merits } from './score.ts';

/** A battle, as the ids of its planet and its encounter. A missing id means the default. */
export interface BattleSetup {
  readonly planet?: string;
  readonly encounter?: string;
}

export interface UpgradeSetup {
  readonly id: string;
  readonly level: number;
}

/** A run as plain data. Content is named by id. */
export interface RunSetup extends BaseSetup {
  readonly mode: 'campaign';
  readonly alienKind: string;
  readonly rank: number;
  readonly path: readonly BattleSetup[];
  readonly upgrades: readonly UpgradeSetup[];
  readonly modifiers: readonly string[];
  readonly results: readonly BattleResult[];
  readonly dailyDate?: string;
  readonly rival?: Rival;
  readonly doors: readonly (BattleSetup & { readonly upgrade?: UpgradeSetup })[];
  readonly merits: Merits;
  readonly bestMove?: BestMove;
  /** If this is missing, the Alien has the energy of a fresh turn. */
  readonly energy?: number;
  /** What it has kept from its last move. */
  readonly attack?: number;
  readonly recharge?: number;
  readonly armed?: ArmedPower;
}

/** Throws an `UnplayableError`. */
export function runFrom(setup: RunSetup, seed: string): Run {
  const conditions = {
    alienKind: byId(ALIEN_KINDS, setup.alienKind),
    seed,
    rank: setup.rank,
    modifiers: sortedModifiers(setup.modifiers.map((id) => byId(MODIFIERS, id))),
    path: setup.path.map((battle, index) => battleFrom(battle, index + 1)),
    upgrades: setup.upgrades.map(upgradeFrom),
  };
  const limits = alienLimitsOf(conditions);
  // A file from when life had other limits keeps its own until the battle ends.
  const maxLife = Math.max(limits.maxLife, setup.alien.startLife ?? 0);
  const fuelLeft = setup.rows.flat().filter((id) => id === FUEL.id).length;
  const cargo = currentBattle(conditions).encounter.objects.includes(FUEL)
    ? FUEL_NEEDED - fuelLeft
    : 0;
  const base = baseMatchFrom(setup, seed, {
    rules: rulesOf(conditions),
    usualKind: SHAMBLER,
    alien: {
      ...limits,
      startLife: maxLife,
      maxLife,
      cargo,
      energy: setup.energy ?? limits.energy,
      attack: setup.attack ?? 0,
      recharge: setup.recharge ?? 0,
    },
  });
  const { armed } = setup;
  const position = { ...base.game.position, armed };
  if (armed && !(isPowerReady(position) && allowsAim(position, armed)))
    unplayable('power', `${conditions.alienKind.power.name} cannot be used there now.`);
  if (setup.doors.length > 0 && !outcomeOf(base.game.position)) {
    unplayable('board', 'there are doors, but this is not a won battle.');
  }
  const doors = setup.doors.map((door) => ({
    ...battleFrom(door, setup.path.length + 1),
    upgrade: door.upgrade && upgradeFrom(door.upgrade),
  }));
  const { bestMove, merits, results, dailyDate, rival } = setup;
  const game = { ...base.game, position };
  return {
    ...base,
    ...conditions,
    game,
    doors,
    bestMove,
    merits,
    results,
    dailyDate,
    rival,
    mode: 'campaign',
  };
}

function upgradeFrom({ id, level }: UpgradeSetup): Upgrade {
  return atLevel(byId(UPGRADES, id), level);
}

function battleFrom({ planet, encounter }: BattleSetup, battle: number): Battle {
  const usual = isBossBattle(battle) ? BOSS : FIGHT;
  return {
    planet: planet ? byId(PLANETS, planet) : actOf(battle).planets[0],
    encounter: encounter ? byId(ENCOUNTERS, encounter) : usual,
  };
}
