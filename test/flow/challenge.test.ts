import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { launchTargetOf } from '../../source/cli/launch-target.ts';
import { ALIEN_KINDS, ZIB } from '../../source/content/aliens.ts';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import {
  challengeOf,
  rulesFingerprint,
  runAgainst,
} from '../../source/modes/campaign/challenge.ts';
import { dailyRun } from '../../source/modes/campaign/daily.ts';
import { drawDoors } from '../../source/modes/campaign/doors.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { newRun } from '../../source/modes/campaign/run.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { readChallengeCode, writeChallengeCode } from '../../source/storage/challenge-code.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { draw, drawSave } from '../helpers/boards.ts';
import { battlesWith, challengeWith } from '../helpers/challenges.ts';
import {
  createEnvironment,
  enterScratchFolder,
  scratchFolder,
  transcript,
} from '../helpers/environment.ts';
import { pasted } from '../helpers/keys.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, logOf, rowWith } from '../helpers/text.ts';

const CODE = writeChallengeCode(challengeWith());
const OPENING = 'To beat: your friend fell in battle 3, with 500 points.';
const LINE = /^alien-vs-zombie challenge (\w{52})$/m;

/** Going right wins the one board, and loses the other. */
const WINNING = 'zombie 1 life 1 attack 0 range 1; _ _ _; A > 1; _ _ _';
const LOSING = 'alien life 1; zombie 1 life 900 attack 900 range 9; _ _ _; _ A _; _ 1 _';
const TWELVE_WINS = Array(12).fill(50);

function drawingAt(battle, board, facts = '') {
  const results = Array.from(
    { length: battle - 1 },
    (_, index) => `result battle ${index + 1} turns 4 life 90 score ${100 * (index + 1)}`,
  );
  return `mode campaign; battle ${battle}; encounter fight; ${results.join('; ')}; ${facts}; ${board}`;
}

const runAt = (...drawing) => drawSave(drawingAt(...drawing));

function rivalWith(lives, line = 'rival 500') {
  return [line, ...lives.map((life) => `rival-battle life ${life} turns 3`)].join('; ');
}

async function sharedAfter(run, lines) {
  const printed = await transcript(run, [...lines, 'share']);
  return readChallengeCode(LINE.exec(answerTo(printed, 'share'))[1]);
}

test.each([
  ['a standard run', newRun(ZIB, 1, 'any words at all')],
  ['a run with every modifier', newRun(ALIEN_KINDS[3], 5, '12', { modifiers: MODIFIERS })],
  ['a daily run', dailyRun('2027-01-31')],
])('the code of %s deals the same board and doors', (_, run) => {
  const code = writeChallengeCode({ ...challengeOf(run), battles: battlesWith(0) });
  const copy = runAgainst(readChallengeCode(code));
  const dealt = (each) =>
    writeBoardFile({
      ...each,
      doors: drawDoors(each),
      seed: '',
      rival: undefined,
      dailyDate: undefined,
    });
  expect([dealt(copy), copy.rival.mismatch]).toEqual([dealt(run), undefined]);
});

test('a lost run is shared with each of its battles', async () => {
  expect((await sharedAfter(runAt(2, LOSING), ['right'])).battles).toEqual([
    { life: 90, turns: 4 },
    { life: 0, turns: 1 },
  ]);
});

test('an endless run shares its first twelve battles, with the score of the win', async () => {
  const { battles, score } = await sharedAfter(runAt(15, LOSING), ['right']);
  expect([battles.length, battles.at(-1).life, score]).toEqual([12, 90, 1200]);
});

test.each(['tally hints 9', 'practice'])('a run with "%s" is shared as assisted', async (fact) => {
  expect((await sharedAfter(runAt(1, LOSING, fact), ['right'])).isAssisted).toBe(true);
});

test.each([
  ['in a battle', runAt(1, WINNING), [], 'works at the end of a run'],
  ['between battles', runAt(1, WINNING), ['right'], 'works at the end of a run'],
  ['from a typed board', draw(drawingAt(1, LOSING)), ['right'], 'began as a typed board'],
  ['from an old save', { ...runAt(3, LOSING), results: [] }, ['right'], 'how each battle ended'],
])('a run %s says why it cannot be shared', async (_, run, lines, cause) => {
  const printed = await transcript(run, [...lines, 'share']);
  expect(answerTo(printed, 'share')).toContain(cause);
  expect(printed).not.toMatch(LINE);
});

test.each([
  ['lost', runAt(12, LOSING, rivalWith(TWELVE_WINS))],
  ['won', runAt(12, WINNING, rivalWith(TWELVE_WINS))],
])('at 80x24, a %s challenge shows its verdict, and Share gives one whole line', async (_, run) => {
  const screen = await openScreen(run);
  await screen.press('right', 'Enter');
  expect(rowWith(screen.text(), 'Share')).toContain('Quit');
  await screen.click('Share');
  const line = rowWith(screen.text(), 'alien-vs-zombie').trim();
  expect(line).toMatch(LINE);
  expect(screen.store.exitLines).toEqual([line]);
  expect(screen.text()).toContain('the challenge, by');
});

test.each([
  [1, 'Your friend won this in 3 turns, with 80% life. You: 1 turn, '],
  [3, 'You have passed your friend, who fell here after 3 turns.'],
  [4, 'You are past your friend, who fell in battle 3.'],
])('the doors after battle %i say how the friend stood', async (battle, text) => {
  const screen = await openScreen(runAt(battle, WINNING, rivalWith([80, 40, 0])));
  await screen.press('right', 'Enter');
  expect(screen.text()).toContain(text);
});

test.each([
  [3, rivalWith([80, 0], 'rival 9000'), 'You win the challenge, by 2 battles to 1.'],
  [2, rivalWith(TWELVE_WINS, 'rival 1'), 'Your friend wins the challenge, by 12 battles to 1.'],
  [1, rivalWith([0], 'rival 70 assisted'), 'by 70 points to 0. Your friend was assisted.'],
  [1, rivalWith([0], 'rival 0 other-rules'), "a draw, at 0 points each. Your friend's version"],
])('a defeat in battle %i against "%s" is judged', async (battle, rival, verdict) => {
  expect(await transcript(runAt(battle, LOSING, rival), ['right'])).toContain(verdict);
});

test('the last page sets the two runs side by side', async () => {
  const printed = await transcript(runAt(2, LOSING, rivalWith([80, 40, 0])), ['right']);
  expect(printed).toMatch(/^Life % +1 +2 +3 +Score\nYou +90 +0 +- +\d+\nFriend +80 +40 +0 +500$/m);
});

test('a won challenge is recorded apart, and opens no rank', async () => {
  const profile = openProfile(scratchFolder());
  await transcript(runAt(12, WINNING, rivalWith([0])), ['right'], { profile });
  const { standings, runs, highestRankWon } = profile.records.read();
  expect([Object.keys(standings), runs, highestRankWon]).toEqual([['Campaign (challenge)'], [], 0]);
});

test('a code from other rules opens, and says so', async () => {
  const run = runAgainst(challengeWith({ fingerprint: (rulesFingerprint() + 1) % 256 }));
  expect(await transcript(run, [])).toContain(`${OPENING}\nYour friend's version has other rules`);
});

test("at 80x24, the log has room for what to beat, the warning and the alien's power", async () => {
  const screen = await openScreen(
    runAgainst(challengeWith({ alien: 3, rank: 10, isAssisted: true })),
  );
  expect(logOf(screen)).toMatch(/To beat: 2 battles, .+ Made by another version: .+ Stomp/);
});

test.each([
  [{ alien: 11 }, { alienKind: ZIB }],
  [{ rank: 10 }, { rank: RANKS.length }],
  [{ modifiers: [0, 19] }, { modifiers: [MODIFIERS[0]] }],
])('a code with the unknown %j gives the nearest run, and says so', async (unknown, nearest) => {
  const run = runAgainst(challengeWith(unknown));
  expect(run).toMatchObject(nearest);
  expect(await transcript(run, [])).toContain("This version lacks your friend's");
});

test('the same code goes on with an unfinished attempt, and another code does not', async () => {
  const folder = scratchFolder();
  const open = (changes, lines = []) =>
    transcript(runAgainst(challengeWith(changes)), lines, { folder });
  await open({}, ['up']);
  expect(await open({ score: 501 })).not.toContain('It goes on where you left it.');
  expect(await open({})).toContain(`It goes on where you left it.\n${OPENING}`);
});

test('a replay keeps the friend', async () => {
  enterScratchFolder();
  await transcript(runAt(1, LOSING, rivalWith([80, 0])), ['right', 'export run.avzr']);
  const printed = await transcript({ at: 'replay', recording: loadReplay('run.avzr') }, [
    '',
    '',
    '',
  ]);
  expect(printed).toContain('To beat: your friend fell in battle 2');
});

test.each([
  ['rival 5', 'a rival needs a "rival-battle" line for each battle'],
  ['rival-battle life 0', 'a line such as "rival 1500" must go with this one'],
  [rivalWith([101, 0]), 'the life is a percentage'],
  [`daily 2027-01-31; ${rivalWith([0])}`, 'a daily run cannot have a rival'],
])('a board file with "%s" is refused', (facts, cause) => {
  expect(() => runAt(1, WINNING, facts)).toThrow(cause);
});

const [HEAD, TAIL] = [CODE.slice(0, 30), CODE.slice(30)];

test.each([
  CODE,
  `${CODE.toUpperCase().replaceAll('0', 'O')}.`,
  `Beat this: \`npx alien-vs-zombie challenge ${CODE}\`, if you can`,
  `\`\`\`\nalien-vs-zombie challenge\n${CODE}\n\`\`\``,
  `> ${HEAD}\n> ${TAIL}.`,
])('the menu, plain mode and the command line all find the code in %j', async (text) => {
  const screen = await openScreen('title');
  await screen.press('campaign', 'Enter', 'challenge', 'Enter', pasted(text), 'Enter');
  expect(screen.text()).toContain('To beat: 2 battles, 500 points.');
  expect(await transcript('title', ['campaign', 'challenge', ...text.split('\n')])).toContain(
    OPENING,
  );
  const words = parseArguments(['challenge', ...text.split(/\s/)]);
  expect(launchTargetOf(words, createEnvironment()).match.rival.score).toBe(500);
});

test('the command line opens a challenge with a locked alien and rank, and asks for a missing code', () => {
  const open = (...words) =>
    launchTargetOf(parseArguments(['challenge', ...words]), createEnvironment());
  const { alienKind, rank } = open(writeChallengeCode(challengeWith({ alien: 5, rank: 8 }))).match;
  expect([alienKind, rank]).toEqual([ALIEN_KINDS[5], 8]);
  expect(() => open()).toThrow('challenge needs the code');
});

test("a wrapped challenge's code is refused among the puzzles, and a number works afterwards", async () => {
  const printed = await transcript('title', ['puzzles', HEAD, TAIL, '3']);
  expect(answerTo(printed, TAIL)).toContain("it is a challenge's code");
  expect(answerTo(printed, '3')).toMatch(/Switches 0, par \d/);
});
