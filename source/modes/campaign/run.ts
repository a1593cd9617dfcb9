import { ALIEN_KINDS, type AlienKind } from '../../content/aliens.ts';
import { byId } from '../../content/index.ts';
import { HEALTH, HEALTH_LIFE } from '../../content/objects/classic.ts';
import { UPGRADES, type Upgrade } from '../../content/upgrades.ts';
import { SHAMBLER } from '../../content/zombies/kinds.ts';
import { findCells } from '../../engine/board.ts';
import type { Definition } from '../../engine/definitions.ts';
import { type Outcome, outcomeOf } from '../../engine/position.ts';
import { Random } from '../../engine/random.ts';
import { battleHint } from '../hint.ts';
import { type BaseMatch, type Mode, playMove } from '../match.ts';
import { type BaseSetup, baseMatchFrom } from '../setup.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { dealBattle } from './battle.ts';
import { rankOf } from './ranks.ts';
import { alienLimitsOf, type BattleConditions, ENERGY, maxLifeOf, rulesOf } from './rules.ts';
import {
  BATTLES,
  isBossBattle,
  kindsDebuting,
  objectsDebuting,
  planetOf,
  stageOf,
} from './schedule.ts';

/** A game of the campaign. Between battles, it is simply one whose `game` has been won. */
export interface Run extends BaseMatch, BattleConditions {
  readonly mode: 'campaign';
}

/** A run as plain data. Content is named by id. */
export interface RunSetup extends BaseSetup {
  readonly mode: 'campaign';
  readonly alienKind: string;
  readonly rank: number;
  readonly battle: number;
  readonly upgrades: readonly string[];
  /** Missing for the alien's income. */
  readonly energy?: number;
}

const OFFERED = 3;

export const CAMPAIGN: Mode<Run, RunSetup> = {
  move: playMove,
  hint: battleHint,
  advance(run, action) {
    if (runOutcome(run)) {
      return action.type === 'new-run'
        ? newRun(byId(ALIEN_KINDS, action.alien), action.rank, action.seed)
        : undefined;
    }
    if (action.type !== 'pick-upgrade') return undefined;
    const upgrade = upgradesOffered(run).find(({ id }) => id === action.upgrade);
    return upgrade && nextBattle(run, upgrade);
  },
  outcome: runOutcome,
  fromSetup(setup, seed) {
    const conditions = {
      alienKind: byId(ALIEN_KINDS, setup.alienKind),
      rank: setup.rank,
      battle: setup.battle,
      upgrades: setup.upgrades.map((id) => byId(UPGRADES, id)),
    };
    const limits = alienLimitsOf(conditions);
    const base = baseMatchFrom(setup, seed, {
      rules: rulesOf(conditions),
      usualKind: SHAMBLER,
      alien: { ...limits, energy: setup.energy ?? limits.energy },
    });
    return { ...base, ...conditions, mode: 'campaign' };
  },
};

export function newRun(
  alienKind: AlienKind,
  rank: number,
  seed: string,
  upgrades: readonly Upgrade[] = [],
): Run {
  const conditions = { alienKind, rank, battle: 1, upgrades };
  return {
    mode: 'campaign',
    seed,
    ...conditions,
    game: dealBattle(conditions, maxLifeOf(conditions), seed),
    tally: EMPTY_TALLY,
  };
}

/** How the whole run ended, if it has. */
export function runOutcome(run: Run): Outcome | undefined {
  const outcome = outcomeOf(run.game.position);
  return outcome === 'victory' && run.battle < BATTLES ? undefined : outcome;
}

export function upgradesOffered({ seed, battle, alienKind, upgrades }: Run): Upgrade[] {
  // By id, since an alien may start with an upgrade on better terms.
  const owned = [...alienKind.traits, ...upgrades].map(({ id }) => id);
  const unowned = UPGRADES.filter(({ id }) => !owned.includes(id));
  return Random.fromSeed(`${seed}/offer/${battle}`).sample(unowned, OFFERED);
}

/** Life after a won battle. Health left on the board is collected, so lingering for it never pays. */
export function lifeAfterBattle(run: Run): number {
  const { board, alien } = run.game.position;
  const leftOver = findCells(board, (object) => object === HEALTH).length * HEALTH_LIFE;
  const rest = isBossBattle(run.battle) ? rankOf(run.rank).healAfterBoss : 0;
  return Math.min(alien.maxLife, alien.life + leftOver + rest);
}

function nextBattle(run: Run, upgrade: Upgrade): Run {
  const next = { ...run, battle: run.battle + 1, upgrades: [...run.upgrades, upgrade] };
  return { ...next, game: dealBattle(next, lifeAfterBattle(run) + (upgrade.life ?? 0), run.seed) };
}

/** What the player meets for the first time in a battle. */
export function introducedIn(battle: number): Definition[] {
  return [
    ...kindsDebuting(battle),
    ...objectsDebuting(battle).map(({ object }) => object),
    ...(stageOf(battle) === 1 ? [planetOf(battle).twist] : []),
    ...(battle === 1 ? [ENERGY] : []),
  ];
}

export function battlesWon(run: Run): number {
  return run.battle - (outcomeOf(run.game.position) === 'victory' ? 0 : 1);
}

/** Depth counts most, then speed and life to spare. Each rank adds a quarter. */
export function scoreOf(run: Run): number {
  const finish = runOutcome(run) === 'victory' ? 1000 + run.game.position.alien.life * 5 : 0;
  const points = battlesWon(run) * 200 + finish - run.tally.moves * 10 - run.tally.hints * 25;
  return Math.max(0, Math.round(points * (1 + (run.rank - 1) / 4)));
}
