import { expect, test } from 'vitest';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { recordBattle, recordPuzzle } from '../../source/storage/results.ts';
import { drawSave, move } from '../helpers/boards.ts';

const emptyRecords = () => openProfile(undefined).records.read();

function lostRun(battle) {
  const run = drawSave(
    `mode campaign; battle ${battle}; alien life 1; zombie 1 life 500 attack 9 range 9; A _ 1; _ _ _; _ _ _`,
  );
  return move(run, 'up').match;
}

test('a puzzle keeps its best stars', () => {
  const [records, puzzle] = [emptyRecords(), packPuzzle(1)];
  const stars = [1, 0, 3].map((hints) => {
    recordPuzzle(records, { ...puzzle, tally: { ...puzzle.tally, hints } });
    return records.packStars[1];
  });
  expect(stars).toEqual([2, 3, 3]);
});

test('the ten best runs are kept, best first', () => {
  const records = emptyRecords();
  for (const battle of [5, 12, 1, 8, 3, 10, 7, 2, 11, 4, 9, 6]) {
    recordBattle(records, lostRun(battle), '2027-01-04');
  }
  expect(records.runs.map(({ battlesWon }) => battlesWon)).toEqual([
    11, 10, 9, 8, 7, 6, 5, 4, 3, 2,
  ]);
});

test('a lost run is recorded, but opens no rank', () => {
  const records = emptyRecords();
  recordBattle(records, lostRun(12), '2027-01-04');
  expect([records.runs.length, records.highestRankWon]).toEqual([1, 0]);
});
