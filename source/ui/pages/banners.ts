import type { Page } from '../../flow/frontend.ts';
import { type Line, type Style, span } from '../line.ts';

/** Each letter is five rows, with a slash between them. */
const FONT: Readonly<Record<string, string>> = {
  A: ' ### /#   #/#####/#   #/#   #',
  B: '#### /#   #/#### /#   #/#### ',
  C: ' ####/#    /#    /#    / ####',
  D: '#### /#   #/#   #/#   #/#### ',
  E: '####/#   /### /#   /####',
  F: '####/#   /### /#   /#   ',
  I: '###/ # / # / # /###',
  L: '#   /#   /#   /#   /####',
  M: '#   #/## ##/# # #/#   #/#   #',
  N: '#   #/##  #/# # #/#  ##/#   #',
  O: ' ### /#   #/#   #/#   #/ ### ',
  R: '#### /#   #/#### /#  # /#   #',
  S: ' ####/#    / ### /    #/#### ',
  T: '#####/  #  /  #  /  #  /  #  ',
  V: '#   #/#   #/#   #/ # # /  #  ',
  Y: '#   #/ # # /  #  /  #  /  #  ',
  Z: '#####/   # /  #  / #   /#####',
};

const ROWS = [0, 1, 2, 3, 4];

function lettering(word: string, style: Style): Line[] {
  return ROWS.map((row) => [
    span(
      [...word]
        .map((letter) => FONT[letter]?.split('/')[row])
        .join(' ')
        .replaceAll('#', '█'),
      style,
    ),
  ]);
}

const CHASE: Line = [
  span('(o_o)', 'green bold'),
  ...['20', '40', '60'].flatMap((attack) => [
    span('━━━', 'amber'),
    span('>', 'cyan bold'),
    span(attack, 'faint'),
  ]),
  span('━━━', 'amber'),
  span('*', 'amber bold'),
  span('[x_x]', 'red bold'),
];

function title(): Line[] {
  const [alien, zombie] = [lettering('ALIEN', 'green'), lettering('ZOMBIE', 'red')];
  const rows = ROWS.map((row) => [
    ...(alien[row] ?? []),
    span(row === 2 ? '  vs.  ' : '       ', 'plain bold'),
    ...(zombie[row] ?? []),
  ]);
  return [...rows, [], CHASE];
}

export const BANNERS: Readonly<Record<NonNullable<Page['banner']>, readonly Line[]>> = {
  title: title(),
  victory: [...lettering('VICTORY', 'green'), []],
  defeat: [...lettering('DEFEAT', 'red'), []],
  solved: [...lettering('SOLVED', 'green'), []],
};
