import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { momentAt } from '../../source/ui/animation/moment.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { describeBoard } from '../../source/ui/board/describe.ts';
import { playOut, runs, turns } from '../helpers/arbitraries.ts';
import { draw, turnOf } from '../helpers/boards.ts';
import { listOf, pictureOf } from '../helpers/pictures.ts';

const MATCH = draw('zombie 1 life 90 attack 20 range 1; _ _ v _ _; _ A ^ _ _; 1 _ < r _');
const { position } = MATCH.game;
const at = ({ row, column }) => `${row + 1},${column + 1}`;

test('a board at rest has its pieces, and no route, danger or effects', () => {
  const { tiles, alien, zombies, route, effects } = listOf({ position });
  const objects = [...tiles.values()].filter(({ object }) => object);
  expect(objects.map(({ cell, object }) => at(cell) + object.glyph)).toEqual([
    '1,3v',
    '2,3^',
    '3,3<',
    '3,4r',
  ]);
  expect([at(alien.cell), zombies.map(({ cell, life }) => [at(cell), life])]).toEqual([
    '2,2',
    [['3,1', 90]],
  ]);
  expect([route, effects, [...tiles.values()].some(({ danger }) => danger)]).toEqual([
    undefined,
    [],
    false,
  ]);
});

test('while a route is shown, what it does not touch steps back, and whoever it hits has a life after', () => {
  const { route, tiles, zombies } = listOf({ position, forecast: forecastOf(position, 'right') });
  const pieces = [...tiles.values()].filter(({ object }) => object);
  expect(pieces.map(({ isDimmed, isRouteChip }) => [isDimmed, isRouteChip])).toEqual([
    [false, true],
    [false, true],
    [false, true],
    [true, false],
  ]);
  expect([at(route.landing), zombies[0].lifeAfter]).toEqual(['3,2', { min: 30, max: 30 }]);
});

test('a path is what its zombie will really walk after the planned move', () => {
  const { position } = draw(
    'mode campaign; kind 1 hunter; zombie 2 life 20 attack 0 range 1; A > 2 _ v; _ _ _ _ _; 1 _ _ _ _',
  ).game;
  const pathsOf = (forecast) =>
    listOf({ position, forecast }).intents.map(
      ({ digit, path }) => `${digit}: ${path.map(at).join(' ')}`,
    );
  expect(pathsOf(undefined)).toEqual(['1: 2,1', '2: 1,2']);
  expect(pathsOf(forecastOf(position, 'right'))).toEqual(['1: 2,1']);
  // The Alien stops on the Hunter's way.
  expect(pathsOf(forecastOf(position, 'down'))).toEqual(['1: ', '2: 1,2']);
});

test('danger is on the cells that a zombie may reach, and never on a rock', () => {
  const { tiles } = listOf({ position, showsThreats: true });
  const dangerAt = (where) => [...tiles.values()].find(({ cell }) => at(cell) === where).danger;
  expect(['2,2', '1,5', '3,4'].map(dangerAt)).toEqual([
    { damage: 20, level: 1 },
    undefined,
    undefined,
  ]);
});

test('only what is in view is listed, but for the zombies', () => {
  const region = { first: { row: 0, column: 3 }, rows: 2, columns: 2 };
  const list = describeBoard(
    { position, forecast: forecastOf(position, 'right'), cursor: position.alien.cell },
    region,
  );
  expect([list.tiles.size, list.route.legs, list.labels, list.cursor, list.zombies.length]).toEqual(
    [4, [], [], undefined, 1],
  );
});

test('a ram has sparks and a caption on its zombie', () => {
  const timeline = timelineOf(position, turnOf(MATCH, 'right').steps);
  const moment = momentAt(
    timeline,
    timeline.cues.find(({ event }) => event.type === 'hit').impact + 20,
  );
  const { effects, captions, zombies } = listOf({ position: moment.position, moment });
  expect(effects.filter(({ type }) => type === 'sparks').map(({ cell }) => at(cell))).toContain(
    '3,1',
  );
  expect([at(captions[0].cell), captions[0].spans[0].text, zombies[0].tint]).toEqual([
    '3,1',
    '-60',
    'white',
  ]);
});

test('in letters, no mark of the grid stands beside a number', () => {
  const { position } = draw(
    'zombie 1 life 790 attack 0 range 1; zombie 2 life 7600 attack 0 range 1; A _ _; _ 1 2; _ _ _',
  ).game;
  const rows = pictureOf({ position }, { width: 20, height: 10 }, false);
  expect(rows[6].map(({ text }) => text).join('')).toMatch(/ 1 790 2 7600$/);
});

test('nothing covers the face of a zombie or the Alien', () => {
  fc.assert(
    fc.property(runs, turns, (start, plans) => {
      for (const { before, direction } of playOut(start, plans)) {
        const { position } = before.game;
        const area = {
          width: 2 + 6 * position.board[0].length,
          height: 1 + 3 * position.board.length,
        };
        const view = { position, forecast: forecastOf(position, direction), showsThreats: true };
        const rows = pictureOf(view, area, true);
        // An armed power may move a fighter, which is then drawn where the power will put it.
        const { alien, zombies } = listOf(view);
        for (const { cell } of [alien, ...zombies]) {
          const face = rows
            .slice(1 + 3 * cell.row, 3 + 3 * cell.row)
            .flatMap((row) => row.slice(2 + 6 * cell.column, 7 + 6 * cell.column));
          // A line may show through where the sprite has no pixel.
          expect(face.map(({ text }) => text).join('')).not.toMatch(/[\w!()+•▲▶▼◀]/);
        }
      }
    }),
    { numRuns: 40 },
  );
});
