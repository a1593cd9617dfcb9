import fs from 'node:fs';
import { expect, test } from 'vitest';

const FAST_PATHS = 'source/ui/ink-fast-paths';
const inputs = JSON.parse(fs.readFileSync('node_modules/.cache/bundle.json', 'utf8'));

test('every fast path is in the bundle', () => {
  const files = fs.readdirSync(FAST_PATHS).filter((file) => file.endsWith('.ts'));
  expect(Object.keys(inputs)).toEqual(
    expect.arrayContaining(files.map((file) => `${FAST_PATHS}/${file}`)),
  );
});

test('nothing in the bundle goes around a fast path', () => {
  const replaced =
    /node_modules\/((string-width|widest-line)\/index|ink\/build\/(output|sanitize-ansi|measure-text|line-update))\.js$/;
  const importers = Object.keys(inputs).filter((file) =>
    inputs[file].imports.some(({ path }) => replaced.test(path)),
  );
  expect(importers.filter((file) => !file.startsWith(FAST_PATHS))).toEqual([]);
});
