import { expect, onTestFinished, test, vi } from 'vitest';
import { probeImages } from '../../source/ui/terminal/image-probe.ts';
import { Replies } from '../../source/ui/terminal/replies.ts';
import { ANSWERS, QUESTIONS, replyFrom } from '../helpers/image-terminals.ts';

/** `reply` also gets the codes that came before the question. */
async function probe(reply) {
  let asked = '';
  const replies = new Replies((codes) => {
    asked += codes;
    queueMicrotask(() => {
      for (const { 0: question, index } of codes.matchAll(QUESTIONS))
        replies.hear(reply(question, codes.slice(0, index)) ?? '');
    });
  });
  return { terminal: await probeImages(replies), asked };
}

const character = { width: 10, height: 20 };

test.each([
  ['kitty', { protocol: 'kitty', character, isTrusted: true }],
  ['foot', { protocol: 'sixel', character, isTrusted: true }],
  ['nameless', { protocol: 'sixel', character, isTrusted: false }],
  ['konsole', { protocol: 'kitty', character, isTrusted: false }],
  ['plainXterm', undefined],
  ['sixteenColors', undefined],
  ['tmux', undefined],
  ['vt100', undefined],
])('the replies of %s give %j', async (name, expected) => {
  expect((await probe(replyFrom(ANSWERS[name]))).terminal).toEqual(expected);
});

test('an old terminal is asked nothing that it might print or scroll at', async () => {
  expect((await probe(replyFrom(ANSWERS.vt100))).asked).toBe('\x1b[>0q\x1b[c');
});

test.each(['[6;0;0t', '[6;9999;9999t'])(
  'a character of the size %s gives no images',
  async (size) => {
    expect((await probe(replyFrom({ ...ANSWERS.kitty, '[16t': size }))).terminal).toBeUndefined();
  },
);

test.each([
  [6, 13, 480, 312],
  [10, 20, 800, 480],
  [9, 17, 1000, 1000],
  [19, 41, 1000, 984],
])('xterm with characters of %ix%i is measured by empty images', async (width, height, ...room) => {
  const { '[16t': _, ...answers } = { ...ANSWERS.foot, '[?2;1;0S': `[?2;0;${room.join(';')}S` };
  const { terminal } = await probe((question, before) => {
    if (question !== '\x1b[6n') return replyFrom(answers)(question);
    const [, wide, high] = [...before.matchAll(/"1;1;(\d+);(\d+)/g)].at(-1);
    return `\x1b[${Math.ceil(high / height)};${Math.ceil(wide / width) + 1}R`;
  });
  expect(terminal.character).toEqual({ width, height });
});

test('a terminal that answers nothing has no images', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const probing = probe(() => undefined);
  await vi.advanceTimersByTimeAsync(1500);
  expect((await probing).terminal).toBeUndefined();
});
