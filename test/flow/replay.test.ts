import fs from 'node:fs';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { recorded } from '../../source/flow/replay/recorder.ts';
import { CAMPAIGN } from '../../source/modes/campaign/run.ts';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { MAX_JOURNAL_BYTES } from '../../source/storage/journal.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { draw, drawSave, fixture, move, solutionOf } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';
import { movesIn, readReplay, recordingOf, twoBattles } from '../helpers/replays.ts';
import { answerTo, rowsWith } from '../helpers/text.ts';

const THRUST = fixture('boards/one-thrust');
const ENDLESS = draw('A _ _; _ _ _; _ _ 1; zombie 1 life 999999999 attack 0 range 1');
const classic = () => newClassic({ ...DEFAULT_SETTINGS, difficulty: 'hard' }, 'replay');

const watch = (file, lines = [], options = {}) =>
  transcript({ at: 'replay', recording: loadReplay(file) }, lines, options);
const told = (printed) =>
  printed
    .split('\n')
    .filter((line) => /^(Turn \d|Alien |Arrow |The |Zombie |Shambler |Not every)/.test(line))
    .filter((line) => !/^(The replay ends|(Alien|Zombie \d) at |Zombie \d, )/.test(line));
const autosaveFile = (folder, extension) =>
  `${folder}/autosaves/${fs.readdirSync(`${folder}/autosaves`).find((name) => name.endsWith(extension))}`;

function raiseEdition() {
  CAMPAIGN.edition += 1;
  onTestFinished(() => {
    CAMPAIGN.edition -= 1;
  });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['Classic', classic(), ['up', 'left', 'down', 'right']],
  ['a puzzle', packPuzzle(12), ['up', solutionOf(packPuzzle(12))]],
])('plain mode tells %s in the words of play', async (_, match, lines) => {
  enterScratchFolder();
  const played = await transcript(match, [...lines, 'export game']);
  expect(told(played).length).toBeGreaterThan(30);
  expect(told(await watch('game'))).toEqual(told(played));
});

test('a game that has just ended is exported, with its switches and its result', async () => {
  enterScratchFolder();
  await transcript(THRUST, ['arrow 5 7 up; undo; arrow 5 7 left; right', 'export won', 'n']);
  const printed = await watch('won');
  expect(rowsWith(printed, 'The arrow at').map((row) => row.split(' ').at(-1))).toEqual([
    'up.',
    'right.',
    'left.',
  ]);
  expect(printed).toContain('Victory!');
});

test('a run can be stepped through, and jumped in', async () => {
  const lines = ['battle 2', 'turn 2', 'back', 'next', 'battle 99'];
  const printed = await transcript({ at: 'replay', recording: twoBattles() }, lines);
  expect(rowsWith(printed, 'of 12 is won')).toEqual([
    'Battle 1 of 12 is won',
    'Battle 2 of 12 is won',
  ]);
  expect(rowsWith(printed, 'Takes ')[0]).toBeDefined();
  expect(lines.slice(0, 3).map((line) => /, (turn \d)/.exec(answerTo(printed, line))[1])).toEqual([
    'turn 1',
    'turn 2',
    'turn 1',
  ]);
  expect(answerTo(printed, 'next')).toContain('Turn 1: Alien sets off');
  expect(answerTo(printed, 'battle 99')).toContain('the battle must be a whole number from 1 to 2');
});

test("questions about a turn are answered only if it was played under today's rules", async () => {
  const ask = () =>
    transcript({ at: 'replay', recording }, ['step 0', 'threats', 'plan up', 'look z1']);
  const recording = twoBattles();
  const today = await ask();
  expect(answerTo(today, 'threats')).toContain('Threatened in row');
  expect(answerTo(today, 'plan up')).toContain('Going up:');
  raiseEdition();
  const later = await ask();
  for (const line of ['threats', 'plan up']) expect(answerTo(later, line)).toContain('older rules');
  expect(answerTo(later, 'look z1')).toBe(answerTo(today, 'look z1'));
});

test('a review leaves out the turns that were played under older rules, and says so', async () => {
  const folder = scratchFolder();
  const run = drawSave(
    'mode campaign; zombie 1 life 20 attack 0 range 1; kind 1 spitter; _ _ _; A > 1; _ _ _',
  );
  await transcript(run, ['left', 'left'], { folder });
  raiseEdition();
  expect(
    answerTo(await transcript('title', ['continue', 'right', 'review'], { folder }), 'review'),
  ).toContain(
    'no clearly better move in 1 turn.\nThe review leaves out 2 turns played under older rules.',
  );
});

test('taking over is a game that is not recorded', async () => {
  const folder = enterScratchFolder();
  await transcript(THRUST, ['arrow 5 7 left; right', 'export won']);
  const printed = await watch('won', ['take', 'turn 1; take', 'arrow 5 7 left; right'], { folder });
  expect(answerTo(printed, 'take')).toContain('The game is over here');
  expect(answerTo(printed, 'turn 1; take')).toContain('This is practice');
  expect(answerTo(printed, 'arrow 5 7 left; right')).toContain('Victory!');
  expect(openProfile(folder).records.read().standings).toEqual({});
});

test('a continued game keeps its history, even from the middle of a turn', async () => {
  const folder = enterScratchFolder();
  await transcript(THRUST, ['up', 'left', 'arrow 5 7 up'], { folder });
  expect(movesIn(loadReplay(autosaveFile(folder, '.avz')))).toEqual(['up', 'left']);
  await transcript('title', ['continue', 'down', 'export whole'], { folder });
  const recording = loadReplay('whole');
  expect([movesIn(recording), recording.turns.map(({ turn }) => turn)]).toEqual([
    ['up', 'left', 'down'],
    [1, 2, 3, 4],
  ]);
  expect(fs.readdirSync(`${folder}/autosaves`)).toHaveLength(2);
});

test('a save is a snapshot, and the replay of a loaded game says what it lacks', async () => {
  enterScratchFolder();
  const printed = await transcript(classic(), ['up', 'left', 'save x', 'load n x', 'export rest']);
  expect(fs.readFileSync('x', 'utf8')).toMatch(/\nend\n$/);
  const notice =
    'The replay starts at turn 3. The turns before are missing: a save holds no earlier turns.';
  expect(answerTo(printed, 'export rest')).toContain(notice);
  expect(await watch('rest')).toContain(notice);
});

test('a game of 5,002 moves is exported whole', async () => {
  enterScratchFolder();
  await transcript(ENDLESS, [Array(2501).fill('up; down').join('; '), 'export long']);
  expect(movesIn(loadReplay('long'))).toHaveLength(5002);
});

test('a replay that has reached its limit starts afresh, and says so', () => {
  const game = recordingOf(ENDLESS);
  game.play({ type: 'move', direction: 'up' });
  game.replay.bytes = MAX_JOURNAL_BYTES + 1;
  const { match: after, steps } = move(game.match, 'down');
  const action = { type: 'move', direction: 'down' };
  const recording = readReplay(
    recorded(game.replay, { action, before: game.match, after, steps }).text,
  );
  expect([movesIn(recording), recording.missing]).toEqual([
    ['down'],
    'The replay starts at turn 2. The turns before are missing: a replay holds up to 24 MB.',
  ]);
});

test.each([
  [
    'edited',
    (file) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('move up', 'move in')),
    'is damaged',
  ],
  ['cut', (file) => fs.truncateSync(file, 500), 'its journal is cut short'],
  ['gone', (file) => fs.rmSync(file), 'the file that held them is gone'],
])('a game whose history is %s goes on, and says what is missing', async (how, damage, cause) => {
  const folder = enterScratchFolder();
  await transcript(classic(), ['up', 'left'], { folder });
  damage(autosaveFile(folder, '.journal'));
  const printed = await transcript('title', ['continue', 'down'], { folder });
  expect(rowsWith(printed, 'The replay starts at turn 3')).toEqual([
    expect.stringContaining(cause),
  ]);
  expect(printed.includes('was set aside')).toBe(how !== 'gone');
  const later = await transcript('title', ['continue', 'export rest'], { folder });
  expect([rowsWith(later, cause).length, movesIn(loadReplay('rest'))]).toEqual([1, ['down']]);
});

test('a game that was killed between its journal and its board keeps the history of that board', async () => {
  const folder = enterScratchFolder();
  await transcript(classic(), ['up', 'left'], { folder });
  fs.appendFileSync(autosaveFile(folder, '.journal'), 'move right\nlaunch ri');
  await transcript('title', ['continue', 'down', 'export whole'], { folder });
  expect(movesIn(loadReplay('whole'))).toEqual(['up', 'left', 'down']);
});

test('an autosave writes no more in a late turn than in an early one', () => {
  const { autosaves } = openProfile(scratchFolder());
  const game = recordingOf(ENDLESS);
  const writes = vi.spyOn(fs, 'writeFileSync');
  const bytesAfter = (moves) => {
    for (let count = 0; count < moves; count++)
      game.play({ type: 'move', direction: count % 2 ? 'up' : 'down' });
    writes.mockClear();
    autosaves.keep(game.match, game.replay);
    autosaves.flush();
    return writes.mock.calls.reduce((sum, [, text]) => sum + text.length, 0);
  };
  const [, early, , late] = [1, 1, 500, 1].map(bytesAfter);
  expect([game.replay.bytes > 100 * early, late < 2 * early]).toEqual([true, true]);
});

test('the best runs keep their replays, and no others', async () => {
  const folder = scratchFolder();
  for (let life = 1; life <= 12; life++) {
    const run = drawSave(
      `mode campaign; battle 12; alien life ${life}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`,
    );
    await transcript(run, ['right'], { folder });
  }
  expect(fs.readdirSync(`${folder}/replays`)).toHaveLength(10);
  const watched = answerTo(await transcript('title', ['replays', '1'], { folder }), '1');
  expect([rowsWith(watched, 'Alien at')[0], rowsWith(watched, 'Victory!')]).toEqual([
    expect.stringContaining('life 12,'),
    ['Victory!'],
  ]);
});
