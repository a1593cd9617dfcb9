import { expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { idsOf, OBJECTS, ZOMBIE_KINDS } from '../../source/content/index.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { DIRECTIONS } from '../../source/engine/grid.ts';
import { EMPTY } from '../../source/engine/objects.ts';
import { pictureOf } from '../../source/flow/text/build.ts';
import { GROUNDS } from '../../source/ui/art/grounds.ts';
import { spriteOf } from '../../source/ui/art/index.ts';
import { SPRITE_SIZES } from '../../source/ui/art/sprite.ts';
import { vectorOf } from '../../source/ui/geometry.ts';

const PIECES = [...OBJECTS.filter((object) => object !== EMPTY), ...ZOMBIE_KINDS, ...ALIEN_KINDS];
const POWERS = ALIEN_KINDS.map(({ power }) => `power-${power.id}`);

test.each(SPRITE_SIZES)(
  'every piece, power and upgrade has a square sprite of %i pixels',
  (size) => {
    const missing = [...idsOf(PIECES), ...UPGRADES.map(pictureOf), ...POWERS, 'free-slot'].filter(
      (id) => {
        const { width, height, dots } = spriteOf(id, size);
        return width !== size || height !== size || dots.length === 0;
      },
    );
    expect(missing).toEqual([]);
  },
);

test.each(SPRITE_SIZES)('no two pieces share a silhouette at %i pixels', (size) => {
  const shapeOf = (id) =>
    spriteOf(id, size)
      .dots.map(({ x, y }) => [x, y])
      .join(' ');
  // Gold and iron arrows are arrows, and are told apart by a letter.
  const ids = idsOf(PIECES.filter(({ variant }) => !variant));
  expect(
    ids.filter((id) => ids.some((other) => other !== id && shapeOf(other) === shapeOf(id))),
  ).toEqual([]);
});

test.each(SPRITE_SIZES)('no two upgrades or powers share an icon at %i pixels', (size) => {
  const ids = [...UPGRADES.map(pictureOf), ...POWERS];
  expect(new Set(ids.map((id) => JSON.stringify(spriteOf(id, size)))).size).toBe(ids.length);
});

test('every planet has a ground of its own', () => {
  const grounds = PLANETS.map(({ id }) => GROUNDS[id]?.speck);
  expect(new Set(grounds.filter(Boolean)).size).toBe(PLANETS.length);
});

test.each(DIRECTIONS)('the arrow that points %s narrows that way', (direction) => {
  const { dots } = spriteOf(`arrow-${direction}`, 5);
  const way = vectorOf(direction);
  const lead = ({ x, y }) => x * way.x + y * way.y;
  expect(dots.filter((dot) => lead(dot) === Math.max(...dots.map(lead)))).toHaveLength(1);
});

test.each([5, 7, 11])("at size %i, Signpost's badge points neither left nor right", (size) => {
  const { dots } = spriteOf('power-signpost', size);
  const outline = (columnOf) => dots.map(({ x, y }) => `${columnOf(x)},${y}`).sort();
  expect(outline((x) => size - 1 - x)).toEqual(outline((x) => x));
});
