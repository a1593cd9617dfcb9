import { Session } from 'node:inspector/promises';
import { expect, test } from 'vitest';
import { playable } from '../../source/modes/draft/draft.ts';
import { puzzleLines } from '../../source/modes/puzzle/lines.ts';
import { solve, solveInSteps } from '../../source/modes/puzzle/solve.ts';
import { draw, fixture } from '../helpers/boards.ts';

const positionOf = (name) => playable(fixture(`boards/${name}`).game.position);

async function megabytesKept() {
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  session.disconnect();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

test.each(['pods-one-move', 'pods-two-moves'])('a long search of %s keeps little', async (name) => {
  const steps = solveInSteps(positionOf(name));
  const before = await megabytesKept();
  for (let line = 0; line < 50_000; line++) steps.next();
  expect((await megabytesKept()) - before).toBeLessThan(12);
  expect(steps.next().done).toBe(false);
});

test('only the first solution keeps its events', () => {
  const draft = draw('mode draft; zombie 1 life 10; _ p 1; p A p; _ p _');
  const { solutions } = solve(playable(draft.game.position));
  expect(solutions.map((solution) => 'events' in solution)).toEqual([true, false, false, false]);
  expect(new Set(solutions.map(({ plans }) => JSON.stringify(plans))).size).toBe(4);
});

test('a sequel that is opened again repeats no line, loses none and costs nothing', () => {
  const budget = { work: 1_000_000 };
  const draft = draw('mode draft; moves 2; > v < ^ 1; ^ < v > v; v > A < ^; < ^ > v <; ^ > < ^ v');
  const lines = [...puzzleLines(playable(draft.game.position), 3, budget)];
  const different = new Set(lines.map(({ plans }) => JSON.stringify(plans)));
  // A search that keeps every sequel open gives these numbers.
  expect([lines.length, different.size, budget.work]).toEqual([33_399, 33_399, -209]);
});
