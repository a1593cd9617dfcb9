import { expect, test } from 'vitest';
import { COMPACT_TILE, cameraFor, following, isInView } from '../../source/ui/board/camera.ts';

const cameraAt = (first) =>
  cameraFor({ rows: 99, columns: 99 }, COMPACT_TILE, { width: 100, height: 30 }, first);

/** How often the view moves while its focus crosses the board. */
function scrollsAcross(isAnimating) {
  let camera = cameraAt({ row: 0, column: 0 });
  let scrolls = 0;
  for (let column = 0; column < 99; column++) {
    const focus = { row: 0, column };
    const next = cameraAt(following(camera, focus, isAnimating));
    expect(isInView(next, focus)).toBe(true);
    if (next.first.column !== camera.first.column) scrolls += 1;
    camera = next;
  }
  return scrolls;
}

test('the view follows a cursor cell by cell, and a move in a few leaps', () => {
  expect(scrollsAcross(false)).toBe(75);
  expect(scrollsAcross(true)).toBeLessThan(15);
});
