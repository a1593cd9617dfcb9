import { expect, test } from 'vitest';
import { MODIFIERS } from '../../source/content/modifiers/index.ts';
import { IllegalActionError } from '../../source/modes/actions.ts';
import { apply } from '../../source/modes/apply.ts';
import { dealBattle } from '../../source/modes/campaign/battle.ts';
import { penaltiesAt, penaltyNewIn } from '../../source/modes/campaign/endless.ts';
import { isEndless, runOutcome } from '../../source/modes/campaign/run.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { drawSave, move, read } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { readReplay, recordingOf } from '../helpers/replays.ts';

const lastBlow = (facts) =>
  drawSave(`mode campaign; ${facts}; zombie 1 life 10 attack 0 range 1; A > 1; _ _ _; _ _ _`);
const ONWARD = { type: 'onward' };
const START = { seed: 'far', modifiers: [] };

test('only a won run can go onward, and a save of it is still endless', () => {
  const wonAt = (battle) => move(lastBlow(`battle ${battle}`), 'right').match;
  expect(() => apply(wonAt(11), ONWARD)).toThrow(IllegalActionError);
  const { match } = apply(wonAt(12), ONWARD);
  const loaded = read(writeBoardFile(match));
  expect([isEndless(loaded), runOutcome(loaded), loaded.doors.length]).toEqual([
    true,
    undefined,
    3,
  ]);
  expect(() => apply(match, ONWARD)).toThrow(IllegalActionError);
});

test('each planet brings a penalty that is new, and none that the run began with', () => {
  const modifiers = MODIFIERS.filter(({ id }) => id === 'toll');
  const firsts = Array.from({ length: 40 }, (_, planet) => 13 + 4 * planet);
  const news = firsts.map((battle) => penaltyNewIn({ ...START, modifiers }, battle));
  expect(new Set(news.map(({ description }) => description)).size).toBe(firsts.length);
  expect(news.filter(({ isKind, id }) => isKind || id === 'toll')).toEqual([]);
  expect([penaltyNewIn(START, 9), penaltyNewIn(START, 14)]).toEqual([undefined, undefined]);
  expect(penaltiesAt(START, 24)).toEqual([13, 17, 21].map((at) => penaltyNewIn(START, at)));
});

test('in the end even a build that wins with one move falls', () => {
  const strongest = 'alien life 310; upgrade second-heart 3; upgrade bash; upgrade carapace 3';
  const outcomeAt = (battle) =>
    runOutcome(move(lastBlow(`battle ${battle}; ${strongest}`), 'right').match);
  expect([outcomeAt(120), outcomeAt(1000)]).toEqual([undefined, 'defeat']);
});

test.each([120, 999])('at battle %i, life has three digits and attack two', (battle) => {
  const { zombies } = dealBattle(lastBlow(`battle ${battle}; rank 8; planet mire`), 50).position;
  expect(zombies.filter(({ life, attack }) => life > 999 || attack > 99)).toEqual([]);
});

test('the win is recorded once, and the endless run is autosaved without a warning', async () => {
  const folder = scratchFolder();
  const printed = await transcript(lastBlow('battle 12'), ['right', 'onward', '1'], { folder });
  expect(printed).toContain('The next planet adds');
  const resumed = await transcript('title', ['continue'], { folder });
  expect(resumed).toContain('Campaign, battle 13,');
  expect(resumed).not.toMatch(/has ended before|gone back/);
  const { standings, runs } = openProfile(folder).records.read();
  expect([standings['Campaign (rank 1)'].wins, runs.length]).toEqual([1, 1]);
});

test('the depth is recorded battle by battle, and a fall is no lost game', async () => {
  const folder = scratchFolder();
  await transcript(lastBlow('battle 20'), ['right'], { folder });
  const printed = await transcript(lastBlow('battle 15; alien life 1; turn 30'), ['down'], {
    folder,
  });
  expect(printed).toMatch(/Depth 14.*The win stands.*Best depth: 20/s);
  expect(printed).not.toContain('Feats:');
  const { standings, runs } = openProfile(folder).records.read();
  expect([standings['Campaign (rank 1)'], runs]).toMatchObject([{ games: 0, depth: 20 }, []]);
});

test('a replay goes on past the win', () => {
  const game = recordingOf(lastBlow('battle 12'));
  game.play({ type: 'move', direction: 'right' }, ONWARD, { type: 'rest' });
  game.play({ type: 'move', direction: 'up' });
  const actions = readReplay(game.replay.text).turns.flatMap((turn) => turn.actions);
  expect(actions.map(({ action }) => action.type)).toEqual(['move', 'onward', 'rest', 'move']);
});
