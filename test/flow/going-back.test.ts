import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packPuzzle } from '../../source/storage/pack.ts';
import { closeProfile, openProfile } from '../../source/storage/profile.ts';
import { readPuzzleCode } from '../../source/storage/puzzle-code.ts';
import { drawSave, solutionOf } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';
import { answerTo, rowsWith } from '../helpers/text.ts';

/** Going right wins the run. Going left wastes a turn, and costs 40 life. */
const LAST_BATTLE = drawSave(
  'mode campaign; battle 12; zombie 1 life 20 attack 40 range 9; kind 1 spitter; _ _ _ _ _; w A > 1 _; _ _ _ _ _',
);
const GONE_BACK = 'This run has gone back to an earlier save';
const ENDED = 'This game has ended before';

afterEach(() => vi.restoreAllMocks());

async function playRun(lines) {
  const folder = enterScratchFolder();
  const printed = await transcript(LAST_BATTLE, lines, { folder });
  return { folder, printed, ...listed(folder) };
}

function listed(folder) {
  const { runs, assistedRuns = [], highestRankWon } = openProfile(folder).records.read();
  return { lists: { best: runs.length, assisted: assistedRuns.length, highestRankWon } };
}

const BEST = { best: 1, assisted: 0, highestRankWon: 1 };
const APART = { best: 0, assisted: 1, highestRankWon: 0 };

describe('a run', () => {
  test('keeps every hint when it is loaded, and is then listed apart', async () => {
    const { printed, lists } = await playRun([...Array(5).fill('save x; hint; load n x'), 'right']);
    expect([rowsWith(printed, 'Hints used'), lists]).toEqual([
      ['  Hints used: 5, so the run is assisted'],
      APART,
    ]);
  });

  test('that takes back a move is told so on loading and at its end', async () => {
    const { printed, lists } = await playRun(['save x', 'left', 'load n x', 'right']);
    for (const line of ['load n x', 'right']) expect(answerTo(printed, line)).toContain(GONE_BACK);
    expect(lists).toEqual(APART);
  });

  const BRANCHED = ['save x', 'left', 'save y', 'load n x'];

  test.each([
    ['stays apart when it is continued', ['up'], 'continue', true],
    [
      'stays apart when it is saved as far on as the furthest copy',
      ['up', 'save z'],
      'load; z',
      true,
    ],
    ['leaves the furthest copy honest', ['up'], 'load; y', false],
    ['marks the furthest copy by getting further', ['up', 'down'], 'load; y', true],
    ['marks the furthest copy by taking a hint', ['hint'], 'load; y', true],
    ['is not made honest by getting further', ['up', 'down', 'save z'], 'load; z', true],
  ])('that goes back %s', async (_, lines, way, isMarked) => {
    const { folder } = await playRun([...BRANCHED, ...lines]);
    const printed = await transcript('title', [way], { folder });
    expect(printed.includes(GONE_BACK)).toBe(isMarked);
  });

  test('counts in full from its furthest copy, through switches, moves and saves', async () => {
    const onward = ['load n y', 'left', 'arrow 2 3 up', 'save z', 'load n z', 'undo', 'right'];
    expect((await playRun([...BRANCHED, 'up', ...onward])).lists).toEqual(BEST);
  });

  test('that is saved, left and loaded has one autosave, and its whole replay', async () => {
    const { folder } = await playRun(['left', 'save x']);
    const printed = await transcript('title', ['load; x', 'left', 'export r'], { folder });
    expect([openProfile(folder).autosaves.count(), printed.includes('missing')]).toEqual([
      1,
      false,
    ]);
  });

  test.each([
    ['is saved and loaded as it stands', ['hint', 'left', 'save x', 'load n x', 'right']],
    ['only loses a switch', ['save x', 'arrow 2 3 up', 'load n x', 'right']],
    [
      'is looked at in an earlier save, but not played there',
      ['save x', 'left', 'save y', 'load n x', 'arrow 2 3 up', 'load n y', 'right'],
    ],
  ])('that %s counts in full', async (_, lines) => {
    expect((await playRun(lines)).lists).toEqual(BEST);
  });

  test('that was lost and is won from a save says on loading and at its end that it does not count', async () => {
    const { printed, lists, folder } = await playRun([
      'save x',
      'left; left; left',
      'title',
      'load',
      'x',
      'right',
    ]);
    for (const line of ['x', 'right']) expect(answerTo(printed, line)).toContain(ENDED);
    expect([rowsWith(printed, ENDED).length, lists]).toEqual([2, { ...BEST, highestRankWon: 0 }]);
    expect(JSON.parse(fs.readFileSync(`${folder}/furthest.json`)).games).toEqual({});
  });
});

test("a solved puzzle's save is a fresh try", async () => {
  const folder = enterScratchFolder();
  const puzzle = packPuzzle(12);
  await transcript(puzzle, ['save x; hint', solutionOf(puzzle)], { folder });
  await transcript('title', ['load; x', solutionOf(puzzle)], { folder });
  expect(openProfile(folder).records.read().packStars).toEqual({ 12: 3 });
});

test("a puzzle's save takes back no hint", async () => {
  const folder = enterScratchFolder();
  const puzzle = packPuzzle(12);
  const printed = await transcript(puzzle, ['save x; hint; load n x', solutionOf(puzzle)], {
    folder,
  });
  expect([openProfile(folder).records.read().packStars, printed.includes(GONE_BACK)]).toEqual([
    { 12: 2 },
    false,
  ]);
});

test('a shared puzzle goes on when its code is given again, under a name of its own', async () => {
  const folder = scratchFolder();
  const shared = () => readPuzzleCode('z1627zt4mqwg5fxwqzwawg97a');
  await transcript(shared(), ['hint'], { folder });
  const printed = await transcript(shared(), ['title', 'unfinished'], { folder });
  expect(printed).toContain('It goes on where you left it.');
  expect(rowsWith(answerTo(printed, 'unfinished'), 'par')).toEqual([
    expect.stringContaining('1: Puzzle, code ...awg97a, par'),
  ]);
});

describe.each(['records.json', 'replays'])("if the disk is too full for a run's %s", (place) => {
  /** Ends the run while that place cannot be written. */
  async function endRun() {
    const folder = scratchFolder();
    const rename = fs.renameSync;
    const full = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (to.includes(place)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      rename(from, to);
    });
    const profile = openProfile(folder);
    await transcript(LAST_BATTLE, ['left; right'], { profile });
    return { folder, profile, free: () => full.mockRestore() };
  }
  const kept = (folder) => [
    openProfile(folder).autosaves.count(),
    listed(folder).lists.best,
    fs.readdirSync(`${folder}/replays`).length,
  ];

  test('its autosave stays, and can be played to the end later', async () => {
    const { folder, profile, free } = await endRun();
    expect(closeProfile(profile)).toEqual([
      expect.stringMatching(/^Could not keep .*: the disk is full/),
    ]);
    free();
    await transcript('title', ['continue', 'right'], { folder });
    expect(kept(folder)).toEqual([0, 1, 1]);
  });

  test('all is tried again at exit, and only then does the autosave go', async () => {
    const { folder, profile, free } = await endRun();
    expect(openProfile(folder).autosaves.count()).toBe(1);
    free();
    expect([closeProfile(profile), kept(folder)]).toEqual([[], [0, 1, 1]]);
  });
});
