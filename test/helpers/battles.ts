import { test } from 'vitest';
import { draw, placeOf, turnOf } from './boards.ts';

/** Battle 9 is on Cinder, whose twist touches nothing but the Alien's life, and that only on the rim. */
export function play(drawing, direction) {
  const battle = drawing.includes('battle') ? '' : 'battle 9;';
  return turnOf(draw(`mode campaign; ${battle} ${drawing}`), direction);
}

export const zombie = (digit, life, attack = 0, range = 1) =>
  `zombie ${digit} life ${life} attack ${attack} range ${range}`;
export const attacks = (turn) =>
  turn
    .of('wound')
    .filter(({ by }) => typeof by === 'number')
    .map(({ damage }) => damage);
export const rams = (turn) =>
  turn
    .of('hit')
    .filter(({ cause }) => !cause)
    .map(({ damage }) => damage);

/** One test for each entry, so that a new entry without one fails. */
export function testEach(entries, tests) {
  test.each([...new Set(entries.map(({ name }) => name))])('%s', (name) => {
    if (!tests[name]) throw new Error(`Add a test named "${name}" to this list.`);
    return tests[name]();
  });
}

/** Two rows with nothing on them. */
export const BELOW = '_ _ _ _ _; _ _ _ _ _';

export const having = (id, drawing, direction = 'right') =>
  play(`upgrade ${id}; ${drawing}`, direction);

/** What the turn's effects say, as in "1 is frozen". */
export const effects = (turn) =>
  turn.of('effect').map(({ digit, text }) => `${digit ?? 'Alien'} ${text}`);

/** The cells that the turn's effects light up, counted from 1. */
export const litCells = (turn) =>
  turn.of('effect').flatMap(({ cells = [] }) => cells.map((cell) => placeOf({ cell })));
