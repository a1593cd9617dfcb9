import { ALIEN_KINDS } from '../../content/aliens.ts';
import { MODIFIERS } from '../../content/modifiers/index.ts';
import { luckFor } from './luck.ts';
import { newRun, type Run } from './run.ts';

const DAILY = { rank: 3, kind: 1, cruel: 2 };

/** The same run for everyone on a date, which is written as in 2027-01-31. */
export function dailyRun(date: string): Run {
  const seed = `daily-${date}`;
  const random = luckFor(seed, 'daily');
  const draw = (isKind: boolean, count: number): Run['modifiers'] =>
    random.sample(
      MODIFIERS.filter((modifier) => modifier.isKind === isKind),
      count,
    );
  const modifiers = [...draw(true, DAILY.kind), ...draw(false, DAILY.cruel)];
  return { ...newRun(random.pick(ALIEN_KINDS), DAILY.rank, seed, { modifiers }), dailyDate: date };
}
