import { test } from 'vitest';
import { ANNOUNCING_KINDS, byId } from '../../source/content/index.ts';
import { atLevel, UPGRADES } from '../../source/content/upgrades/index.ts';
import { draw, placeOf, turnOf } from './boards.ts';

/** Battle 9 is on Cinder, whose twist touches nothing but the Alien's life, and that only on the rim. */
export function battleOf(drawing, seed) {
  const battle = drawing.includes('battle') ? '' : 'battle 9;';
  return draw(`mode campaign; ${battle} ${drawing}`, seed);
}

export function play(drawing, direction = 'right') {
  return turnOf(battleOf(drawing), direction);
}

/** The amounts on an upgrade's card, at its first level or another. */
export const amountsOf = (id, level = 1) =>
  numbersIn(atLevel(byId(UPGRADES, id), level).description);

/** The amounts in some words, in order. Tests take them from there, so that tuning breaks none. */
export function numbersIn(text) {
  const spelled = { once: 1, twice: 2 };
  return (text.match(/\d+|\b(Once|Twice)(?= a move)/g) ?? []).map(
    (word) => spelled[word.toLowerCase()] ?? Number(word),
  );
}

export const zombie = (digit, life, attack = 0, range = 1) =>
  `zombie ${digit} life ${life} attack ${attack} range ${range}`;

export const PHASE_LIFE = 5000;

export function phasesOf(id) {
  const kind = byId(ANNOUNCING_KINDS, id);
  return [kind, ...(kind.laterPhases ?? [])];
}

/** Zombie 1 as a boss in a phase, counted from 1, with `left` of that phase's life. */
export function inPhase(id, phase, { attack = 0, left = PHASE_LIFE } = {}) {
  const { length } = phasesOf(id);
  const life = PHASE_LIFE * (length - phase) + left;
  return `kind 1 ${id}; ${zombie(1, life, attack, 2)}; start-life 1 ${PHASE_LIFE * length}`;
}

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
