import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../source/engine/position.ts';
import { switchArrow, unswitched } from '../../source/engine/switches.ts';
import { draw, fixture, picture, placeOf, seeds, switched, turnOf } from '../helpers/boards.ts';

describe('the sample boards', () => {
  test('boxed in: a hit of 0 ends the move, and a zombie that cannot step still attacks', () => {
    const turn = turnOf(fixture('boards/boxed-in'), 'left');
    expect(turn.of('hit')).toMatchObject([{ digit: 1, damage: 0 }]);
    expect(turn.stop).toEqual([1, 2]);
    expect(turn.of('stay')).toEqual([{ type: 'stay', digit: 1 }]);
    expect(turn.of('wound')[0]).toMatchObject({ by: 1, damage: 5 });
    expect(turn.lives).toEqual([50, 70, 0]);
    expect(turn.events.filter(({ digit }) => digit === 3)).toEqual([]);
  });

  test('one thrust: only a switch wins', () => {
    const match = fixture('boards/one-thrust');
    for (const way of ['up', 'down', 'left', 'right']) {
      expect(outcomeOf(turnOf(match, way).position)).toBeUndefined();
    }

    expect(outcomeOf(turnOf(switched(match, [5, 7, 'left']), 'right').position)).toBe('victory');
  });

  test('pierce: the Alien goes on through a defeated zombie with the same attack', () => {
    const turn = turnOf(fixture('boards/pierce'), 'right');
    expect(turn.stop).toEqual([1, 6]);
    expect(turn.lives).toEqual([0, 60]);
    expect(turn.stopped.alien).toMatchObject({ life: 120, attack: 40 });
  });

  test('ring: arrows are used up, so the Alien crosses its own trail', () => {
    const turn = turnOf(fixture('boards/ring'), 'right');
    expect(picture(turn.stopped)).toEqual(['_ A _ _ _ _ _', '. . . _ _ _ _', '_ . . _ _ _ 1']);
    expect(turn.stopped.alien.attack).toBe(80);
    expect(turn.of('hit')).toEqual([]);
  });

  test('rock: it stops the Alien, shows what it hid, and the turn is spent', () => {
    const turn = turnOf(fixture('boards/rock'), 'up');
    expect(picture(turn.stopped).slice(0, 2)).toEqual(['_ _ h _ _', '_ _ A _ _']);
    expect(turn.position.turnNumber).toBe(2);
    expect(turn.of('walk')).toHaveLength(2);
  });

  test("rock: a pod's tie goes to either zombie, never both", () => {
    const results = seeds(30).map((seed) =>
      turnOf(fixture('boards/rock', seed), 'down').lives.join(),
    );
    expect(new Set(results)).toEqual(new Set(['40,70', '50,60']));
  });
});

describe("the Alien's move", () => {
  test('a pod hurts the zombie nearest to it, counted in steps, and may defeat it', () => {
    const turn = turnOf(
      draw('zombie 2 life 5 attack 0 range 1; 1 _ _ _ _; A _ _ p _; _ _ _ _ 2'),
      'right',
    );
    expect(turn.lives).toEqual([500, 0]);
  });

  test('life has no upper limit', () => {
    expect(turnOf(draw('A h h; _ _ _; 1 _ _'), 'right').position.alien.life).toBe(140);
  });

  test('the border on the first step spends the turn', () => {
    const turn = turnOf(draw('A _ _; _ _ _; _ _ 1'), 'up');
    expect([turn.stop, turn.position.turnNumber]).toEqual([[1, 1], 2]);
  });

  test('trails refill and attack is 0 before any zombie acts', () => {
    const { steps } = turnOf(draw('A > > > _; _ _ _ _ _; 1 _ _ _ .'), 'right');
    const types = steps.map(({ event }) => event.type);
    expect(types.slice(types.indexOf('stop'))).toEqual(['stop', 'refill', 'walk', 'miss']);
    const { position, event } = steps[types.indexOf('refill')];
    expect(event.cells).toHaveLength(5);
    expect(picture(position).join('')).not.toContain('.');
    expect(position.alien.attack).toBe(0);
  });

  test('the game ends the moment that the last zombie falls', () => {
    const turn = turnOf(draw('zombie 1 life 10 attack 0 range 1; A p h; _ _ _; _ _ 1'), 'right');
    expect([turn.stop, turn.position.alien.life]).toEqual([[1, 2], 100]);
    expect(turn.of('refill')).toEqual([]);
  });

  test('a switch does not use up the turn, and can be taken back', () => {
    const { position } = draw('A > _; _ _ _; _ _ 1').game;
    const after = switchArrow(position, { cell: { row: 0, column: 1 }, direction: 'down' });
    expect([picture(after)[0], after.turnNumber]).toEqual(['A v _', 1]);
    expect(unswitched(after)).toEqual(position);
  });
});

describe("the zombies' turns", () => {
  test('a zombie steps to any free neighbour and to no other cell', () => {
    const places = seeds(40).map((seed) =>
      placeOf(turnOf(draw('_ A _; _ 1 2; _ _ _', seed), 'up').position.zombies[0]).join(),
    );
    expect(new Set(places)).toEqual(new Set(['2,1', '3,2']));
  });

  test('it destroys what it steps on, rocks too, and leaves an empty cell', () => {
    const turn = turnOf(draw('1 A _; r _ _; _ _ _'), 'up');
    expect(picture(turn.position)).toEqual(['_ A _', '1 _ _', '_ _ _']);
    expect(turn.position.board[1][0].name).toBe('Empty');
  });

  test.each([
    [1, 100],
    [2, 93],
  ])('it attacks from where it has stepped: range %i leaves %i life', (range, life) => {
    const turn = turnOf(
      draw(`zombie 1 life 50 attack 7 range ${range}; 1 A _; _ _ _; _ _ _`),
      'up',
    );
    expect(turn.position.alien.life).toBe(life);
  });

  test('they act in order of their digits, and stop when the Alien falls', () => {
    const zombies = [1, 2, 3].map((digit) => `zombie ${digit} life 50 attack 60 range 9`).join(';');
    const turn = turnOf(draw(`${zombies}; 3 A 1; _ _ _; _ 2 _`), 'up');
    expect(turn.of('wound')).toMatchObject([
      { by: 1, damage: 60 },
      { by: 2, damage: 40 },
    ]);
    expect(turn.events.at(-1).type).toBe('wound');
    expect([turn.position.alien.life, outcomeOf(turn.position)]).toEqual([0, 'defeat']);
  });
});
