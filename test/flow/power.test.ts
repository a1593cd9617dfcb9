import { expect, test } from 'vitest';
import { summarizeRound } from '../../source/flow/text/round.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { draw, move } from '../helpers/boards.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { arena, armed } from '../helpers/powers.ts';
import { answerTo } from '../helpers/text.ts';

const answer = async (match, ...lines) => answerTo(await transcript(match, lines), lines.at(-1));

/** Only an arrow of Zib's own leads to the zombie. */
const NEEDS_POWER = draw(
  'mode campaign; battle 9; alien life 9; zombie 1 life 20 attack 9 range 9; _ _ _ _ _; A _ _ _ _; _ _ 1 _ _',
);

test('it asks for what its line lacks, and the board and the forecasts then include the power', async () => {
  const printed = await transcript(arena('brak'), ['power', '3', '5', 'up']);
  expect(printed).toContain('Hurl is ready.');
  expect(answerTo(printed, 'power')).toBe('Aim Hurl at a zombie.\nWhich row (1 to 5)?');
  expect(answerTo(printed, 'up')).toMatch(
    /Hurl is armed at row 3, column 5, pointing up\..*Shambler 1 at row 1, column 5.*If you go right: Shambler 1 loses 80/s,
  );
});

test.each([
  [
    'brak',
    '',
    'power 3 2 up',
    /must be aimed at a zombie\..*holds an arrow pointing right\.\nWhich row/,
  ],
  ['oda', 'recharge 1', 'power 3 2', /^Stomp needs 1 more arrow\.$/],
  ['oda', '', 'power 3 2 up', /^Stomp takes no direction/],
  ['oda', '', 'power off', /^Stomp is not armed\.$/],
  ['zib', '', 'power 9 1 up', /the row must be a whole number from 1 to 5/],
])('with %s and "%s", "%s" is refused with its cause', async (hero, facts, line, cause) => {
  expect(await answer(arena(hero, facts), line)).toMatch(cause);
});

test.each(['undo', 'power off'])('"%s" takes it back', async (line) => {
  expect(await answer(arena('nyx'), 'power 2 2', line)).toMatch(
    /^Blink is taken back\..*Alien at row 3, column 1.*Blink is ready/s,
  );
});

test('"arrow" points a laid arrow without energy', async () => {
  expect(await answer(arena('zib', 'energy 0'), 'power 3 3 up', 'arrow 3 3 down')).toContain(
    'Signpost is armed at row 3, column 3, pointing down.',
  );
});

test('"plan" tells of the power, and of the attack that was kept', async () => {
  expect(await answer(arena('oda', 'attack 30'), 'power 3 3', 'plan right')).toMatch(
    /Use Stomp at row 3, column 3\..*Attack gathered: 50\.\nStop at row 3, column 3\./s,
  );
});

test('a hint gives the power as a command, which wins as "accept" does', async () => {
  const hint = await answer(NEEDS_POWER, 'hint');
  expect(hint).toContain('A sure win with Signpost');
  const [, commands] = /^Try: (power .*)$/m.exec(hint);
  for (const line of [commands, 'accept'])
    expect(await answer(NEEDS_POWER, 'hint', line)).toContain('Shambler 1 is defeated!');
});

test('a hint that has no use for an armed power takes it back', async () => {
  const match = draw(
    'mode campaign; zombie 1 life 20 attack 0 range 1; A _ > 1 _; _ _ _ _ _; _ _ _ _ _',
  );
  expect(await answer(match, 'power 1 2 down', 'hint')).toContain('Try: power off; right');
});

test('the review names the power, and a second try may use it', async () => {
  const printed = await transcript(NEEDS_POWER, ['left', 'review', 'try', 'power 2 3 down; right']);
  expect(answerTo(printed, 'try')).toContain('It can be done with Signpost.');
  expect(printed).toContain('Well found');
});

test('a replay tells of the power as play did', async () => {
  enterScratchFolder();
  await transcript(arena('brak'), ['power 5 6 up', 'undo', 'power 3 5 up; right', 'export game']);
  expect(await transcript({ at: 'replay', recording: loadReplay('game') }, [])).toMatch(
    /Hurl is ready.*Hurl is taken back.*Alien uses Hurl at row 3, column 5, pointing up.*Hurl needs \d+ more arrows/s,
  );
});

test('a round tells of the power, a short stop, crossfire and kept attack', async () => {
  const match = draw(
    'mode campaign; hero oda; alien life 50; battle 9; upgrade momentum; zombie 1 life 500 attack 2 range 9; _ _ _ _ _ _ 1; A > _ _ _ _ _; _ _ _ _ _ _ 2',
  );
  expect(summarizeRound(move(armed(match, 2, 3), 'right').steps).text).toMatch(
    /^You use Stomp, .*You stop short.*Crossfire: Shambler 2 loses \d+\..*You keep \d+ attack/,
  );
  expect(await answer(match, 'power 2 3; right')).toMatch(
    /Crossfire: Shambler 1 also hits Shambler 2 for \d+.*Momentum: Alien keeps \d+ attack/s,
  );
});
