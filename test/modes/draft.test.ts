import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../source/engine/position.ts';
import { apply, applyAll } from '../../source/modes/apply.ts';
import {
  DRAFT,
  DRAFT_LIMITS,
  draftOf,
  newDraft,
  puzzleOf,
} from '../../source/modes/draft/draft.ts';
import { pieceAt, turnedPiece } from '../../source/modes/puzzle/edits.ts';
import { movesOf } from '../../source/modes/puzzle/rules.ts';
import { draw, move, picture, switched } from '../helpers/boards.ts';

const at = (row, column) => ({ row: row - 1, column: column - 1 });
const place = (row, column, piece) => ({ type: 'place', cell: at(row, column), piece });
const START = draw(
  'mode draft; title Mine; lesson Go.; alien life 30; zombie 1 life 20; A > 1; _ _ _; / _ p',
);
const edited = (...actions) => applyAll(START, actions).game.position;

test('a new draft is an empty board with the Alien in the middle, and is never won', () => {
  const { game, seed } = newDraft();
  expect(picture(game.position)).toEqual(Array(5).fill('_ _ _ _ _ _ _').with(2, '_ _ _ A _ _ _'));
  expect([game.position.alien.life, seed, outcomeOf(game.position)]).toEqual([100, '', undefined]);
  expect(DRAFT_LIMITS.side).toBeGreaterThan(7);
});

describe('a piece', () => {
  test('replaces what was there, and zombies are numbered in reading order', () => {
    expect(
      picture(edited(place(1, 2, 'warden'), place(3, 1, 'sleeper'), place(3, 3, 'empty'))),
    ).toEqual(['A 1 2', '_ _ _', '3 _ _']);
    expect(picture(edited(place(1, 3, 'alien')))[0]).toBe('_ > A');
  });

  test('that is a zombie keeps the life of one that it replaces, and reaches far only if it spits', () => {
    expect(edited(place(1, 3, 'spitter'), place(2, 2, 'hunter')).zombies).toMatchObject([
      { life: 20, attack: 10, range: 9 },
      { life: 40, attack: 10, range: 1 },
    ]);
  });

  test('is known by its id, and turns clockwise if it has a direction', () => {
    const cells = [at(1, 1), at(1, 2), at(1, 3), at(3, 1), at(3, 3)];
    expect(cells.map((cell) => [pieceAt(edited(), cell), turnedPiece(edited(), cell)])).toEqual([
      ['alien', undefined],
      ['arrow-right', 'arrow-down'],
      ['sleeper', undefined],
      ['mirror-rising', 'mirror-falling'],
      ['pod', undefined],
    ]);
    expect(turnedPiece(edited(place(3, 1, 'mirror-falling')), at(3, 1))).toBe('mirror-rising');
  });

  test('may be the ninth zombie, but not the tenth', () => {
    const eight = draw('mode draft; 1 2 3 4 5; 6 7 8 _ _; A _ _ _ _');
    const nine = apply(eight, place(2, 4, 'sleeper')).match;
    expect(() => apply(nine, place(2, 5, 'sleeper'))).toThrow('too-many-zombies');
  });
});

test.each([
  ['alien-in-the-way', place(1, 1, 'pod')],
  ['no-character', { type: 'set-life', cell: at(2, 2), life: 10 }],
  ['out-of-place', { type: 'move', direction: 'right' }],
  ['out-of-place', { type: 'play-again' }],
  ['no-solution', { type: 'hint' }],
  ['no-switch', { type: 'undo' }],
])('a draft refuses with %s: %j', (reason, action) => {
  expect(() => apply(START, action)).toThrow(reason);
});

test('life is set for one character, as its full life too', () => {
  const lives = (cell) => {
    const { alien, zombies } = edited({ type: 'set-life', cell, life: 70 });
    return [alien, ...zombies].flatMap(({ life, startLife }) => [life, startLife]);
  };
  expect([lives(at(1, 1)), lives(at(1, 3))]).toEqual([
    [70, 70, 20, 20],
    [30, 30, 70, 70],
  ]);
});

test('a smaller board loses what falls off, but the Alien comes along', () => {
  const wide = draw('mode draft; > _ _ _ 1; _ 2 _ _ _; _ _ p _ _; _ _ _ _ _; 3 _ _ _ A');
  const resized = (rows, columns) =>
    picture(apply(wide, { type: 'resize', size: { rows, columns } }).match.game.position);
  expect(resized(3, 3)).toEqual(['> _ _', '_ 1 _', '_ _ A']);
  expect(resized(3, 7)).toEqual(['> _ _ _ 1 _ _', '_ 2 _ _ _ _ _', '_ _ p _ A _ _']);
});

test('a second move gives a strike to the zombies that have none', () => {
  const mixed = draw(
    'mode draft; zombie 1 life 20; zombie 2 life 30 attack 7 range 3; A _ 1; _ _ _; _ _ 2',
  );
  const { position } = apply(mixed, { type: 'set-moves', moves: 2 }).match.game;
  expect([movesOf(position), position.zombies]).toMatchObject([
    2,
    [
      { life: 20, attack: 10 },
      { attack: 7, range: 3 },
    ],
  ]);
});

test('words outlast an edit, go with a clearing, and come back with an undo', () => {
  const wordsAfter = (...actions) => {
    const { title, lesson } = applyAll(START, actions);
    return [title, lesson];
  };
  expect(wordsAfter(place(2, 2, 'pod'))).toEqual(['Mine', 'Go.']);
  expect(wordsAfter({ type: 'rename', title: 'Yours' })).toEqual(['Yours', 'Go.']);
  expect(wordsAfter({ type: 'rename', title: '' })).toEqual([undefined, 'Go.']);
  expect(wordsAfter({ type: 'clear' })).toEqual([undefined, undefined]);
  expect(wordsAfter({ type: 'clear' }, { type: 'undo' })).toEqual(['Mine', 'Go.']);
  expect(picture(edited({ type: 'clear' }))).toEqual(['_ _ _', '_ A _', '_ _ _']);
});

test('a draft is played as a puzzle of its own, which can be won', () => {
  const puzzle = puzzleOf(START, 0);
  expect(puzzle).toMatchObject({
    origin: { from: 'file' },
    seed: '',
    title: 'Mine',
    lesson: 'Go.',
  });
  expect(outcomeOf(move(puzzle, 'right').match.game.position)).toBe('victory');
  expect([DRAFT.design(START).title, DRAFT.boardKey(START)]).toEqual(['Mine', 'draft']);
});

test('a puzzle is edited without its switches and its fallen', () => {
  const puzzle = switched(draw('par 0; zombie 1 life 0; zombie 2 life 20; A > 2; _ _ _; _ _ _'), [
    1,
    2,
    'up',
  ]);
  expect(picture(draftOf({ position: puzzle.game.position }).game.position)[0]).toBe('A > 1');
});
