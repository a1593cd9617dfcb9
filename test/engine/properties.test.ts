import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { ANNOUNCING_KINDS } from '../../source/content/index.ts';
import { UPGRADES } from '../../source/content/upgrades/index.ts';
import { objectAt } from '../../source/engine/board.ts';
import { playTurn } from '../../source/engine/game.ts';
import { cellKey } from '../../source/engine/grid.ts';
import { EMPTY } from '../../source/engine/objects.ts';
import { isAlive, MAX_ZOMBIES, outcomeOf } from '../../source/engine/position.ts';
import { Random } from '../../source/engine/random.ts';
import { Secrets } from '../../source/engine/secrets.ts';
import { forecast } from '../../source/solver/forecast.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { matches, playOut, runs, turns } from '../helpers/arbitraries.ts';
import { phasesOf } from '../helpers/battles.ts';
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

test('at every step, characters stand on empty cells of their own, and every number is whole and not below 0', () => {
  const isSound = ({ alien, zombies, board }) => {
    const standing = [alien, ...zombies.filter(isAlive)];
    return (
      new Set(standing.map(({ cell }) => cellKey(cell))).size === standing.length &&
      standing.every(({ cell }) => objectAt(board, cell) === EMPTY) &&
      [
        alien.attack,
        alien.shield,
        alien.recharge,
        ...[alien, ...zombies].map(({ life }) => life),
      ].every((number) => Number.isSafeInteger(number) && number >= 0) &&
      zombies.length <= MAX_ZOMBIES &&
      alien.energy >= 0
    );
  };
  forEveryTurn(({ steps }) =>
    expect(steps.filter(({ position }) => !isSound(position))).toEqual([]),
  );
});

test('every move ends, and leaves no trail, no aim and only kept attack, unless the game is over', () => {
  forEveryTurn(({ before, after: { game }, steps }) => {
    expect(steps.length).toBeLessThan(before.game.position.board.flat().length * 30);
    if (outcomeOf(game.position)) return;
    expect(picture(game.position).join('')).not.toContain('.');
    const kept = steps
      .slice(steps.findIndex(({ event }) => event.type === 'stop'))
      .map(({ event }) => event)
      .filter(({ stat }) => stat === 'attack');
    expect([game.position.alien.attack, game.position.armed]).toEqual([
      kept.reduce((sum, { amount }) => sum + amount, 0),
      undefined,
    ]);
  });
});

test('the same move on the same game gives the same game', () => {
  forEveryTurn(({ before, direction, after }) => {
    expect(writeBoardFile(move(before, direction).match)).toBe(writeBoardFile(after));
  });
});

test('the turns that are tried use every power and every level, and meet every phase of every boss', () => {
  const seen = new Set();
  for (const [run, plans] of fc.sample(fc.tuple(runs, turns), 400)) {
    for (const { name } of run.upgrades) seen.add(name);
    for (const { steps } of playOut(run, plans)) {
      for (const { event } of steps) if (event.type === 'power') seen.add(event.power.name);
      for (const { kind, intent } of steps[0].position.zombies)
        seen.add(`${kind.id} ${intent?.phase}`);
    }
  }
  const all = [
    ...ALIEN_KINDS.map(({ power }) => power.name),
    ...UPGRADES.flatMap(({ levels }) => levels.map(({ name }) => name)),
    ...ANNOUNCING_KINDS.flatMap(({ id }) => phasesOf(id).map((_, phase) => `${id} ${phase}`)),
  ];
  // One seed's sample may miss a few.
  expect(all.filter((name) => !seen.has(name)).length).toBeLessThan(all.length / 20);
});

test('a turn whose forecast is certain goes the same way with any other secrets', () => {
  fc.assert(
    fc.property(runs, turns, (run, plans) => {
      for (const { before, direction, steps } of playOut(run, plans)) {
        const { position } = before.game;
        if (!forecast(position, direction).events) continue;
        const secrets = new Secrets(Random.fromSeed('other')).fillRocks(
          position.board,
          position.rules,
        );
        // What a rock hid is told as it breaks, and a Twister may turn it.
        const open = (all) =>
          eventsAsText(
            all.filter(
              ({ event }) => !['uncover', 'refill', 'walk', 'effect'].includes(event.type),
            ),
          );
        expect(open(playTurn({ position, secrets }, direction).steps)).toBe(open(steps));
      }
    }),
    { numRuns: 100 },
  );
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
