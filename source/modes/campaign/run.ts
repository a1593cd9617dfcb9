import { findCells } from '../../engine/board.ts';
import { Chance } from '../../engine/chance.ts';
import type { Entry } from '../../engine/content.ts';
import { HEALTH, HEALTH_LIFE } from '../../engine/items.ts';
import { type Outcome, outcomeOf } from '../../engine/position.ts';
import type { BaseMatch } from '../match.ts';
import { NO_TALLY } from '../tally.ts';
import { setUpBattle } from './battle.ts';
import { FOES } from './foes.ts';
import type { Hero } from './heroes.ts';
import { NOVELTIES } from './objects.ts';
import type { Perk } from './perk.ts';
import { BATTLES, isBossBattle, planetOf, stageOf } from './planets.ts';
import { rankOf } from './ranks.ts';
import { ENERGY, fullLifeOf, type Progress } from './rules.ts';
import { UPGRADES } from './upgrades.ts';

/** Between battles, a run is simply one whose `game` has been won. */
export interface Run extends BaseMatch, Progress {
  readonly mode: 'campaign';
}

const OFFERED = 3;

export function newRun(
  hero: Hero,
  rank: number,
  seed: string,
  upgrades: readonly Perk[] = [],
): Run {
  const progress = { hero, rank, battle: 1, upgrades };
  return {
    mode: 'campaign',
    seed,
    ...progress,
    game: setUpBattle(progress, fullLifeOf(progress), seed),
    tally: NO_TALLY,
  };
}

/** How the whole run ended, if it has. */
export function runOutcome(run: Run): Outcome | undefined {
  const outcome = outcomeOf(run.game.position);
  return outcome === 'victory' && run.battle < BATTLES ? undefined : outcome;
}

export function offerOf({ seed, battle, hero, upgrades }: Run): Perk[] {
  // By name, since a gift may be an upgrade on better terms.
  const owned = [...hero.gifts, ...upgrades].map(({ name }) => name);
  const unowned = UPGRADES.filter(({ name }) => !owned.includes(name));
  return Chance.fromSeed(`${seed}/offer/${battle}`).sample(unowned, OFFERED);
}

/** Life after a won battle. Health left on the board is collected, so lingering for it never pays. */
export function lifeAfterBattle(run: Run): number {
  const { board, alien } = run.game.position;
  const leftOver = findCells(board, (item) => item === HEALTH).length * HEALTH_LIFE;
  const rest = isBossBattle(run.battle) ? rankOf(run.rank).rest : 0;
  return Math.min(alien.mostLife, alien.life + leftOver + rest);
}

export function nextBattle(run: Run, upgrade: Perk): Run {
  const next = { ...run, battle: run.battle + 1, upgrades: [...run.upgrades, upgrade] };
  return { ...next, game: setUpBattle(next, lifeAfterBattle(run) + (upgrade.life ?? 0), run.seed) };
}

/** What the player meets for the first time in a battle. */
export function newIn(battle: number): Entry[] {
  return [
    ...[...FOES, ...NOVELTIES].filter(({ debut }) => debut === battle),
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
