import fs from 'node:fs';
import { expect, test } from 'vitest';

const SHORTCUTS = 'source/ui/ink-shortcuts';
const inputs = JSON.parse(fs.readFileSync('node_modules/.cache/bundle.json', 'utf8'));

test('every short cut is in the bundle', () => {
  const files = fs.readdirSync(SHORTCUTS).filter((file) => file.endsWith('.ts'));
  expect(Object.keys(inputs)).toEqual(
    expect.arrayContaining(files.map((file) => `${SHORTCUTS}/${file}`)),
  );
});

test('nothing in the bundle goes around a short cut', () => {
  const replaced =
    /node_modules\/(string-width\/index|ink\/build\/(output|sanitize-ansi|measure-text|line-update))\.js$/;
  const importers = Object.keys(inputs).filter((file) =>
    inputs[file].imports.some(({ path }) => replaced.test(path)),
  );
  expect(importers.filter((file) => !file.startsWith(SHORTCUTS))).toEqual([]);
});
