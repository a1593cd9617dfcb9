import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withLock } from '../../source/storage/lock.ts';
import { scratchFolder } from '../helpers/environment.ts';

const newFile = () => path.join(scratchFolder(), 'records.json');

test('a lock is held during the work, and given back even if that fails', () => {
  const file = newFile();
  expect(withLock(file, () => fs.existsSync(`${file}.lock`))).toBe(true);
  expect(() => withLock(file, () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(fs.readdirSync(path.dirname(file))).toEqual([]);
});

test('a folder that cannot hold a lock is an error, not a wait', () => {
  expect(() => withLock(path.join(newFile(), 'below'), () => 'done')).toThrow('ENOENT');
});

test.each([
  ['just now', 0, 1],
  ['a minute ago', -60_000, 0],
  ['by a clock that is ahead', 60_000, 0],
])('a lock that was made %s is waited for only if its holder may live', (_, offset, waits) => {
  const file = newFile();
  const now = Date.now();
  fs.mkdirSync(`${file}.lock/left-over`, { recursive: true });
  fs.utimesSync(`${file}.lock`, new Date(now + offset), new Date(now + offset));
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Date, 'now').mockReturnValue(now);
  const wait = vi
    .spyOn(Atomics, 'wait')
    .mockImplementation(() => fs.rmSync(`${file}.lock`, { recursive: true }));
  expect([withLock(file, () => 'done'), wait.mock.calls.length]).toEqual(['done', waits]);
});
