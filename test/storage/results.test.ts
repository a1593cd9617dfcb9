import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { idsOf } from '../../source/content/index.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { scoreOf } from '../../source/modes/campaign/run.ts';
import { PACK_NUMBERS } from '../../source/modes/puzzle/chapters.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import {
  firstUnsolved,
  highestUnlockedRank,
  isAlienUnlocked,
  isNewcomer,
} from '../../source/storage/progress.ts';
import { recordClassic, recordPuzzle } from '../../source/storage/results.ts';
import { recordBattle } from '../../source/storage/run-results.ts';
import { drawSave, move } from '../helpers/boards.ts';
import { scratchFolder } from '../helpers/environment.ts';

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

const won = (facts) =>
  move(drawSave(`${facts}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`), 'right').match;

function recordsOfRuns(...runs) {
  const records = emptyRecords();
  for (const run of runs) recordBattle(records, run, '2027-01-04');
  return records;
}

describe('a run', () => {
  const wonRun = (facts) => won(`mode campaign; battle 12; ${facts}`);

  test.each([
    [[1, 2, 3], 3],
    [[5, 1], 5],
    [[2, 8, 4], 8],
  ])('won at the ranks %j leaves rank %i as the highest won', (ranks, highest) => {
    expect(recordsOfRuns(...ranks.map((rank) => wonRun(`rank ${rank}`))).highestRankWon).toBe(
      highest,
    );
  });

  test('takes no rank and no part of the codex away from an earlier one', () => {
    const records = recordsOfRuns(wonRun('rank 3; upgrade coil'), lostRun(1), wonRun(''));
    expect(records.highestRankWon).toBe(3);
    expect(records.met).toEqual([...new Set(records.met)]);
    expect(records.met).toContain('coil');
  });

  test('is listed with its alien, rank, seed and date, and stands under its rank', () => {
    const run = wonRun('hero brak; rank 2; seed moon');
    const score = scoreOf(run);
    const { runs, standings } = recordsOfRuns(run);
    expect(runs).toEqual([
      { score, hero: 'brak', rank: 2, battlesWon: 12, seed: 'moon', date: '2027-01-04' },
    ]);
    expect(standings).toEqual({
      'Campaign (rank 2)': { games: 1, wins: 1, fewestTurns: 1, hardestRam: 20, bestScore: score },
    });
  });

  test('enters the grid of wins only if it is won and ranked', () => {
    const facts = ['', '', 'rank 2', 'hero oda; rank 2', 'tally hints 4', 'modifier globe'];
    expect(recordsOfRuns(lostRun(12), ...facts.map(wonRun)).rankedWins).toEqual({
      zib: { 1: 2, 2: 1 },
      oda: { 2: 1 },
    });
  });

  test('keeps the best score of its rank', () => {
    const { standings } = recordsOfRuns(lostRun(2), wonRun(''), lostRun(3));
    expect(standings['Campaign (rank 1)']).toMatchObject({
      games: 3,
      wins: 1,
      bestScore: scoreOf(wonRun('')),
    });
  });

  test('that is assisted stands apart, and unlocks nothing but the codex', () => {
    const records = recordsOfRuns(wonRun('tally hints 4'));
    expect(records).toMatchObject({
      runs: [],
      assistedRuns: [{ battlesWon: 12 }],
      highestRankWon: 0,
    });
    expect([Object.keys(records.standings), records.met[0]]).toEqual([
      ['Campaign (assisted)'],
      'moss',
    ]);
  });

  test('is not listed before its end, and a typed one never counts', () => {
    expect(recordsOfRuns(won('mode campaign; battle 11'))).toMatchObject({
      runs: [],
      highestRankWon: 0,
    });
    expect(recordsOfRuns({ ...wonRun(''), isTyped: true })).toEqual(emptyRecords());
  });
});

test('Classic keeps the fewest turns of a win, and the hardest ram of any game', () => {
  const records = emptyRecords();
  const lost = move(
    drawSave(
      'difficulty hard; tally ram 90; alien life 1; zombie 1 life 9 attack 9 range 9; A _ 1; _ _ _; _ _ _',
    ),
    'up',
  ).match;
  for (const game of [
    lost,
    ...[6, 3, 8].map((moves) => won(`difficulty hard; tally moves ${moves}`)),
  ])
    recordClassic(records, game);
  expect(records.standings).toStrictEqual({
    'Classic (hard)': { games: 4, wins: 3, fewestTurns: 4, hardestRam: 90 },
  });
});

test('stars go by where a puzzle came from', () => {
  const records = emptyRecords();
  for (const from of ['from pack 9', 'from daily 2027-01-04', 'from generator', ''])
    recordPuzzle(records, won(`par 0; ${from}`));
  expect([records.packStars, records.dailyStars]).toEqual([{ 9: 3 }, { '2027-01-04': 3 }]);
  expect(records.standings).toStrictEqual({
    Puzzles: { games: 3, wins: 3, hardestRam: 20 },
    Daily: { games: 1, wins: 1, hardestRam: 20 },
  });
});

test.each([
  ['mode classic', recordClassic],
  ['par 0', recordPuzzle],
  ['mode campaign; battle 12', recordBattle],
])('copies of one game count once: %s', (facts, record) => {
  const records = emptyRecords();
  for (const id of ['one', 'two', 'one', 'two'])
    record(records, won(`${facts}; game ${id}`), '2027-01-04');
  expect(Object.values(records.standings)).toMatchObject([{ games: 2 }]);
});

describe('progress', () => {
  function profileWith(stored) {
    const profile = openProfile(scratchFolder());
    profile.records.update((records) => Object.assign(records, stored));
    return profile;
  }
  const solved = (numbers) => ({
    ...emptyRecords(),
    packStars: Object.fromEntries(numbers.map((number) => [number, 1])),
  });
  const aliensOf = (profile) => idsOf(ALIEN_KINDS.filter((kind) => isAlienUnlocked(profile, kind)));

  test('opens the rank after the highest won, up to the last', () => {
    expect(
      [0, 1, 7, 8].map((highestRankWon) => highestUnlockedRank(profileWith({ highestRankWon }))),
    ).toEqual([1, 2, 8, 8]);
  });

  test('opens the aliens that are earned, in old capitals too', () => {
    expect(
      [[], ['Brak'], ['brak', 'nyx']].map((heroes) => aliensOf(profileWith({ heroes }))),
    ).toEqual([['zib'], ['zib', 'brak'], ['zib', 'brak', 'nyx']]);
  });

  test('has all open where nothing can be kept', () => {
    expect([
      highestUnlockedRank(openProfile(undefined)),
      aliensOf(openProfile(undefined)).length,
    ]).toEqual([RANKS.length, ALIEN_KINDS.length]);
  });

  test('knows a newcomer until the last lesson, a seventh puzzle or a battle', () => {
    const six = [1, 2, 3, 4, 5, 6];
    const standing = (...keys) => ({
      ...solved([]),
      standings: Object.fromEntries(keys.map((key) => [key, {}])),
    });
    expect([solved(six), standing('Puzzles', 'Daily')].map(isNewcomer)).toEqual([true, true]);
    expect(
      [solved([7]), solved([...six, 9]), standing('Puzzles', 'Classic (easy)')].map(isNewcomer),
    ).toEqual([false, false, false]);
  });

  test('offers the first unsolved puzzle, and at last the first again', () => {
    expect([[], [1, 2, 4], PACK_NUMBERS].map((numbers) => firstUnsolved(solved(numbers)))).toEqual([
      1, 3, 1,
    ]);
  });
});
