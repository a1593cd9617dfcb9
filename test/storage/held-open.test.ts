import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { closeProfile, openProfile } from '../../source/storage/profile.ts';
import { fixture, move } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';

const RING = fixture('boards/ring');
const KEPT = [expect.stringContaining('is kept')];

const turnsIn = (folder) =>
  [...openProfile(folder).autosaves.list()].map(({ match }) => match.game.position.turnNumber);

afterEach(() => vi.restoreAllMocks());

/** Fails as Windows does for a file that another program has open: see `npm run check-windows`. */
function hold(file) {
  const codes = { renameSync: 'EPERM', rmSync: 'EBUSY', readFileSync: 'EBUSY' };
  for (const [call, code] of Object.entries(codes)) {
    const real = fs[call];
    vi.spyOn(fs, call).mockImplementation((...args) => {
      if (args.includes(file)) throw Object.assign(new Error(code), { code });
      return real(...args);
    });
  }
}

function autosavedGame() {
  const folder = fs.realpathSync(scratchFolder());
  const profile = openProfile(folder);
  profile.autosaves.keep(RING);
  const [autosave] = profile.autosaves.list();
  return { folder, profile, autosave };
}

test('on Windows, saving over a file that is held open names that cause', () => {
  const file = path.join(fs.realpathSync(scratchFolder()), 'game.avz');
  saveMatch(file, RING);
  hold(file);
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => Object.defineProperty(process, 'platform', { value: platform }));
  expect(() => saveMatch(file, RING)).toThrow('another program has it open');
});

test('if the autosave is still held open at exit, the latest move goes to a new file', () => {
  const { folder, profile, autosave } = autosavedGame();
  hold(autosave.file);
  profile.autosaves.keep(move(RING, 'up').match);
  expect(closeProfile(profile)).toEqual(KEPT);
  vi.restoreAllMocks();
  expect(turnsIn(folder)).toEqual([2, 1]);
});

test('a continued game is kept while its old file is held open, which goes once it can', () => {
  const { folder, autosave } = autosavedGame();
  const profile = openProfile(folder);
  profile.autosaves.begin(autosave);
  hold(autosave.file);
  profile.autosaves.keep(move(RING, 'up').match);
  expect(closeProfile(profile)).toEqual(KEPT);
  vi.restoreAllMocks();
  profile.autosaves.flush();
  expect(turnsIn(folder)).toEqual([2]);
});

test('an autosave that is held open is listed with that cause', async () => {
  const { folder, autosave } = autosavedGame();
  hold(autosave.file);
  expect(await transcript('title', ['unfinished'], { folder })).toContain(
    'Cannot be read: another program has it open',
  );
});
