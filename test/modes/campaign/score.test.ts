import { expect, test } from 'vitest';
import { battlesWon, scoreOf, scorePartsOf } from '../../../source/modes/campaign/run.ts';
import { BATTLES } from '../../../source/modes/campaign/schedule.ts';
import { LONG_ROUTE, PAR_TURNS, POINTS } from '../../../source/modes/campaign/score.ts';
import { BELOW, battleOf, zombie } from '../../helpers/battles.ts';
import { move } from '../../helpers/boards.ts';

const after = (drawing) => move(battleOf(drawing), 'right').match;
const won = (facts) => after(`${facts}; ${zombie(1, 20)}; A > 1 _ _; ${BELOW}`);

/** A row of so many arrows, which ends at some mark. Zombie 2 is out of the way. */
function route(arrows, end) {
  const marks = ['A', ...Array(arrows).fill('>'), end, ...(arrows % 2 === 0 ? ['w'] : ['w', 'w'])];
  const rest = marks
    .slice(1)
    .map(() => '_')
    .join(' ');
  return `${marks.join(' ')}; _ ${rest}; 2 ${rest}`;
}

test('a won battle pays for itself, for each turn under par and for the life that is left', () => {
  const run = won('battle 1; turn 2; alien life 50');
  const life = Math.round((POINTS.life * 50) / run.game.position.alien.maxLife);
  expect(scorePartsOf(run)).toEqual({
    battles: POINTS.battle,
    moves: 0,
    speed: POINTS.turn * (PAR_TURNS - 2),
    life,
    hints: -0,
  });
  expect(scorePartsOf(won(`battle 1; turn ${PAR_TURNS + 1}`)).speed).toBe(0);
});

test('a rout ends a battle in the turn of its move, and health left on the board counts as life', () => {
  const routed = after(
    `turn 2; alien life 50; ${zombie(1, 20, 0, 0)}; start-life 1 80; ${zombie(2, 0)}; _ _ _ _ _; A w h _ 1; _ _ _ _ h`,
  );
  expect(routed.merits.speed).toBe(POINTS.turn * (PAR_TURNS - 2));
  expect(routed.merits.life).toBeGreaterThan(won('alien life 50').merits.life);
});

test('the last battle also pays for the run', () => {
  const run = won(`battle ${BATTLES}`);
  expect([battlesWon(run), scorePartsOf(run).battles]).toEqual([
    BATTLES,
    BATTLES * POINTS.battle + POINTS.run,
  ]);
});

test('a move pays for a long route and for each fall beyond the first', () => {
  expect(
    [LONG_ROUTE, LONG_ROUTE + 1].map((arrows) => after(route(arrows, '1')).merits.moves),
  ).toEqual([0, POINTS.arrow]);
  expect(
    after(`${zombie(1, 20)}; ${zombie(2, 20)}; A > 1 2 w; _ _ _ _ _; _ _ _ _ 3`).merits.moves,
  ).toBe(POINTS.defeat);
});

test('stalling earns nothing: not without damage, not past par, and never more than the turn costs', () => {
  expect(after(route(30, '_')).merits.moves).toBe(0);
  expect(after(`turn ${PAR_TURNS}; ${route(30, 'p')}`).merits.moves).toBe(0);
  expect(after(route(30, 'p')).merits).toEqual({ moves: POINTS.turn, speed: 0, life: 0 });
});

test('a winning route pays in full', () => {
  expect(after(`encounter hunt; ${route(30, '1')}`).merits.moves).toBe(
    POINTS.arrow * (30 - LONG_ROUTE),
  );
});

test('hints lower the score, but not below nothing, and a rank raises it', () => {
  const score = (facts) => scoreOf(battleOf(`battle 9; ${facts}; A _ _ _ 1; ${BELOW}`));
  const plain = score('rank 1');
  expect(['tally hints 2', 'tally hints 9999', 'rank 5'].map(score)).toEqual([
    plain + 2 * POINTS.hint,
    0,
    2 * plain,
  ]);
});
