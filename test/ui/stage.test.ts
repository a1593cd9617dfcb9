import { expect, test } from 'vitest';
import { Stage } from '../../source/ui/stage.ts';

test('the log keeps only its latest notes', () => {
  const stage = new Stage();
  for (let count = 1; count <= 2000; count++) stage.say({ text: String(count) });
  expect([stage.view.log.length, stage.view.log.at(-1).text]).toEqual([500, '2000']);
});

test('a passing note gives way to the next', () => {
  const stage = new Stage();
  for (const note of [{ text: 'a' }, { text: 'b', isPassing: true }, { text: 'c' }]) {
    stage.say(note);
  }
  expect(stage.view.log.map(({ text }) => text)).toEqual(['a', 'c']);
});
