import { expect, test } from 'vitest';
import { completedToken, firstToken, mouseEventOf } from '../../source/ui/terminal/tokens.ts';

test.each([
  ['up\r', 'u'],
  ['😀x', '😀'],
  ['\r\nx', '\r\n'],
  ['\x1b[A\x1b[A', '\x1b[A'],
  ['\x1bOAx', '\x1bOA'],
  ['\x1b[[Ax', '\x1b[[A'],
  ['\x1b[<0;12;3Mx', '\x1b[<0;12;3M'],
  ['\x1b[M !!x', '\x1b[M !!'],
  ['\x1b[200~a\rb\x1b[201~x', '\x1b[200~a\rb\x1b[201~'],
  ['\x1bqx', '\x1bq'],
  ['\x1b\x1b[Ax', '\x1b\x1b[A'],
  ['\x1b\x1bx', '\x1b'],
  ['\x1b', undefined],
  ['\x1b[<0;1', undefined],
  ['\x1b[200~half', undefined],
])('%j starts with %j', (input, token) => {
  expect(firstToken(input)).toBe(token);
});

test('when no more comes, an escape is Esc and half a sequence is nothing', () => {
  expect([completedToken('\x1b'), completedToken('\x1b[1;')]).toEqual(['\x1b', '']);
});

test('a press is a click, even beyond column 223', () => {
  expect([mouseEventOf('\x1b[<0;250;3M'), mouseEventOf('\x1b[<0;250;3m')]).toEqual([
    { action: 'click', x: 249, y: 2 },
    { action: 'release', x: 249, y: 2 },
  ]);
});
