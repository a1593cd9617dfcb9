import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellKey } from '../../source/engine/grid.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { routeOf } from '../../source/ui/board/route.ts';
import { playOut, runs, turns } from '../helpers/arbitraries.ts';
import { draw } from '../helpers/boards.ts';
import { pictureOf } from '../helpers/pictures.ts';

/** The tiles of a board in letters, without its numbers and its grid. */
function drawn(drawing, direction) {
  const { position } = draw(drawing).game;
  const area = { width: 2 + 6 * position.board[0].length, height: 1 + 3 * position.board.length };
  return pictureOf({ position, forecast: forecastOf(position, direction) }, area, false)
    .slice(1)
    .map((row) =>
      row
        .slice(2)
        .map(({ text }) => text)
        .join('')
        .replaceAll('·', ' ')
        .trimEnd(),
    )
    .join('\n');
}

test('a route that doubles back runs beside itself, and ends in a ram', () => {
  expect(drawn('_ _ _ _ _; 1 A > _ <; _ _ _ _ _', 'right')).toMatchInlineSnapshot(`
    "


          ×━━━━━←━━━━━←━━━━━← <
      1     A ━→━ > ━━━━━━━→━━┛
    1 460  (A)


    "
  `);
});

test('a route crosses itself beside an arrow that it has used, not through it', () => {
  expect(drawn('_ v < _ 1; A > ^ _ _; _ _ _ _ _', 'right')).toMatchInlineSnapshot(`
    "
              v ━ <           1
              ┃   ┃         1 500
              ┃   ┃
      A ━→━ > ╋━━ ^
              ↓
              ┃
              ┃
           (A)┻"
  `);
});

test('a route that wraps leaves one edge and comes in at the other', () => {
  expect(
    drawn('mode campaign; battle 9; planet void; _ _ _ _ 1; v _ _ A _; _ _ _ _ _', 'right'),
  ).toMatchInlineSnapshot(`
    "
                              Z
                       (1)←═1 500

    ━ v                 A ━→━━━━→→
    →→┃
      ┃
      ┃
      ┻(A)"
  `);
});

test('a route that leaps stops at one portal and goes on from its twin', () => {
  expect(drawn('mode campaign; A o _ _ 1; _ _ _ _ _; _ _ o _ _', 'right')).toMatchInlineSnapshot(`
    "
      A ━→━━o                 Z
                       (1)←═1 500




                  o━━→━━━━━→━━━━━┫
                             (A)"
  `);
});

test('any route is unbroken but for its leaps, is straight in each leg, and has its arrows in order', () => {
  fc.assert(
    fc.property(runs, turns, (start, plans) => {
      for (const { before, direction } of playOut(start, plans)) {
        const forecast = forecastOf(before.game.position, direction);
        const { legs } = routeOf(forecast);
        const breaks = legs.filter(
          ({ from }, index) =>
            index > 0 && JSON.stringify(from) !== JSON.stringify(legs[index - 1].to),
        );
        expect(breaks.length).toBeLessThanOrEqual(
          forecast.route.filter(({ type }) => type === 'leap').length,
        );
        for (const { from, to, direction: way } of legs) {
          const lane = way === 'left' || way === 'right' ? 'rowLane' : 'columnLane';
          expect(from[lane]).toBe(to[lane]);
        }
        const arrows = legs
          .filter(({ deflector }) => deflector?.points)
          .map(({ to }) => cellKey(to.cell));
        // The line ends where luck first decides the way, and the cursor goes on past that.
        const drawn = [...new Set(arrows)];
        const known = forecast.events ? forecast.arrows : forecast.arrows.slice(0, drawn.length);
        expect(drawn).toEqual(known.map(cellKey));
      }
    }),
    { numRuns: 60 },
  );
});
