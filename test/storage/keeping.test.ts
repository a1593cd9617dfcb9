import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { removeLitter } from '../../source/storage/files.ts';
import { closeProfile, openProfile } from '../../source/storage/profile.ts';
import { draw, drawSave, fileOf, fixture, move } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, rowWith } from '../helpers/text.ts';

const RING = fixture('boards/ring');
const LAST_BLOW =
  'mode campaign; battle 12; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _';
const turnsIn = (folder) =>
  [...openProfile(folder).autosaves.list()]
    .map(({ match }) => match?.game.position.turnNumber)
    .sort();
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

afterEach(() => vi.restoreAllMocks());

function playing(folder, match, resumed) {
  const profile = openProfile(folder);
  profile.autosaves.begin(resumed);
  if (match) profile.autosaves.keep(match);
  profile.autosaves.flush();
  return profile;
}

describe('an unfinished game', () => {
  test('is discarded only after a question, and one from a newer version stays', async () => {
    const folder = scratchFolder();
    playing(folder, RING);
    fs.writeFileSync(path.join(folder, 'autosaves/classic-0.avz'), 'alien-vs-zombie 99\n');
    fs.utimesSync(path.join(folder, 'autosaves/classic-0.avz'), 0, 4e9);
    const printed = await transcript('title', ['unfinished', '1', 'discard 2', 'n'], { folder });
    expect(rowWith(printed, 'continue:')).toContain('Classic 3x7');
    expect(answerTo(printed, 'unfinished')).toContain('1: A game that this version cannot open');
    expect(answerTo(printed, '1')).toContain('left as it is');
    expect(turnsIn(folder)).toEqual([1, undefined]);
    await transcript('title', ['unfinished', 'discard 2', 'y'], { folder });
    expect(turnsIn(folder)).toEqual([undefined]);
  });

  test('outlives its end in another terminal, if this one has played it', () => {
    const folder = scratchFolder();
    const first = playing(folder, RING);
    const [found] = first.autosaves.list();
    playing(folder, undefined, found).autosaves.finish();
    expect([closeProfile(first), turnsIn(folder)]).toEqual([
      [expect.stringContaining('is kept')],
      [1],
    ]);

    const stale = playing(folder, undefined, { ...found, modified: new Date(0) });
    stale.autosaves.finish();
    expect(turnsIn(folder)).toEqual([1]);
  });

  test.each(['daily', 'puzzles; 12'])(
    'goes on when %s is opened again, hints counted',
    async (way) => {
      const folder = scratchFolder();
      await transcript('title', [way, 'hint; accept'], { folder });
      const printed = await transcript('title', [way, ...Array(4).fill('hint; accept')], {
        folder,
      });
      expect(answerTo(printed, way)).toContain('goes on');
      expect(answerTo(printed, way)).toContain('Switches 1, par');
      expect(rowWith(printed, 'Hints used')).toMatch(/Hints used: [3-5]/);
      expect(turnsIn(folder)).toEqual([]);
    },
  );
});

test('the daily is that of the day on which it is chosen', async () => {
  const screen = await openScreen('title', { dates: ['2027-01-04', '2027-01-05'] });
  await screen.press('daily', 'Enter');
  expect(screen.text()).toContain('Daily 2027-01-05');
});

describe('a write that fails', () => {
  test('is tried again at once if the file is only held open', () => {
    const folder = scratchFolder();
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(failing('EPERM'));
    playing(folder, RING);
    expect(turnsIn(folder)).toEqual([1]);
  });

  test('is tried again at exit, and the last line tells the truth', () => {
    const folder = scratchFolder();
    const profile = playing(folder, RING);
    const sync = vi.spyOn(fs, 'fsyncSync').mockImplementation(failing('ENOSPC'));
    profile.autosaves.keep(move(RING, 'up').match);
    expect([closeProfile(profile), turnsIn(folder)]).toEqual([
      [expect.stringMatching(/^Could not keep your latest moves: the disk is full/)],
      [1],
    ]);
    sync.mockRestore();
    expect([closeProfile(profile), turnsIn(folder)]).toEqual([
      [expect.stringContaining('is kept')],
      [2],
    ]);
  });

  test('is warned of on every screen, until there has been time to read it', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const screen = await openScreen('title', { folder: '/dev/null/nowhere' });
    await screen.press('puzzles; 3', 'Enter', '?');
    expect(screen.text()).toContain('Progress may not be kept');
    vi.advanceTimersByTime(9000);
    await screen.press('Esc');
    vi.useRealTimers();
    expect(screen.text()).not.toContain('Progress may not be kept');
  });
});

describe('the records', () => {
  const winThrice = async (text) => {
    const folder = enterScratchFolder();
    fs.writeFileSync('last.avz', text);
    for (let count = 0; count < 3; count++)
      await transcript('title', ['load', 'last.avz', 'right'], { folder });
    return openProfile(folder).records.read();
  };

  test.each([
    ['with an id', 'abc'],
    ['from before there were ids', undefined],
  ])('count a save %s once', async (_, id) => {
    expect((await winThrice(writeBoardFile({ ...drawSave(LAST_BLOW), id }))).runs).toHaveLength(1);
  });

  test('never count a typed board as a run, even after it has been saved', async () => {
    for (const text of [fileOf(LAST_BLOW), writeBoardFile(draw(LAST_BLOW))]) {
      expect(await winThrice(text)).toMatchObject({ runs: [], highestRankWon: 0 });
    }
  });

  test('count each new game, even from one seed', async () => {
    const folder = scratchFolder();
    for (let count = 0; count < 2; count++)
      await transcript(drawSave(LAST_BLOW), ['right'], { folder });
    expect(openProfile(folder).records.read().runs).toHaveLength(2);
  });
});

test('the temporary files of dead games are removed, and those of live ones are not', () => {
  const folder = scratchFolder();
  const names = [spawnSync(process.execPath, ['-v']).pid, process.ppid].map(
    (pid) => `.alien-vs-zombie-${pid}.tmp`,
  );
  for (const name of names) fs.writeFileSync(path.join(folder, name), '');
  removeLitter(folder);
  expect(fs.readdirSync(folder)).toEqual([names[1]]);
});

test.skipIf(process.platform === 'win32')(
  'saving keeps the mode of the file, and a dropped name loads',
  async () => {
    enterScratchFolder();
    fs.writeFileSync('my (1) game.avz', '');
    fs.chmodSync('my (1) game.avz', 0o664);
    saveMatch('my (1) game.avz', RING);
    expect(fs.statSync('my (1) game.avz').mode & 0o777).toBe(0o664);
    expect(await transcript(RING, ['load n my\\ \\(1\\)\\ game.avz'])).toContain(
      'Loaded my (1) game.avz',
    );
  },
);
