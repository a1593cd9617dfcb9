import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarizeRound } from '../../source/flow/text/round.ts';
import { crossfire } from '../../source/modes/campaign/traits.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { heightOf } from '../../source/ui/measure.ts';
import { matches, playOut, turns } from '../helpers/arbitraries.ts';
import { draw, fixture, turnOf } from '../helpers/boards.ts';
import { openScreen } from '../helpers/screen.tsx';
import { logOf } from '../helpers/text.ts';

const summaryOf = (drawing, direction) => summarizeRound(turnOf(draw(drawing), direction).steps);

test('a round is told whole: arrows, harm, the stop, the trail and each zombie', () => {
  const { text, shorter } = summaryOf(
    'mode campaign; kind 2 spitter; zombie 1 life 90 attack 7 range 2; A > _ v _; _ _ _ 1 _; 2 _ _ _ _',
    'right',
  );
  expect([text, ...shorter]).toMatchInlineSnapshot(`
    [
      "You take 2 arrows for 40 attack. Shambler 1 loses 40. Shambler 1 stops you. New pieces grow on your trail. Shambler 1 steps left and hits you for 7. Spitter 2 cannot reach you.",
      "You take 2 arrows for 40 attack. Shambler 1 loses 40. Shambler 1 stops you. New pieces grow on your trail. Shambler 1 hits you for 7. Spitter 2 cannot reach you.",
      "2 arrows, 40 attack. Shambler 1 loses 40. Shambler 1 stops you. The trail regrows. Shambler 1 hits you for 7. Spitter 2 cannot reach you.",
      "2 arrows, 40 attack. Shambler 1 loses 40. Shambler 1 stops you. The trail regrows. Shambler 1 hits you for 7.",
      "Shambler 1 loses 40. Shambler 1 hits you for 7.",
    ]
  `);
});

test('a rock tells what it hid, and a move without a hit says so', () => {
  expect(summaryOf('rock 1 3 hides p; A _ r; _ _ _; _ _ 1', 'right').text).toMatch(
    /^You take no arrow\. No zombie is hurt\. A rock stops you and crumbles, leaving a pod\. New pieces grow on your trail\. Zombie 1 steps/,
  );
});

test('a round says what earned energy', () => {
  const { text, shorter } = summaryOf(
    'mode campaign; zombie 1 life 10 attack 0 range 1; A e > 1 > > > > > > _; _ _ _ _ _ _ _ _ _ _ _; 2 _ _ _ _ _ _ _ _ _ _',
    'right',
  );
  expect(text).toContain('You earn 3 extra energy (Crystal, KO, long route).');
  expect(shorter.at(-2)).toContain('+3 energy.');
});

test('a typed switch leaves a line, and one made with a key does not', async () => {
  const screen = await openScreen(packPuzzle(3));
  await screen.press('arrow 4 3 up', 'Enter');
  expect(logOf(screen)).toContain('The arrow at row 4, column 3 points up.');
  const { log } = screen.store.view;
  await screen.press('Right', 'Down', 'Left');
  expect(screen.position().board[3][2].points).toBe('left');
  expect(screen.store.view.log).toBe(log);
});

test('a run opens by saying what a rank is, and still tells of its zombie', async () => {
  const screen = await openScreen(
    draw('mode campaign; planet moss; kind 1 spitter; A _ _; _ _ _; _ _ 1'),
  );
  expect(logOf(screen)).toMatch(/Spitter: .*Rank is the difficulty: this is 1 of/);
});

test('the second battle opens with crossfire, whatever else is new', async () => {
  const screen = await openScreen(
    draw('mode campaign; battle 2; kind 1 hunter; kind 2 mender; A _ _; _ _ 2; _ _ 1'),
  );
  expect(logOf(screen)).toContain(crossfire(1).description);
});

test('any round has a wording that fits the four lines of the log at 80x24', () => {
  fc.assert(
    fc.property(matches, turns, (start, plans) => {
      for (const { steps } of playOut(start, plans))
        expect(heightOf(summarizeRound(steps).shorter.at(-1), 50)).toBeLessThanOrEqual(4);
    }),
  );
});

test('the log shows the summary without scrolling, however many zombies there are', async () => {
  const screen = await openScreen(fixture('hard-positions/late'));
  await screen.press('down', 'Enter');
  const { text, shorter } = screen.store.view.log.findLast((message) => message.shorter);
  expect([text, ...shorter].filter((wording) => logOf(screen).startsWith(wording))).not.toEqual([]);
});

test('the last board and its log can be seen from the end screen', async () => {
  const screen = await openScreen(fixture('boards/one-thrust'));
  await screen.press('arrow 5 7 left; right', 'Enter');
  await screen.click('Last board');
  expect(logOf(screen)).toContain('Zombie 1 falls and Zombie 2 falls');
  expect(screen.text()).toMatch(/2 Zombie +0/);
  await screen.press('Esc');
  expect(screen.text()).toContain('Play again?');
});

test("Classic's first screen says that commands can be typed", async () => {
  expect(logOf(await openScreen(fixture('boards/ring')))).toMatch(/at once.*type commands/);
});

test('a rock that hid nothing only crumbles', () => {
  expect(summaryOf('rock 1 3 hides _; A _ r; _ _ _; _ _ 1', 'right').text).toContain(
    'A rock stops you and crumbles. ',
  );
});

test('at every length, a digit comes only with the name of its kind, and a count is a word', () => {
  const { text, shorter } = summaryOf(
    'mode campaign; kind 1 spitter; kind 2 spitter; kind 3 hunter; zombie 1 life 900 attack 1 range 9; zombie 2 life 900 attack 1 range 9; A _ _ _ 1; _ _ _ _ _; 2 _ _ _ 3',
    'up',
  );
  expect([text, ...shorter].join(' ')).not.toMatch(/zombies? \d|[;,.] \d+ (miss|hit|cannot)/i);
  expect(shorter.at(-1)).toMatch(/(Two|Three) zombies/);
});

test('the log offers PgUp only once it has more to show', async () => {
  expect((await openScreen({ at: 'cards', seed: 'a' })).text()).not.toContain('PgUp');
  const screen = await openScreen(fixture('boards/ring'));
  await screen.press('up', 'Enter');
  expect(screen.text()).toContain('PgUp for every step');
});

test.each([
  ['Esc', ['Esc']],
  ['a new prompt', ['Right']],
  ['a prompt that comes and goes', ['Right', 'Esc']],
])('%s ends the scrolling, and opens no menu', async (_, keys) => {
  const screen = await openScreen(draw('mode campaign; A _ _; _ _ _; _ _ 1'));
  await screen.press('PageUp');
  expect(screen.text()).toMatch(/Every step.*Esc stop scrolling/s);
  await screen.press(...keys);
  expect(screen.text()).toMatch(/Log ─.*aim/s);
});
