import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectAt } from '../../source/engine/board.ts';
import { cellKey } from '../../source/engine/grid.ts';
import { EMPTY } from '../../source/engine/objects.ts';
import { isAlive, outcomeOf } from '../../source/engine/position.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { move, picture, read } from '../helpers/boards.ts';

function charactersOf({ game: { position } }) {
  const living = position.zombies.filter(isAlive);
  return [position.alien, ...living.map((zombie) => ({ ...zombie, kind: zombie.kind.id }))];
}

function forEveryTurn(check) {
  fc.assert(
    fc.property(matches, turns, (match, plans) => {
      for (const turn of playOut(match, plans)) check(turn);
    }),
    { numRuns: 400 },
  );
}

test('at every step, characters stand on empty cells of their own, and no life is below 0', () => {
  const isSound = ({ alien, zombies, board }) => {
    const standing = [alien, ...zombies.filter(isAlive)];
    return (
      new Set(standing.map(({ cell }) => cellKey(cell))).size === standing.length &&
      standing.every(({ cell }) => objectAt(board, cell) === EMPTY) &&
      [alien, ...zombies].every(({ life }) => Number.isInteger(life) && life >= 0) &&
      alien.energy >= 0
    );
  };
  forEveryTurn(({ steps }) =>
    expect(steps.filter(({ position }) => !isSound(position))).toEqual([]),
  );
});

test('every move ends, and leaves no trail and no attack unless the game is over', () => {
  forEveryTurn(({ before, after: { game }, steps }) => {
    expect(steps.length).toBeLessThan(before.game.position.board.flat().length * 30);
    if (outcomeOf(game.position)) return;
    expect(picture(game.position).join('')).not.toContain('.');
    expect(game.position.alien.attack).toBe(0);
  });
});

test('the same move on the same game gives the same game', () => {
  forEveryTurn(({ before, direction, after }) => {
    expect(writeBoardFile(move(before, direction).match)).toBe(writeBoardFile(after));
  });
});

test('a loaded save goes on exactly as the unsaved game does', () => {
  forEveryTurn(({ before, direction, after, steps }) => {
    const loaded = read(writeBoardFile(before), 'another seed');
    expect(writeBoardFile(loaded)).toBe(writeBoardFile(before));
    // A field that the file leaves out would show here.
    expect(charactersOf(loaded)).toEqual(charactersOf(before));
    const again = move(loaded, direction);
    expect(eventsAsText(again.steps)).toBe(eventsAsText(steps));
    expect(writeBoardFile(again.match)).toBe(writeBoardFile(after));
  });
});

/** Definitions go by their ids: each game has its own copies of some. */
function eventsAsText(steps) {
  return JSON.stringify(
    steps.map(({ event }) => event),
    (_, value) => value?.id ?? value,
  );
}
