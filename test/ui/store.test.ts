import { expect, test } from 'vitest';
import { ScreenStore } from '../../source/ui/store.ts';

test('the log keeps only its latest notes', () => {
  const store = new ScreenStore();
  for (let count = 1; count <= 2000; count++) store.say({ text: String(count) });
  expect([store.view.log.length, store.view.log.at(-1).text]).toEqual([500, '2000']);
});

test('a passing note gives way to the next', () => {
  const store = new ScreenStore();
  for (const message of [{ text: 'a' }, { text: 'b', isPassing: true }, { text: 'c' }]) {
    store.say(message);
  }
  expect(store.view.log.map(({ text }) => text)).toEqual(['a', 'c']);
});
