import { expect, test } from 'vitest';
import { ScreenStore } from '../../source/ui/store.ts';

test('the log keeps only its latest notes', () => {
  const store = new ScreenStore();
  for (let count = 1; count <= 3000; count++) store.say({ text: String(count) });
  expect([store.view.log.length, store.view.log.at(-1).text]).toEqual([2000, '3000']);
});
