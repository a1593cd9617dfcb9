import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { xtermColor } from '../../scripts/xterm-colors.ts';
import { HEALTH, POD } from '../../source/content/objects/classic.ts';
import { PLANETS } from '../../source/content/planets.ts';
import { forecastOf } from '../../source/flow/text/forecast.ts';
import { DANGER_SHADES, GROUNDS } from '../../source/ui/art/grounds.ts';
import { spriteOf } from '../../source/ui/art/index.ts';
import { LETTER_PALETTE, PALETTE } from '../../source/ui/theme/palette.ts';
import { fixture } from '../helpers/boards.ts';
import { pictureOf } from '../helpers/pictures.ts';

const VISIONS = {
  usual: (color) => color,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

describe.each([
  ['full colour', (name) => PALETTE[name][0]],
  ['256 colours', (name) => xtermColor(PALETTE[name][1])],
])('in %s', (_, hexOf) => {
  const contrast = (a, b) => wcagContrast(hexOf(a), hexOf(b));

  test('every tone reads at 4.5:1 on every panel, and as a chip', () => {
    const tones = [
      'plain',
      'faint',
      'good',
      'bad',
      'attack',
      'energy',
      'accent',
      'special',
      'boss',
    ];
    const pairs = tones.flatMap((tone) =>
      ['background', 'panel', 'ink'].map((ground) => [tone, ground]),
    );
    expect(pairs.filter(([tone, ground]) => contrast(tone, ground) < 4.5)).toEqual([]);
  });

  test.each([
    [56, 16],
    [110, 31],
    [56, 9],
  ])('all text on a board of %ix%i reads at 4.5:1', (width, height) => {
    const { position } = fixture('version-1/campaign').game;
    const area = { width, height };
    const weak = Object.keys(GROUNDS).flatMap((ground) =>
      [true, false].flatMap((showsThreats) =>
        pictureOf(
          { position, ground, showsThreats, forecast: forecastOf(position, 'right') },
          area,
          true,
        )
          .flat()
          .filter(({ text }) => /[^ ▄]/.test(text))
          .map(({ style, background }) => [
            style.split(' ')[0],
            style.endsWith('inverse') ? 'ink' : background,
          ])
          .filter(([color, behind]) => contrast(color, behind) < 4.5)
          .map(String),
      ),
    );
    expect([...new Set(weak)]).toEqual([]);
  });

  test.each(Object.entries(VISIONS))(
    'the route and the marks of danger stand out: %s',
    (_, see) => {
      const apart = (a, b) => differenceCiede2000()(see(hexOf(a)), see(hexOf(b)));
      const tiles = [
        ...Object.values(GROUNDS).flatMap(({ shades }) => shades),
        ...DANGER_SHADES.flat(),
      ];
      // A difference of 2 can just be seen.
      expect(
        tiles.filter((tile) => apart(tile, 'route') < 30 || apart(tile, 'danger') < 30),
      ).toEqual([]);
      expect(apart('route', 'switched')).toBeGreaterThan(20);
    },
  );

  test('no two planets have the same colour', () => {
    const colors = PLANETS.map(({ id }) => hexOf(GROUNDS[id].speck));
    const alike = colors.filter((color, index) =>
      colors.slice(index + 1).some((other) => differenceCiede2000()(color, other) < 5),
    );
    expect(alike).toEqual([]);
  });

  test.each(PLANETS)(
    'no zombie on $name has the main colour of a piece to take there',
    ({ zombies, boss, objects }) => {
      const mainColorOf = ({ id }) => {
        const colors = spriteOf(id, 5).dots.map(({ color }) => color);
        const countOf = (color) => colors.filter((each) => each === color).length;
        return hexOf(colors.toSorted((a, b) => countOf(b) - countOf(a))[0]);
      };
      const pickups = [...objects.flat(), HEALTH, POD];
      const twins = [...zombies, boss].flatMap((zombie) =>
        pickups
          .filter((pickup) => differenceCiede2000()(mainColorOf(zombie), mainColorOf(pickup)) < 12)
          .map(({ id }) => `${zombie.id} ${id}`),
      );
      expect(twins).toEqual([]);
    },
  );
});

test('letters read at 3:1 on black and on white', () => {
  const weak = Object.entries(LETTER_PALETTE).filter(([, number]) =>
    ['black', 'white'].some((paper) => wcagContrast(xtermColor(number), paper) < 3),
  );
  expect(weak).toEqual([]);
});
