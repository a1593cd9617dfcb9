import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, picture, read } from '../helpers/boards.ts';

const zombie = (digit) => `zombie ${digit} life 9 attack 1 range 1`;
const THREE = `${zombie(2)};${zombie(3)}`;

/** Lines are given with semicolons between them. */
function rowsOf(board, facts = '') {
  const text = `alien-vs-zombie 2;alien life 9;${zombie(1)};${facts};board;${board};end`;
  return picture(read(text.replaceAll(';', '\n')).game.position);
}

test('the sample boards load as they are drawn', () => {
  const rows = ['> _ 1', '_ A _', 'h _ r'];
  expect(picture(fixture('boards/rows-counted-upwards').game.position)).toEqual(rows);
  expect(picture(fixture('boards/stacked-column-numbers').game.position)).toEqual(
    rows.map((row) => row + ' _'.repeat(8)),
  );
});

test('numbers may stand on any sides, and count in any way', () => {
  const side = fc.constantFrom(3, 5, 9, 11, 21);
  const ruler = fc.option(
    fc.record({
      start: fc.constantFrom(0, 1),
      isBackwards: fc.boolean(),
      style: fc.constantFrom('whole', 'padded', 'units', 'tens above', 'tens below'),
    }),
  );
  const numbersOf = ({ start, isBackwards }, length) =>
    Array.from({ length }, (_, index) => start + (isBackwards ? length - 1 - index : index));
  const labelsOf = (how, length) =>
    numbersOf(how, length).map((number) =>
      how.style === 'whole'
        ? String(number)
        : String(number)
            .padStart(2, '0')
            .slice(how.style === 'padded' ? 0 : 1),
    );
  fc.assert(
    fc.property(
      fc.tuple(side, side, fc.nat(), fc.constantFrom(' ', '|', ',', '')),
      fc.tuple(ruler, ruler, ruler, ruler),
      ([height, width, place, gap], [top, bottom, left, right]) => {
        const cells = Array(height * width).fill('_');
        cells[place % cells.length] = '1';
        cells[(place + 1) % cells.length] = 'A';
        const rows = Array.from({ length: height }, (_, row) =>
          cells.slice(row * width, (row + 1) * width),
        );
        const heading = (how) => {
          if (!how) return [];
          const tens = numbersOf(how, width).map((number) => Math.floor(number / 10) || ' ');
          const lines = [how.style.startsWith('tens') ? tens : [], labelsOf(how, width)];
          return how.style === 'tens below' ? lines.toReversed() : lines;
        };
        const label = (how, row) => (how ? [labelsOf(how, height)[row]] : []);
        const lines = [
          ...heading(top),
          ...rows.map((marks, row) => [...label(left, row), ...marks, ...label(right, row)]),
          ...heading(bottom),
        ].filter((marks) => marks.join('').trim());
        expect(rowsOf(lines.map((marks) => marks.join(gap)).join(';'))).toEqual(
          rows.map((marks) => marks.join(' ')),
        );
      },
    ),
    { numRuns: 500 },
  );
});

test.each([
  ['3 2 1;_ A _;_ _ _', ['3 2 1', '_ A _', '_ _ _']],
  ['_ _ 3;_ A 2;_ _ 1', ['_ _ 3', '_ A 2', '_ _ 1']],
  ['1 2 3;1 _ _ 1;2 _ A 2;3 _ _ 3', ['_ _ 1', '_ A 2', '_ _ 3']],
  ['|1| | | 1;|2|A| | 2;|3| | | 3', ['1 _ _', '2 A _', '3 _ _']],
  ['2 _ _ _;1 _ A _;0 1 2 3', ['_ _ _', '_ A _', '1 2 3']],
])('the zombies in %j are not taken for numbers', (board, rows) => {
  expect(rowsOf(board, THREE)).toEqual(rows);
});

test.each([
  ['1 2 3;_ A _;_ _ _;1 2 3', 'one of them must be zombies'],
  ['3 _ _ 1;2 A _ 2;1 _ _ 3', 'one of them must be zombies'],
  ['1 > _ 1;2 _ A _;4 h _ r', 'the rows seem to be numbered'],
  ['1 2 4;> _ 1;_ A _;h _ r', 'these look like column numbers'],
  ['1 2 3 4 5;>   h   1;^   A   v;p   p   r', 'count 5 columns, but the rows have 3 cells'],
  ['1 2 3 4;1 > _ 1 _;2 _ A _ _;3 h _ r _', '3 rows and 4 columns'],
  ['1 2 3;1 > _ 1;2 _ A;3 h _ r', 'this row has 2 cells, but the first has 3'],
])('%j is refused for its true cause', (board, cause) => {
  expect(() => rowsOf(board)).toThrow(cause);
});

const UPWARDS = '3 r > 1;2 r A _;1 r > _';

test.each([
  ['rock 1 1 hides p', UPWARDS, 'row 1'],
  ['switched 3 2 from up', UPWARDS, 'row 3'],
  ['mode campaign;arrow 1 2 gold', UPWARDS, 'row 1'],
  ['par 1;moves 2;went left;then 1 2 up', UPWARDS, 'row 1'],
  ['rock 0 1 hides p', '0 r > 1;1 r A _;2 r > _', 'row 0'],
  ['rock 1 1 hides p', '0 1 2;r r 1;_ A _;_ _ _', 'column 1'],
])('%j is ambiguous beside %j', (facts, board, place) => {
  expect(() => rowsOf(board, facts)).toThrow(`${place} is ambiguous`);
});

test('a line is read where both ways of counting agree', () => {
  expect(rowsOf(UPWARDS, 'rock 2 1 hides p')).toEqual(['r > 1', 'r A _', 'r > _']);
});
