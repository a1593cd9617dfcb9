import { expect, test } from 'vitest';
import { dailyRun } from '../../../source/modes/campaign/daily.ts';
import { CAMPAIGN } from '../../../source/modes/campaign/run.ts';
import { BELOW, battleOf } from '../../helpers/battles.ts';

test("a typed board that names a day is never resumed in place of that day's run", () => {
  const typed = battleOf(`daily 2027-01-04; A _ _ _ 1; ${BELOW}`);
  expect([dailyRun('2027-01-04'), typed].map(CAMPAIGN.boardKey)).toEqual(['2027-01-04', undefined]);
});
