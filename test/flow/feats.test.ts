import { describe, expect, test } from 'vitest';
import { FEATS, FEATS_TO_OPEN } from '../../source/modes/campaign/feats/index.ts';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { numbersIn, zombie } from '../helpers/battles.ts';
import { drawSave } from '../helpers/boards.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, logOf, orderOf, rowWith } from '../helpers/text.ts';

const HAMMER = FEATS.find(({ id }) => id === 'hammer');
const [FORCE] = numbersIn(HAMMER.description);
const NEWS = `New feat, Hammer: ${HAMMER.description}`;

/** Going right earns Hammer and nothing else. It wins the battle if the zombie has little life. */
const hammer = (facts = '', life = 9 * FORCE) =>
  drawSave(
    `mode campaign; tally switches 1 wounds 1; attack ${FORCE}; ${facts}; ${zombie(1, life)}; _ _ _; A 1 _; _ _ _`,
  );

function folderWith(stored = {}) {
  const folder = scratchFolder();
  openProfile(folder).records.update((records) => Object.assign(records, stored));
  return folder;
}

/** Records with so many feats, taken from the end of the list. */
const having = (count) => ({
  feats: Object.fromEntries(
    FEATS.slice(FEATS.length - count).map(({ id }) => [
      id,
      { date: '2027-01-01', game: 'old', move: 1 },
    ]),
  ),
});
const ONE_SHORT = having(FEATS_TO_OPEN.brak - 1);
const earnedIn = (folder) => Object.keys(openProfile(folder).records.read().feats);

describe('a feat', () => {
  test('is recorded and told after its move, and never again', async () => {
    const folder = scratchFolder();
    const first = await transcript(hammer('game one'), ['right', 'up'], { folder });
    expect(answerTo(first, 'right')).toContain(NEWS);
    expect(answerTo(first, 'up')).not.toContain(NEWS);
    expect(openProfile(folder).records.read().feats).toEqual({
      hammer: { date: '2027-01-04', game: 'one', move: 1 },
    });
    expect(await transcript(hammer('game two'), ['right'], { folder })).not.toContain(NEWS);
  });

  test.each([
    ['in the log', hammer()],
    ['between battles', hammer('', 1)],
  ])('is told %s at 80x24, with the alien that it unlocks', async (_, run) => {
    const screen = await openScreen(run, { folder: folderWith(ONE_SHORT), colors: 'full' });
    await screen.press('right', 'Enter');
    const text = screen.text().includes(' Log ') ? logOf(screen) : screen.text();
    expect(text).toContain(NEWS);
    expect(text).toContain('You have unlocked Brak');
  });

  test("is described on a run's last page at 80x24, with all else that the move has brought", async () => {
    const options = { folder: folderWith(ONE_SHORT), colors: 'full' };
    const screen = await openScreen(hammer('battle 12', 1), options);
    await screen.press('right', 'Enter');
    expect(screen.text()).toContain(NEWS);
    expect(screen.text()).toContain('New feat, Liberator: ');
    expect(screen.text()).toContain('You have unlocked rank 2 (Pilot) and the alien Brak.');
  });

  test('is described at 80x24 when its move loses the run', async () => {
    const run = hammer('battle 7; alien life 1; turn 30; upgrade bash');
    const screen = await openScreen(run, { folder: folderWith(ONE_SHORT), colors: 'full' });
    await screen.press('right', 'Enter');
    const parts = ['Score', NEWS, 'unlocked the alien Brak', 'Again', 'Quit'];
    expect(orderOf(screen.text(), parts)).toEqual(parts);
  });

  test('unlocks its alien at once', async () => {
    const folder = folderWith(ONE_SHORT);
    await transcript(hammer(), ['right'], { folder });
    expect(await transcript('title', ['campaign', 'brak'], { folder })).toContain('Brak, rank 1');
  });

  test.each([
    ['an earlier version has opened', () => folderWith({ ...ONE_SHORT, heroes: ['Brak'] })],
    ['is open because nothing is stored', () => undefined],
  ])('does not present as new an alien that %s', async (_, folder) => {
    const printed = await transcript(hammer('battle 12', 1), ['right'], { folder: folder() });
    expect(printed).toContain(NEWS);
    expect(printed).not.toContain('Brak');
  });

  const dailyDate = '2027-01-04';
  const attempt = { hero: 'zib', battlesWon: 0, score: 0, isOver: true, isAssisted: false };
  test.each([
    ['an assisted run', hammer(), { hints: 4 }],
    ['practice', hammer('practice')],
    ['a typed board', { ...hammer(), isTyped: true }],
    ['a run with a kind modifier', hammer('modifier globe')],
    [
      'a challenge with a kind modifier',
      { ...hammer('modifier globe'), rival: { score: 0, isAssisted: false, battles: [] } },
    ],
    ['a game that has ended before', hammer('game one'), {}, { counted: ['one'] }],
    [
      'a later attempt at a daily run',
      { ...hammer('game two'), dailyDate },
      {},
      { dailyRuns: { [dailyDate]: { ...attempt, game: 'one' } } },
    ],
  ])('is not earned in %s, and the list says so', async (_, run, tally = {}, stored = {}) => {
    const folder = folderWith(stored);
    const start = { ...run, tally: { ...run.tally, ...tally } };
    const printed = await transcript(start, ['right', 'feats'], { folder });
    expect(earnedIn(folder)).toEqual([]);
    expect(printed).not.toContain(NEWS);
    expect(answerTo(printed, 'feats')).toContain('This run cannot earn');
  });

  test('is earned with the kind modifier of a daily run', async () => {
    const folder = scratchFolder();
    await transcript({ ...hammer('modifier globe'), dailyDate }, ['right'], { folder });
    expect(earnedIn(folder)).toEqual(['hammer']);
  });
});

test('only the first win at a rank presents the next rank as new', async () => {
  const folder = scratchFolder();
  const win = (id) => transcript(hammer(`battle 12; game ${id}`, 1), ['right'], { folder });
  expect(await win('one')).toContain('unlocked rank 2');
  expect(await win('two')).not.toContain('unlocked rank 2');
});

describe('the list of feats', () => {
  test("opens from the game's menu, and does not call the alien in play locked", async () => {
    const screen = await openScreen(hammer('hero oda'), { folder: scratchFolder() });
    await screen.press('Esc');
    await screen.click('Feats');
    expect(rowWith(screen.text(), "Oda's")).toContain('0 of 3');
  });

  test.each([
    ['on the title menu', 'title', []],
    ["in the campaign's menu", 'title', ['campaign']],
    ['in a battle', hammer(), []],
    ['between battles', hammer('', 1), ['right']],
    ['at the end of a run', hammer('battle 12', 1), ['right']],
    ['in Classic', drawSave('A _ 1; _ _ _; _ _ _'), []],
    ['in a puzzle', packPuzzle(1), []],
    ['in the editor', newDraft(), []],
  ])('opens %s', async (_, start, lines) => {
    const page = answerTo(await transcript(start, [...lines, 'feats']), 'feats');
    expect(FEATS.filter(({ description }) => !page.includes(description))).toEqual([]);
  });

  test('says what is earned, and what unlocks the next alien', async () => {
    const folder = folderWith(ONE_SHORT);
    const printed = await transcript('title', ['feats'], { folder });
    expect(rowWith(printed, 'Feats earned')).toContain('Earn 1 more to unlock Brak.');
    expect(rowWith(printed, FEATS.at(-1).name)).toContain('earned 2027-01-01');
    expect(rowWith(printed, 'Hammer')).not.toContain('earned');
    expect(rowWith(printed, "Fen's")).toContain(`until you have ${FEATS_TO_OPEN.fen} feats`);
    expect(printed.split('> feats')[0]).not.toContain('  feats');
  });

  test('starts with the alien that is in play', async () => {
    const page = answerTo(await transcript(hammer('hero oda'), ['feats']), 'feats');
    expect(orderOf(page, ['Routes', "Zib's", "Oda's"])).toEqual(["Oda's", 'Routes', "Zib's"]);
  });
});

describe('the records', () => {
  const run = { score: 900, hero: 'nyx', rank: 1, battlesWon: 7, seed: 'moon', date: '2027-01-02' };
  const STORED = {
    standings: { 'Campaign (rank 1)': { games: 3, wins: 2, hardestRam: 50, depth: 23 } },
    rankedWins: { brak: { 1: 2, 3: 1 } },
    customRuns: [{ ...run, modifiers: ['globe', 'tinder'] }],
    dailyRuns: {
      '2027-01-03': { hero: 'oda', battlesWon: 5, score: 700, isOver: true, isAssisted: false },
    },
  };

  test('are printed whole in plain mode, and ask nothing', async () => {
    const printed = await transcript('title', ['records'], { folder: folderWith(STORED) });
    const page = answerTo(printed, 'records');
    expect(page).toMatch(/Depth\n.* 23\n/);
    expect(page).toMatch(/Brak +2 +· +1 +·/);
    expect(rowWith(page, 'Nyx, 900')).toContain('Globe, Tinder');
    expect(rowWith(page, '2027-01-03')).toContain('5/12, score 700, as Oda');
    expect(page.match(/.*\?.*\[/g)).toEqual(['What will it be? [']);
  });

  test('have their long lists and the feats a key or a click away', async () => {
    const screen = await openScreen('title', { folder: folderWith(STORED) });
    await screen.press('records', 'Enter');
    expect(screen.text()).not.toContain('Globe');
    await screen.press('Right');
    expect(screen.text()).toContain(HAMMER.description);
    await screen.click('Runs');
    expect(screen.text()).toContain('Globe, Tinder');
    await screen.press('Tab');
    expect(screen.text()).toContain('as Oda');
  });
});
