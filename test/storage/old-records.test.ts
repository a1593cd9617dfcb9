import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openProfile } from '../../source/storage/profile.ts';
import { highestUnlockedRank, isNewcomer } from '../../source/storage/progress.ts';
import { drawSave } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { answerTo } from '../helpers/text.ts';

function win(folder) {
  const run = drawSave(
    'mode campaign; battle 12; seed moon; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _',
  );
  return transcript(run, ['right'], { folder });
}

test('the scores of version 1 stay under their own heading, and what was earned stays earned', async () => {
  const folder = scratchFolder();
  fs.copyFileSync('fixtures/version-1/records.json', path.join(folder, 'records.json'));
  expect(highestUnlockedRank(openProfile(folder))).toBe(2);
  await win(folder);
  const { runs, standings, heroes } = openProfile(folder).records.read();
  expect(runs).toMatchObject([{ seed: 'moon' }]);
  expect(standings['Campaign (rank 1)']).toMatchObject({ games: 1, bestScore: runs[0].score });
  expect(heroes).toContain('Brak');
  const page = answerTo(await transcript('title', ['records'], { folder }), 'records');
  const [now, old] = page.split('Under the old scoring');
  expect(now).toMatch(/Classic \(normal\).*moon/s);
  expect(now).not.toContain('3180');
  expect(old).toMatch(/Campaign \(rank 1\).* 3180\n.*Zib +3180 .*maple-42/s);
  expect(old).not.toContain('moon');
});

test.each(['version-1', 'data-folder-2'])(
  'the grid of wins starts with the won runs that %s lists, and counts them once',
  (source) => {
    const folder = scratchFolder();
    fs.copyFileSync(`fixtures/${source}/records.json`, path.join(folder, 'records.json'));
    const grids = [1, 2].map(() => openProfile(folder).records.read().rankedWins);
    expect(grids).toEqual([{ zib: { 1: 1 } }, { zib: { 1: 1 } }]);
  },
);

test('a data folder of version 3 opens with its feats, its aliens and its unfinished run', async () => {
  const folder = scratchFolder();
  fs.cpSync('fixtures/data-folder-3', folder, { recursive: true });
  const printed = await transcript('title', ['feats', 'records', 'continue'], { folder });
  expect(answerTo(printed, 'feats')).toContain('Liberator (earned 2026-12-29)');
  expect(answerTo(printed, 'records')).toMatch(/Zib +2 +·.*Whirlwind/s);
  expect(answerTo(printed, 'continue')).toContain('Brak, rank 1');
});

test('the replays of old runs outlast a full list of new ones', async () => {
  const folder = scratchFolder();
  fs.cpSync('fixtures/data-folder-1', folder, { recursive: true });
  const { records } = openProfile(folder);
  expect(isNewcomer(records.read())).toBe(false);
  const [{ replay, ...entry }] = records.read().firstCampaign.runs;
  records.update((stored) =>
    Object.assign(stored, { runs: Array(10).fill({ ...entry, score: 1 }) }),
  );
  await win(folder);
  const printed = await transcript('title', ['replays', '2'], { folder });
  expect(answerTo(printed, 'replays')).toMatch(
    /1 Zib: Score.*\n.*2 Zib: Old score.*\n.*3 Zib: Old score/,
  );
  expect(answerTo(printed, '2')).toContain('Seed: fallen');
});
