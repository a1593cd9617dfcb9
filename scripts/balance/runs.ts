// Tables with a row for each way of playing whole runs.

import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { FAMILIES, UPGRADES } from '../../source/content/upgrades/index.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { type Bot, learnerBot } from '../../source/solver/bots.ts';
import { byFamily, type DoorPolicy, elites } from '../bot-play.ts';
import { MIDDLE_RANK, PLANNER, printRuns, type Row } from './rows.ts';
import { twoTurnBot } from './two-turn-bot.ts';

function eachAlien(row: Omit<Row, 'label'>): Row[] {
  return ALIEN_KINDS.map((alienKind) => ({ ...row, label: alienKind.name, alienKind }));
}

export function learners(): void {
  printRuns('Learner at rank 1', eachAlien({ rank: 1, bot: learnerBot }));
}

export function ranks(): void {
  printRuns(
    'Planner at rank',
    RANKS.map((_, index) => ({ label: String(index + 1), rank: index + 1 })),
  );
}

export function aliens(): void {
  printRuns('Planner at the top rank', eachAlien({ rank: RANKS.length }));
}

export function powers(): void {
  const withoutPower: Bot = (position) =>
    PLANNER({ ...position, rules: { ...position.rules, power: undefined } });
  const without = eachAlien({ rank: MIDDLE_RANK, bot: withoutPower });
  printRuns(`Planner at rank ${MIDDLE_RANK}`, [
    ...eachAlien({ rank: MIDDLE_RANK }),
    ...without.map((row) => ({ ...row, label: `${row.label}, without the power` })),
  ]);
}

export function foresight(): void {
  printRuns(`At rank ${MIDDLE_RANK}, looking ahead`, [
    { label: 'One turn', rank: MIDDLE_RANK },
    { label: 'Two turns', rank: MIDDLE_RANK, bot: twoTurnBot },
  ]);
}

export function doors(): void {
  const policies: [string, DoorPolicy][] = [
    ['Every elite', elites(() => true)],
    ['No elite', elites(() => false)],
    ...FAMILIES.map((family): [string, DoorPolicy] => [`${family.name} first`, byFamily(family)]),
  ];
  printRuns(
    `Planner at rank ${MIDDLE_RANK}, choosing`,
    policies.map(([label, policy]) => ({ label, rank: MIDDLE_RANK, policy })),
  );
}

/** The learner plays these, since its runs are quick. */
export function upgrades(): void {
  const rows = UPGRADES.map((upgrade) => ({ label: upgrade.name, granted: [upgrade] }));
  printRuns(
    'Granted to the learner at rank 1',
    [{ label: 'Nothing' }, ...rows].map((row) => ({ ...row, rank: 1, bot: learnerBot })),
  );
}
