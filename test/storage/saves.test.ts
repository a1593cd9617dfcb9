import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { listSaves, loadMatch, loadReplay } from '../../source/storage/saves.ts';
import { fixture, read } from '../helpers/boards.ts';
import { enterScratchFolder } from '../helpers/environment.ts';
import { movesIn } from '../helpers/replays.ts';
import { saveMatch } from '../helpers/saves.ts';

const MATCH = fixture('boards/ring');
const load = (name) => () => loadMatch(name, { seed: '' });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('what is not a board file gets its cause', () => {
  enterScratchFolder();
  fs.writeFileSync('picture.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'));
  fs.writeFileSync('empty', '');
  expect(load('missing')).toThrow('Cannot load missing: there is no such file');
  expect(load('.')).toThrow('it is a folder');
  expect(load('picture.png')).toThrow('it is not a board file');
  expect(load('empty')).toThrow('it is empty');
  expect(load('a\0b')).toThrow('not a possible file name');
});

test.skipIf(process.platform === 'win32')('a huge file and a pipe are refused unread', () => {
  enterScratchFolder();
  fs.writeFileSync('huge', '');
  fs.truncateSync('huge', 2 ** 30);
  execFileSync('mkfifo', ['pipe']);
  const reads = vi.spyOn(fs, 'readFileSync');
  expect(load('huge')).toThrow('larger than 1 MB');
  expect(load('pipe')).toThrow('not an ordinary file');
  expect(() => saveMatch('pipe', MATCH)).toThrow('not an ordinary file');
  expect(reads).not.toHaveBeenCalled();
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'read-only'],
])('a save that fails with %s leaves the older file whole, and no litter', (code, cause) => {
  enterScratchFolder();
  fs.writeFileSync('old.avz', 'older');
  vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  expect(() => saveMatch('old.avz', MATCH)).toThrow(cause);
  expect([fs.readdirSync('.'), fs.readFileSync('old.avz', 'utf8')]).toEqual([['old.avz'], 'older']);
});

test('~ is home', () => {
  const folder = enterScratchFolder();
  vi.stubEnv('HOME', folder).stubEnv('USERPROFILE', folder);
  saveMatch('~/my é 游戏.avz', MATCH);
  expect(fs.readdirSync('.')).toEqual(['my é 游戏.avz']);
});

test('saves are listed newest first, whatever their names', () => {
  enterScratchFolder();
  for (const [age, name] of ['newest', 'middle.avz', 'oldest.avz'].entries()) {
    saveMatch(name, MATCH);
    fs.utimesSync(name, 0, 1e9 - age);
  }
  fs.writeFileSync('notes.txt', 'alien-vs-zombie is fun');
  expect(listSaves().map(({ file }) => file)).toEqual(['newest', 'middle.avz', 'oldest.avz']);
});

test('a draft, a puzzle between its two moves and an autosave of format 2 open whole', () => {
  for (const name of ['draft', 'two-moves', 'autosave']) {
    const text = fs.readFileSync(`fixtures/version-2/${name}.avz`, 'utf8');
    const facts = text.slice(text.indexOf('\n'), text.indexOf('\nend\n') + 5);
    expect(writeBoardFile(read(text)).replace(/^merits .*\n/m, '')).toBe(
      `alien-vs-zombie 3${facts}`,
    );
  }
  expect(movesIn(loadReplay('fixtures/version-2/autosave.avz'))).toEqual(['up', 'left']);
});
