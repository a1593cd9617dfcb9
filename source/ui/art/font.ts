import type { Color } from '../theme/palette.ts';
import type { Sprite } from './sprite.ts';

/** Each letter is seven rows, with a slash between them. */
const FONT: Readonly<Record<string, string>> = {
  ' ': '../../../../../../..',
  '!': '##/##/##/##/##/../##',
  '?': '####./...##/...##/.###./.##../...../.##..',
  '+': '...../..#../..#../#####/..#../..#../.....',
  '-': '.../.../.../###/###/.../...',
  0: '.###./##.##/##.##/##.##/##.##/##.##/.###.',
  1: '.##/###/.##/.##/.##/.##/.##',
  2: '####./...##/...##/.###./##.../##.../#####',
  3: '####./...##/...##/.###./...##/...##/####.',
  4: '##.##/##.##/##.##/#####/...##/...##/...##',
  5: '#####/##.../####./...##/...##/...##/####.',
  6: '.###./##.../##.../####./##.##/##.##/.###.',
  7: '#####/...##/...##/..##./..##./.##../.##..',
  8: '.###./##.##/##.##/.###./##.##/##.##/.###.',
  9: '.###./##.##/##.##/.####/...##/...##/.###.',
  A: '.###./##.##/##.##/#####/##.##/##.##/##.##',
  B: '####./##.##/##.##/####./##.##/##.##/####.',
  C: '.####/##.../##.../##.../##.../##.../.####',
  D: '####./##.##/##.##/##.##/##.##/##.##/####.',
  E: '#####/##.../##.../####./##.../##.../#####',
  F: '#####/##.../##.../####./##.../##.../##...',
  G: '.####/##.../##.../##.##/##.##/##.##/.####',
  H: '##.##/##.##/##.##/#####/##.##/##.##/##.##',
  I: '##/##/##/##/##/##/##',
  J: '...##/...##/...##/...##/...##/##.##/.###.',
  K: '##.##/##.##/####./###../####./##.##/##.##',
  L: '##../##../##../##../##../##../####',
  M: '##...##/###.###/#######/##.#.##/##...##/##...##/##...##',
  N: '##..##/###.##/######/##.###/##..##/##..##/##..##',
  O: '.###./##.##/##.##/##.##/##.##/##.##/.###.',
  P: '####./##.##/##.##/####./##.../##.../##...',
  Q: '.###./##.##/##.##/##.##/##.##/.###./...##',
  R: '####./##.##/##.##/####./##.##/##.##/##.##',
  S: '.####/##.../##.../.###./...##/...##/####.',
  T: '######/..##../..##../..##../..##../..##../..##..',
  U: '##.##/##.##/##.##/##.##/##.##/##.##/.###.',
  V: '##.##/##.##/##.##/##.##/##.##/.###./..#..',
  W: '##...##/##...##/##...##/##.#.##/#######/###.###/##...##',
  X: '##.##/##.##/.###./..#../.###./##.##/##.##',
  Y: '##..##/##..##/##..##/.####./..##../..##../..##..',
  Z: '#####/...##/..###/.###./###../##.../#####',
};

const HEIGHT = 7;

/** The colours of lettering, from its top down. */
export const LETTERING = {
  alien: ['lime', 'green', 'darkGreen'],
  zombie: ['pink', 'violet', 'darkViolet'],
  gold: ['white', 'yellow', 'gold'],
  blood: ['orange', 'red', 'darkRed'],
  ice: ['ice', 'blue', 'darkBlue'],
} as const satisfies Record<string, readonly Color[]>;

/** A word in capitals, with each pixel of the font `scale` wide and high. */
export function lettering(word: string, colors: readonly Color[], scale = 1): Sprite {
  const letters = [...word].map((letter) => FONT[letter]?.split('/') ?? []);
  const rows = Array.from({ length: HEIGHT * scale }, (_, y) =>
    letters
      .map((letter) => letter[Math.floor(y / scale)])
      .join('.')
      .replaceAll(/./g, (dot) => dot.repeat(scale)),
  );
  const dots = rows.flatMap((row, y) => {
    const color =
      colors[Math.floor(((y + scale) / (rows.length + scale + 1)) * colors.length)] ?? 'white';
    return [...row].flatMap((dot, x) => (dot === '#' ? [{ x, y, color }] : []));
  });
  return { width: rows[0]?.length ?? 0, height: rows.length, dots };
}

/** The large words over a board. */
export function headlineLettering(text: string, scale = 1): Sprite {
  return lettering(text, text === 'DEFEAT' ? LETTERING.blood : LETTERING.gold, scale);
}
