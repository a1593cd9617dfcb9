import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { loadMatch } from '../../source/storage/saves.ts';
import { drawSave } from '../helpers/boards.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';
import { rowWith } from '../helpers/text.ts';

const CLASSIC = newClassic({ rows: 5, columns: 9, zombies: 2, difficulty: 'normal' }, 'ex');
const RUN = drawSave('mode campaign; zombie 1 life 900 attack 0 range 1; A _ _; _ _ _; _ _ 1');

/** The turn of each unfinished game, starting with the one that Continue opens. */
const turnsIn = (folder) =>
  [...openProfile(folder).autosaves.list()].map(({ match }) => match.game.position.turnNumber);

/** Plays as a later launch would: whatever was autosaved before is then a minute older. */
async function relaunch(start, lines, folder) {
  for (const { file, modified } of [...openProfile(folder).autosaves.list()])
    fs.utimesSync(file, modified, new Date(modified.getTime() - 60_000));
  return transcript(start, lines, { folder });
}

describe.each([
  ['Classic', CLASSIC],
  ['a run', RUN],
])('with a save of turn 1 and an autosave of turn 2 in %s', (_, match) => {
  async function playToTurnTwo() {
    const folder = enterScratchFolder();
    await transcript(match, ['save x', 'up'], { folder });
    return folder;
  }

  test('loading says where the game that is left can be found, if there is one', async () => {
    const lines = ['continue', 'load n x', 'load n x'];
    const printed = await relaunch('title', lines, await playToTurnTwo());
    expect(printed.match(/stays under Unfinished/g)).toHaveLength(1);
  });

  test.each([
    ['in play', ['continue', 'load n x']],
    ['from the title', ['load', 'x']],
    ['three times', ['continue', 'load n x', 'load n x', 'load n x']],
  ])('Continue opens the save that was loaded %s, and turn 2 stays', async (_, lines) => {
    const folder = await playToTurnTwo();
    await relaunch('title', lines, folder);
    expect(turnsIn(folder)).toEqual([1, 2]);
    expect(rowWith(await relaunch('title', [], folder), 'continue:')).not.toContain('turn 2');
  });

  test('Continue opens the game that was picked under Unfinished, with its whole replay', async () => {
    const folder = await playToTurnTwo();
    await relaunch('title', ['load', 'x'], folder);
    await relaunch('title', ['unfinished', '2'], folder);
    expect(turnsIn(folder)).toEqual([2, 1]);
    expect(await relaunch('title', ['continue', 'export r'], folder)).not.toContain('missing');
  });

  test('opening the save from the command line and leaving adds no autosave', async () => {
    const folder = await playToTurnTwo();
    await relaunch({ at: 'match', match: loadMatch('x', { seed: '' }), file: 'x' }, [], folder);
    expect(turnsIn(folder)).toEqual([2]);
  });
});

test('a load straight after a move still comes first', async () => {
  const folder = enterScratchFolder();
  saveMatch(path.join(folder, 'x'), CLASSIC);
  await transcript(RUN, ['up; load n x'], { folder });
  expect(turnsIn(folder)).toEqual([1, 2]);
});
