import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { launchTargetOf } from '../../source/cli/launch-target.ts';
import { createEnvironment, scratchFolder } from '../helpers/environment.ts';

async function matchOf(args, environment = createEnvironment()) {
  return launchTargetOf(parseArguments(args.split(' ')), environment).match;
}

test('--rank goes no further than one above the highest rank won', async () => {
  const environment = createEnvironment({ folder: scratchFolder() });
  environment.profile.records.update((records) => {
    records.highestRankWon = 1;
  });
  expect((await matchOf('campaign --rank 2', environment)).rank).toBe(2);
  await expect(matchOf('campaign --rank 3', environment)).rejects.toThrow('Rank 3 is locked.');
});

test('a puzzle comes from the pack, unless a seed is given', async () => {
  expect((await matchOf('puzzle')).origin).toEqual({ from: 'pack', number: 1 });
  expect(await matchOf('puzzle --seed moon')).toMatchObject({
    origin: { from: 'generator' },
    seed: 'moon',
  });
});

test('--modifiers takes names in any order and case, and refuses an unknown one', async () => {
  const idsIn = async (names) =>
    (await matchOf(`campaign --modifiers ${names}`)).modifiers.map(({ id }) => id);
  expect(await idsIn('Toll,snowball,toll,')).toEqual(['snowball', 'toll']);
  await expect(idsIn('toll,snowbal')).rejects.toThrow('Did you mean');
  await expect(matchOf('campaign --modifiers=')).rejects.toThrow('a modifier must be');
});

test('--daily goes with the campaign alone, and needs no unlock', async () => {
  const environment = createEnvironment({ folder: scratchFolder(), date: '2027-03-01' });
  expect((await matchOf('campaign --daily', environment)).dailyDate).toBe('2027-03-01');
  await expect(matchOf('campaign --daily --rank 1')).rejects.toThrow('does not go with --daily');
  await expect(matchOf('puzzle --daily')).rejects.toThrow('--daily does not go with puzzle');
});
