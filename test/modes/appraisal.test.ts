// What the composer looks for in a puzzle, on boards small enough to check by eye.
import { expect, test } from 'vitest';
import { playable } from '../../source/modes/draft/draft.ts';
import { appraise, prove, simplified } from '../../source/modes/puzzle/appraisal.ts';
import { draw, picture } from '../helpers/boards.ts';

const proofOf = (drawing, work = Infinity) =>
  prove(playable(draw(`mode draft; ${drawing}`).game.position), 3, { work });
const STRAIGHT = 'zombie 1 life 20; A > 1; _ _ _; _ _ _';
const ONE_SWITCH = 'zombie 1 life 20; A ^ 1; _ _ _; _ _ _';

test.each([
  ['no solution', 'zombie 1 life 40; A > 1; _ _ _; _ _ _', Infinity],
  ['two solutions', 'zombie 1 life 20; A v _; > 1 _; _ _ _', Infinity],
  ["a pod's tie", 'zombie 1 life 10; zombie 2 life 10; _ 1 _; A p p; _ 2 _', Infinity],
  ['too little work', ONE_SWITCH, 5],
])('a board with %s is not proven', (_, drawing, work) => {
  expect(proofOf(drawing, work)).toBeUndefined();
});

test('a proof holds the lines up to its par, and none beyond', () => {
  const { solution, lines } = proofOf(STRAIGHT);
  expect([solution.switches, lines.map(({ switches }) => switches)]).toEqual([0, [0, 0, 0, 0]]);
});

test('an idle piece is taken out, and a special zombie that adds nothing becomes a plain one', () => {
  const simpler = (drawing) => simplified(proofOf(drawing), { work: Infinity })?.position;
  expect(picture(simpler('zombie 1 life 20; A > 1; _ _ _; _ _ r'))).toEqual([
    'A > 1',
    '_ _ _',
    '_ _ _',
  ]);
  expect(simpler(`kind 1 hunter; ${STRAIGHT}`).zombies[0].kind.id).toBe('sleeper');
  expect(simpler(STRAIGHT)).toBeUndefined();
});

test.each([
  ['nothing', STRAIGHT, 0],
  ['a pod', 'zombie 1 life 30; A p > 1 _; _ _ _ _ _; _ _ _ _ _', 1],
  ['a weak zombie last', 'zombie 1 life 20; zombie 2 life 10; A > 1 2 _; _ _ _ _ _; _ _ _ _ _', 1],
  [
    'a strong zombie last',
    'zombie 1 life 10; zombie 2 life 20; A > 1 2 _; _ _ _ _ _; _ _ _ _ _',
    0,
  ],
  ['turning back over its trail', 'zombie 1 life 20; 1 A <; _ _ _; _ _ _', 2],
  ['the way that looks worse', 'zombie 1 life 20; A ^ 1; h _ _; h _ _', 1],
])('a solution surprises with %s', (_, drawing, surprises) => {
  expect(appraise(proofOf(drawing)).surprises).toBe(surprises);
});

test('a line is a near miss if it leaves 20 life or less', () => {
  const nearMisses = (life) =>
    appraise(proofOf(`zombie 1 life ${life}; A > > 1 _; _ _ _ _ _; _ _ _ _ _`)).nearMisses;
  expect([nearMisses(20), nearMisses(21)]).toEqual([3, 0]);
});

test('insight falls with each piece, and with each cell', () => {
  const [plain, cluttered, wider] = [
    STRAIGHT,
    'zombie 1 life 20; A > 1; _ _ _; _ _ r',
    'zombie 1 life 20; A > 1 _ _; _ _ _ _ _; _ _ _ _ _',
  ].map((drawing) => appraise(proofOf(drawing)));
  expect(plain).toMatchObject({ pieces: 2, foolsGreedy: false, foolsLearner: false });
  expect(plain.insight - cluttered.insight).toBeCloseTo(0.6);
  expect(plain.insight - wider.insight).toBeCloseTo(0.3);
});
