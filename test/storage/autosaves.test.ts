import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { removeOrphanJournals } from '../../source/storage/journal.ts';
import { closeProfile, openProfile } from '../../source/storage/profile.ts';
import { listReplays, listSaves } from '../../source/storage/saves.ts';
import { drawSave } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';

/** Going right wins the run. Going left wastes a turn, and the third time loses it. */
const RUN = drawSave(
  'mode campaign; battle 12; zombie 1 life 20 attack 40 range 9; kind 1 spitter; _ _ _ _ _; w A > 1 _; _ _ _ _ _',
);

const turnsIn = (folder) =>
  [...openProfile(folder).autosaves.list()].map(({ match }) => match.game.position.turnNumber);

afterEach(() => vi.restoreAllMocks());

describe('a terminal that is left open while another plays on', () => {
  test.each([
    ['left', [3]],
    ['right', []],
  ])('writes nothing if it has only continued the game (%s)', async (move, turns) => {
    const folder = scratchFolder();
    await transcript(RUN, ['left'], { folder });
    const idle = openProfile(folder);
    await transcript('title', ['continue', 'restart'], { profile: idle });
    await transcript('title', ['continue', move], { folder });
    expect([closeProfile(idle), turnsIn(folder)]).toEqual([[], turns]);
  });

  test('does not bring back the earlier turn of a run', async () => {
    const folder = scratchFolder();
    const first = openProfile(folder);
    await transcript(RUN, ['left'], { profile: first });
    await transcript('title', ['continue', 'left'], { folder });
    closeProfile(first);
    expect(turnsIn(folder)).toEqual([3]);
  });
});

describe('on a full disk', () => {
  /** Each write takes what it can of the room that is left. */
  function leaveRoom(bytes) {
    const write = fs.writeFileSync;
    let room = bytes;
    vi.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
      room -= text.length;
      if (room < 0) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      write(file, text);
    });
  }

  test('the board has the room before its journal does', async () => {
    const folder = scratchFolder();
    const profile = openProfile(folder);
    leaveRoom(1000);
    await transcript(RUN, ['left'], { profile });
    expect(turnsIn(folder)).toEqual([2]);
    expect(profile.autosaves.close()).toBe('kept without its replay');
  });

  test('the game stops trying after a while, and so rests while it waits for a key', async () => {
    const profile = openProfile(scratchFolder());
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    leaveRoom(0);
    await transcript(RUN, ['left'], { profile });
    expect(vi.getTimerCount()).toBe(1);
    vi.advanceTimersByTime(60_000);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a game that ends says that its moves are lost too, and leaves no journal', async () => {
    const folder = scratchFolder();
    const profile = openProfile(folder);
    leaveRoom(0);
    await transcript(RUN, ['left', 'left', 'left'], { profile });
    expect(closeProfile(profile)).toEqual([
      expect.stringContaining('Could not keep your latest moves and your latest results'),
    ]);
    expect(fs.readdirSync(path.join(folder, 'autosaves'))).toEqual([]);
  });
});

test('a journal is removed only if its autosave is gone and its game has left', () => {
  const folder = scratchFolder();
  const dead = spawnSync(process.execPath, ['-v']).pid;
  const kept = [
    `classic-1-${dead}-0.avz`,
    `classic-1-${dead}-0.journal`,
    `classic-2-${dead}-0.avz.damaged-5`,
    `classic-2-${dead}-0.journal`,
    `classic-3-${process.ppid}-0.journal`,
    'mine.journal',
  ];
  for (const name of [...kept, `classic-4-${dead}-0.journal`])
    fs.writeFileSync(path.join(folder, name), '');
  removeOrphanJournals(folder);
  expect(fs.readdirSync(folder).sort()).toEqual(kept);
});

test('the game that was just left stays gone once it is discarded', async () => {
  const folder = scratchFolder();
  const profile = openProfile(folder);
  await transcript(RUN, ['left'], { profile });
  profile.autosaves.discard([...profile.autosaves.list()][0]);
  closeProfile(profile);
  expect(turnsIn(folder)).toEqual([]);
});

test('a damaged save is listed with the saves, and a replay only with the replays', () => {
  const replay = fs.readFileSync('fixtures/replay-2/run.avz');
  enterScratchFolder();
  fs.writeFileSync('run.avz', replay);
  fs.writeFileSync('cut.avz', 'alien-vs-zombie 2\nalien li');
  expect(listSaves()).toMatchObject([{ file: 'cut.avz', match: undefined }]);
  expect(listReplays()).toEqual(['run.avz']);
});
