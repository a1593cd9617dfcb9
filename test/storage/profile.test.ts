import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { FURTHEST } from '../../source/storage/furthest.ts';
import { PREFERENCES } from '../../source/storage/preferences.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { isAlienUnlocked } from '../../source/storage/progress.ts';
import { RECORDS } from '../../source/storage/records.ts';
import { recordResult } from '../../source/storage/results.ts';
import { fixture } from '../helpers/boards.ts';
import { scratchFolder } from '../helpers/environment.ts';

const FORMATS = { records: RECORDS, preferences: PREFERENCES, furthest: FURTHEST };

const win = (profile) =>
  profile.records.update((records) =>
    recordResult(records, 'Classic', { isWon: true, turns: 3, ram: 20 }),
  );
const wins = (profile) => profile.records.read().standings.Classic?.wins;
const modesIn = (folder) =>
  [...openProfile(folder).autosaves.list()].map(({ match }) => match.mode).sort();

function warningsOf({ warnings }) {
  const heard = [];
  warnings.listen((warning) => heard.push(warning));
  return heard;
}

function keep({ autosaves }, name, resumed) {
  autosaves.begin(resumed);
  autosaves.keep(fixture(`version-1/${name}`));
  autosaves.flush();
}

describe.each(['records', 'preferences'])('%s', (name) => {
  const jsonIn = (folder) => JSON.parse(fs.readFileSync(`${folder}/${name}.json`, 'utf8'));

  test.each(['version-1', 'data-folder-1', 'data-folder-2', 'data-folder-3'])(
    'of %s open whole, and are marked so that an older game leaves them alone',
    (source) => {
      const folder = scratchFolder();
      fs.copyFileSync(`fixtures/${source}/${name}.json`, `${folder}/${name}.json`);
      const { version: _, ...fields } = jsonIn(folder);
      const opened = openProfile(folder)[name].read();
      expect(jsonIn(folder)).toEqual({ version: FORMATS[name].version, ...opened });
      const { firstCampaign: old, ...rest } = opened;
      const hasMoved = old && !fields.firstCampaign;
      const standings = hasMoved && { ...rest.standings, ...old.standings };
      const together = hasMoved ? { ...rest, ...old, standings } : opened;
      expect(together).toMatchObject(fields);
    },
  );

  test('keep the fields that this game does not know, at any depth', () => {
    const folder = scratchFolder();
    const stored = JSON.stringify(jsonIn('fixtures/data-folder-3')).replaceAll(
      /"(version|games|score)"/g,
      '"later":[1],$&',
    );
    fs.writeFileSync(`${folder}/${name}.json`, stored);
    openProfile(folder)[name].update(() => undefined);
    expect(jsonIn(folder)).toEqual(JSON.parse(stored));
  });
});

// A new field needs a new version, so that an older game does not drop it. Then store a data folder of that version.
test.each(Object.entries(FORMATS))(
  'the fields of the %s are those of their version',
  (name, { version, schema }) => {
    const stored = JSON.parse(fs.readFileSync(`fixtures/data-folder-3/${name}.json`, 'utf8'));
    expect([version, ['version', ...Object.keys(schema.entries)].sort()]).toEqual([
      stored.version,
      Object.keys(stored).sort(),
    ]);
  },
);

test("two games at once keep each other's results", () => {
  const folder = scratchFolder();
  const [first, second] = [openProfile(folder), openProfile(folder)];
  for (const profile of [first, second, first]) win(profile);
  expect(wins(second)).toBe(3);
});

test('records are changed only under their lock, which is then given up', () => {
  const folder = scratchFolder();
  const isLocked = () => fs.existsSync(path.join(folder, 'records.json.lock'));
  const during = [];
  openProfile(folder).records.update(() => during.push(isLocked()));
  expect([during, isLocked()]).toEqual([[true], false]);
});

test('a game waits for the lock that another holds', () => {
  const folder = scratchFolder();
  const lock = path.join(folder, 'records.json.lock');
  fs.mkdirSync(lock);
  fs.utimesSync(lock, new Date(), new Date());
  vi.useFakeTimers({ toFake: ['Date'] });
  const wait = vi.spyOn(Atomics, 'wait').mockImplementation(() => {
    fs.copyFileSync('fixtures/version-1/records.json', path.join(folder, 'records.json'));
    fs.rmdirSync(lock);
  });
  win(openProfile(folder));
  wait.mockRestore();
  vi.useRealTimers();
  expect(openProfile(folder).records.read()).toMatchObject({
    highestRankWon: 1,
    standings: { Classic: { wins: 1 } },
  });
});

test('an alien that format 1 stored by its name stays unlocked', () => {
  const folder = scratchFolder();
  fs.copyFileSync('fixtures/version-1/records.json', path.join(folder, 'records.json'));
  const open = ALIEN_KINDS.filter((kind) => isAlienUnlocked(openProfile(folder), kind));
  expect(open.map(({ id }) => id)).toEqual(['zib', 'brak']);
});

test('a lock that a killed game left behind is broken', () => {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'records.json.lock'));
  fs.utimesSync(path.join(folder, 'records.json.lock'), 0, 0);
  win(openProfile(folder));
  expect(wins(openProfile(folder))).toBe(1);
});

test.each(['{"version":1,"stand', '', 'null', '{"version":1,"packStars":{"1":99}}'])(
  'damaged records (%s) are set aside, with one warning',
  (text) => {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'records.json'), text);
    const profile = openProfile(folder);
    win(profile);
    win(profile);
    const aside = fs.readdirSync(folder).find((name) => name.includes('damaged'));
    expect([
      fs.readFileSync(path.join(folder, aside), 'utf8'),
      wins(profile),
      warningsOf(profile).length,
    ]).toEqual([text, 2, 1]);
  },
);

test('records from a newer version are left alone', () => {
  const file = path.join(scratchFolder(), 'records.json');
  fs.writeFileSync(file, '{"version":99}');
  const profile = openProfile(path.dirname(file));
  win(profile);
  expect([fs.readFileSync(file, 'utf8'), wins(profile)]).toEqual(['{"version":99}', 1]);
  expect(warningsOf(profile)).toEqual([expect.stringContaining('a newer version')]);
});

test('without a usable home it warns once, and writes the results when it can', () => {
  const home = path.join(scratchFolder(), 'home');
  fs.writeFileSync(home, 'a file, not a folder');
  const profile = openProfile(path.join(home, 'data'));
  win(profile);
  keep(profile, 'classic');
  expect([wins(profile), warningsOf(profile).length]).toEqual([1, 1]);
  fs.rmSync(home);
  win(profile);
  expect(wins(openProfile(path.join(home, 'data')))).toBe(2);
});

test('no number of other games pushes out an unfinished one', () => {
  const folder = scratchFolder();
  const profile = openProfile(folder);
  keep(profile, 'campaign');
  for (let count = 0; count < 8; count++) keep(profile, 'classic');
  expect(modesIn(folder)).toEqual(['campaign', ...Array(8).fill('classic')]);
});

test('a resumed game keeps one autosave, and a finished one none', () => {
  const folder = scratchFolder();
  keep(openProfile(folder), 'puzzle');
  const profile = openProfile(folder);
  keep(profile, 'puzzle', [...profile.autosaves.list()][0]);
  expect(modesIn(folder)).toEqual(['puzzle']);
  profile.autosaves.finish();
  expect(modesIn(folder)).toEqual([]);
});

test('a damaged autosave is set aside', () => {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'autosaves'));
  fs.writeFileSync(path.join(folder, 'autosaves/classic-1.avz'), 'alien-vs-zombie 1\nalien li');
  expect(modesIn(folder)).toEqual([]);
  expect(fs.readdirSync(path.join(folder, 'autosaves'))).toEqual([
    expect.stringContaining('.damaged-'),
  ]);
});
