import { idsOf } from '../../source/content/index.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';

const SIDE = 99;

function boardFile(
  facts: readonly string[],
  kinds: string,
  markAt: (row: number, column: number) => string,
): string {
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const rows = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => markAt(row, column)).join(''),
  );
  return [
    'alien-vs-zombie 1',
    'alien life 100',
    ...facts,
    ...digits.map((digit) => `zombie ${digit} life 999999999 attack 1 range 200`),
    ...(kinds ? digits.map((digit) => `kind ${digit} ${kinds}`) : []),
    'board',
    ...rows,
    'end',
  ].join('\n');
}

/** One circuit through nearly every cell, with a pod in every eleventh. All four moves go round it. */
function circuit(row: number, column: number): string {
  if (row === SIDE - 1) return column % 11 === 5 ? String((column - 5) / 11 + 1) : '_';
  if (row === 49 && column === 49) return 'A';
  if (column === 0) return row === 0 ? '>' : '^';
  if (column === (row % 2 === 0 ? SIDE - 1 : 1) && row < SIDE - 2) return 'v';
  if (column % 11 === 6) return 'p';
  return row % 2 === 0 ? '>' : '<';
}

function crowdIn(mark: string): (row: number, column: number) => string {
  return (row, column) => {
    if (row === 49 && column === 49) return 'A';
    return row === 44 && column % 4 === 0 && column >= 32 && column <= 64
      ? String(column / 4 - 7)
      : mark;
  };
}

const CAMPAIGN = [
  'mode campaign',
  'battle 9',
  'energy 99',
  // Homing Pods would cut the circuit short, and those that lower the life limit would leave too little.
  ...idsOf(UPGRADES.filter(({ id, life = 0 }) => id !== 'homing-pods' && life >= 0)).map(
    (id) => `upgrade ${id}`,
  ),
];

/** The boards that cost forecasts and threats the most, each on 99x99 with nine zombies. */
export function worstBoards(): Record<string, string> {
  return {
    'four routes of 9,700 cells with nearly every upgrade': boardFile(CAMPAIGN, 'twister', circuit),
    'the same in Classic': boardFile([], '', circuit),
    'Twisters among arrows': boardFile(CAMPAIGN, 'twister', crowdIn('>')),
    'Hunters among portals': boardFile(CAMPAIGN, 'hunter', crowdIn('o')),
    'Hunters on open ground': boardFile(CAMPAIGN, 'hunter', crowdIn('_')),
    'a crowd among tied pods': boardFile([], '', crowdIn('p')),
  };
}
