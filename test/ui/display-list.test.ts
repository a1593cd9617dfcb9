import { expect, test } from 'vitest';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { momentAt } from '../../source/ui/animation/moment.ts';
import { timelineOf } from '../../source/ui/animation/timeline.ts';
import { describeBoard } from '../../source/ui/board/describe.ts';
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

test('a route lists its steps in order, and knows which it takes both ways', () => {
  const { route, labels } = listOf({ position, forecast: forecastOf(position, 'right') });
  expect(route.legs.map(({ to, isTwoWay }) => at(to) + (isTwoWay ? '=' : ''))).toEqual([
    '2,3',
    '1,3=',
    '2,3=',
    '3,3',
    '3,2',
    '3,1',
  ]);
  expect(at(route.landing)).toBe('3,2');
  expect(labels.find(({ kind }) => kind === 'loss')).toMatchObject({
    text: '-60',
    cell: { row: 2, column: 0 },
  });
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

test("on compact tiles, a zombie's loss does not cover the zombie above it", () => {
  const { position } = draw('zombie 2 life 77 attack 0 range 1; _ _ 2; A > 1; _ _ _').game;
  const rows = pictureOf(
    { position, forecast: forecastOf(position, 'right') },
    { width: 16, height: 5 },
    false,
  );
  const drawn = rows.map((row) => row.map(({ text }) => text).join(''));
  expect([drawn[1], drawn[3]]).toEqual([
    expect.stringContaining('2 77'),
    expect.stringContaining('-20'),
  ]);
});
