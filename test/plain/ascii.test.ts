import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { PlainFrontend } from '../../source/plain/plain.ts';

test.each([
  [false, 'Solved! ★★☆\n'],
  [true, 'Solved! **-\n'],
])('with ASCII %s, stars are printed as %j', (isAscii, printed) => {
  const output = new PassThrough({ encoding: 'utf8' });
  new PlainFrontend({ input: Readable.from([]), output }, isAscii).say({ text: 'Solved! ★★☆' });
  expect(output.read()).toBe(printed);
});
