import { setImmediate as tick } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KeyStream } from '../../source/ui/terminal/key-stream.ts';

const ESC = '\x1b[27u';

/** The keys that come of some input, in which a number is a pause. */
async function keysFrom(...inputs) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const keys = [];
  const stream = new KeyStream({
    onMouse() {},
    onOther() {},
    controls: new Map([['\x03', () => keys.push('leave')]]),
  });
  stream.on('readable', () => keys.push(stream.read()));
  for (const input of [...inputs, 2000]) {
    if (typeof input === 'number') vi.advanceTimersByTime(input);
    else stream.push(input);
    for (let count = 0; count < 5; count++) await tick();
  }
  return keys;
}

test('while the game is leaving, no key acts, and replies still come in', async () => {
  const [keys, others] = [[], []];
  const stream = new KeyStream({
    isDeaf: () => true,
    onOther: (token) => others.push(token),
    controls: new Map(),
  });
  stream.on('readable', () => keys.push(stream.read()));
  stream.push('\r\x1b[?62c');
  await tick();
  expect([keys, others.at(-1)]).toEqual([[], '\x1b[?62c']);
});

test.each([
  [['\x1b', 20, 'P>|kitty(1)\x1b\\x'], ['x']],
  [['\x1b', 20, '_Gi=31;OK\x1b\\x'], ['x']],
  [['\x1b', 100, '[C'], ['\x1b[C']],
  [['\x1b[1;', 500, '2C'], ['\x1b[1;2C']],
  [
    ['\x1b', 600, '[Cx'],
    [ESC, 'x'],
  ],
  [
    ['\x1b', 50, 'q'],
    [ESC, 'q'],
  ],
  [['\x1b[<0;1', 2000, 'x'], ['x']],
  [['\x1b[<0;1\x1b[A'], ['\x1b[A']],
  [['\x1b]11;rgb:00/00/00\x1b\\x'], ['x']],
  [['\x1bP>|xterm', 20, '(390)\x1b\\'], []],
  [['\x1b[?64;1c\x1b[12;40R\x1b[I'], []],
  [['\x1b\x1b[Z\x1bq\x1b\r'], []],
  [['\x1b[23$x\x1b[?1007;2$y\x1bOP'], ['x']],
  [['\x1b', 50, 'OM'], ['\r']],
])('%j gives %j', async (inputs, keys) => {
  expect(await keysFrom(...inputs)).toEqual(keys);
});

test.each([
  ["rxvt's Shift-Right", '\x1b[c', '\x1b[1;2C'],
  ["rxvt's Ctrl-Left", '\x1bOd', '\x1b[1;5D'],
  ["rxvt's Alt-Left", '\x1b\x1b[D', '\x1b[1;3D'],
  ["rxvt's Shift-Delete", '\x1b[3$', '\x1b[3;2~'],
  ["rxvt's Ctrl-Home", '\x1b[7^', '\x1b[7;5~'],
  ["rxvt's Ctrl-Shift-End", '\x1b[8@', '\x1b[8;6~'],
  ["the keypad's Enter", '\x1bOM', '\r'],
  ["the keypad's star", '\x1bOj', '*'],
  ["the keypad's plus, with a modifier", '\x1bO2k', '+'],
  ["the keypad's 0", '\x1bOp', '0'],
  ["the keypad's 9", '\x1bOy', '9'],
])('%s is that key, whole or split, and spares the next letter', async (_, sequence, key) => {
  expect(await keysFrom(`${sequence}x`)).toEqual([key, 'x']);
  expect(await keysFrom(sequence.slice(0, -1), 50, sequence.slice(-1))).toEqual([key]);
});

test('Ctrl-C does not wait behind a long paste', async () => {
  expect((await keysFrom(`${'a\r'.repeat(5000)}\x03`))[0]).toBe('leave');
});
