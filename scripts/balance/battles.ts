// Tables that look inside the planner's runs.

import { ZIB } from '../../source/content/aliens.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { outcomeOf, type Position } from '../../source/engine/position.ts';
import { withPlan } from '../../source/engine/switches.ts';
import { heldLevelOf } from '../../source/modes/campaign/build.ts';
import { BOSS, ELITE, FIGHT, MISSIONS } from '../../source/modes/campaign/encounters.ts';
import { currentBattle } from '../../source/modes/campaign/rules.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { ACTS, actNumberOf } from '../../source/modes/campaign/schedule.ts';
import { ratePlans } from '../../source/solver/best-plan.ts';
import { type Bot, PLANNER_WORK } from '../../source/solver/bots.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { totalsOf } from '../../source/solver/totals.ts';
import { hintBot, playRun } from '../bot-play.ts';
import { mean, median, percent, percentile, printHeader, printRow } from '../statistics.ts';
import { keysFor } from '../steering-keys.ts';
import { isWon, MIDDLE_RANK, PLANNER, playRow } from './rows.ts';

/** The mean life lost and turns taken in each kind of battle. */
export function battles(): void {
  const played: { act: number; id: string; wounds: number; turns: number }[] = [];
  let [wounds, turns] = [0, 0];
  playRow({ label: 'Battles', rank: 1 }, (run, steps) => {
    wounds += totalsOf({ events: steps.map(({ event }) => event) }).wounds;
    turns += 1;
    if (!outcomeOf(run.game.position)) return;
    const { encounter, planet } = currentBattle(run);
    const id = encounter === BOSS ? planet.boss.id : encounter.id;
    played.push({ act: actNumberOf(run.path.length), id, wounds, turns });
    [wounds, turns] = [0, 0];
  });
  const encounters = [FIGHT, ...MISSIONS, ELITE];
  printHeader('Life lost, turns', ...encounters.map(({ name }) => name), 'Bosses');
  for (const [index, { planets }] of ACTS.entries()) {
    const textOf = ({ id }: { id: string }): string => {
      const some = played.filter((each) => each.act === index + 1 && each.id === id);
      return `${mean(some.map((each) => each.wounds)).toFixed(0)}, ${mean(some.map((each) => each.turns)).toFixed(1)}`;
    };
    const bosses = planets.map(({ boss }) => `${boss.name} ${textOf(boss)}`).join('; ');
    printRow(`Act ${index + 1}`, ...encounters.map(textOf), bosses);
  }
}

/**
 * Whether playing safe gives up much damage: every plan within 2 life of the safest deals less than
 * three quarters of what the best does. Gives nothing if some plan wins.
 */
function isDilemma(position: Position): boolean | undefined {
  const { rated } = ratePlans(position, { switches: Infinity, work: PLANNER_WORK });
  if (rated.some(({ isSureWin }) => isSureWin)) return undefined;
  const results = rated.map(({ plan }) => {
    const { damage, wounds, healing } = forecast(withPlan(position, plan), plan.direction);
    return { damage: damage.min, loss: wounds.max - healing.min };
  });
  const safest = Math.min(...results.map(({ loss }) => loss));
  const most = (some: typeof results): number => Math.max(...some.map(({ damage }) => damage));
  return most(results.filter(({ loss }) => loss <= safest + 2)) < 0.75 * most(results);
}

export function dilemmas(): void {
  const turns: boolean[] = [];
  const bot: Bot = (position) => {
    turns.push(...[isDilemma(position) ?? []].flat());
    return PLANNER(position);
  };
  playRow({ label: 'Dilemmas', rank: 1, bot });
  printHeader('Turns with no winning plan, at rank 1', 'Dilemmas');
  printRow(turns.length, percent(turns));
}

export function builds(): void {
  const won = playRow({ label: 'Builds', rank: MIDDLE_RANK }).filter(isWon);
  const holders = UPGRADES.map((upgrade) => ({
    name: upgrade.name,
    holds: won.map((run) => heldLevelOf(run, upgrade) !== undefined),
  })).sort((a, b) => b.holds.filter(Boolean).length - a.holds.filter(Boolean).length);
  printHeader(`Commonest in ${won.length} winning builds at rank ${MIDDLE_RANK}`, 'Held by');
  for (const { name, holds } of holders.slice(0, 5)) printRow(name, percent(holds));
}

/** Counts the keys that it takes to enter the hints' plans, over whole runs. */
export function keys(): void {
  const counts: number[] = [];
  const countingBot: Bot = (position) => {
    const plan = hintBot(position);
    counts.push(keysFor(position, plan).length);
    return plan;
  };
  for (let run = 0; counts.length < 200; run++) playRun(newRun(ZIB, 1, `keys-${run}`), countingBot);
  printHeader('Campaign turns', 'Median keys', '95th percentile');
  printRow(200, median(counts.slice(0, 200)), percentile(counts.slice(0, 200), 0.95));
}
