import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botOf, playBoard } from '../../scripts/bot-play.ts';
import { findCells } from '../../source/engine/board.ts';
import { outcomeOf } from '../../source/engine/position.ts';
import { apply } from '../../source/modes/apply.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { settingsUpTo } from '../helpers/arbitraries.ts';
import { picture, placeOf, seeds } from '../helpers/boards.ts';

test('every set-up has sensible values', () => {
  fc.assert(
    fc.property(fc.oneof(settingsUpTo(9), settingsUpTo(99)), fc.string(), (settings, seed) => {
      const { position, secrets } = newClassic(settings, seed).game;
      const { alien, zombies, board } = position;
      const shorterSide = Math.min(settings.rows, settings.columns);
      const distinct = (key) => new Set(zombies.map((zombie) => zombie[key])).size;
      expect([placeOf(alien), alien.attack]).toEqual([
        [(settings.rows + 1) / 2, (settings.columns + 1) / 2],
        0,
      ]);
      expect([distinct('life'), distinct('attack'), distinct('range')]).toEqual([
        settings.zombies,
        settings.zombies,
        Math.min(settings.zombies, shorterSide),
      ]);
      expect(
        zombies.filter(
          ({ life, attack, range }) =>
            attack < 1 || attack >= Math.min(life, alien.life) || range < 1 || range > shorterSide,
        ),
      ).toEqual([]);
      expect(
        findCells(board, (object) => object.isSolid).every((cell) =>
          /^[\^v<>hp ]$/.test(secrets.under(cell).glyph),
        ),
      ).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test('a seed fixes the game, and another seed gives another', () => {
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => newClassic(DEFAULT_SETTINGS, seed));
  expect(writeBoardFile(again)).toBe(writeBoardFile(first));
  expect(picture(other.game.position)).not.toEqual(picture(first.game.position));
});

test('another game has a new board and the starting attributes', () => {
  const attributes = ({ game: { position } }) =>
    [position.alien, ...position.zombies].map(({ life, attack, range }) => [life, attack, range]);
  const first = newClassic(DEFAULT_SETTINGS, 'again');
  const second = apply(playBoard(first, botOf(2, '')), { type: 'play-again' }).match;
  expect(attributes(second)).toEqual(attributes(first));
  expect(picture(second.game.position)).not.toEqual(picture(first.game.position));
  expect(second.game.position.turnNumber).toBe(1);
});

test('by default, random moves mostly lose and two switches a turn nearly always win', () => {
  const wins = (skill) =>
    seeds(100).filter(
      (seed) =>
        outcomeOf(
          playBoard(newClassic(DEFAULT_SETTINGS, seed), botOf(skill, seed)).game.position,
        ) === 'victory',
    ).length;
  expect(wins('random')).toBeGreaterThan(20);
  expect(wins('random')).toBeLessThan(45);
  expect(wins(2)).toBeGreaterThan(95);
});
