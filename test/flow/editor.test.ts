import fs from 'node:fs';
import { expect, test } from 'vitest';
import { verdictOf } from '../../source/flow/text/verdict.ts';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { readPuzzleCode } from '../../source/storage/puzzle-code.ts';
import { loadDraft } from '../../source/storage/saves.ts';
import { draw, read } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';

const SOLVABLE = 'size 3 5; place 1 1 alien; place 1 3 >; place 3 3 zombie; life 3 3 20';
const edit = (lines, options = {}) => transcript(newDraft(), lines, options);

test('the verdict follows the board', async () => {
  const printed = await edit([
    'size 3 5',
    'place 3 3 zombie; place 1 1 A',
    'arrow 1 3 right; life 3 3 20',
    'arrow 3 1 up',
    'undo',
  ]);
  expect(printed.match(/^(There is no z|It has no s|Par ).*/gm)).toEqual([
    'There is no zombie yet.',
    'There is no zombie yet.',
    'It has no solution.',
    'Par 1, with only one solution.',
    'Par 1, with 2 solutions.',
    'Par 1, with only one solution.',
  ]);
});

test('a search that runs out of work says so', () => {
  const rows = Array(9).fill('> v < ^ > v < ^ >').with(4, '> v < ^ A v < ^ 1');
  const draft = draw(`mode draft; zombie 1 life 9000; ${rows.join(';')}`);
  expect(verdictOf(draft.game.position, 100_000).text).toMatch(
    /reached its limit: no solution with up to \d/,
  );
});

test.each([
  ['place 3 4 wall', 'The Alien stands there'],
  ['place 1 1 mirrer', 'Did you mean "mirror"?'],
  ['life 1 1 20', 'Only the Alien and zombies have life'],
  ['turn 1 1', 'Only arrows and mirrors can be rotated'],
  ['size 4 5', 'rows must be odd'],
  ['undo', 'no change to take back'],
  ['play', 'Place a zombie first'],
  ['place 1 1 zombie; share', 'can be shared. It has no solution'],
  [
    Array.from({ length: 10 }, (_, at) => `place ${1 + (at % 2)} ${1 + (at >> 1)} zombie`).join(
      ';',
    ),
    'up to 9 zombies',
  ],
])('"%s" is refused with its cause', async (line, cause) => {
  expect(await edit([line])).toContain(cause);
});

test('a try changes neither the draft nor the records', async () => {
  const folder = scratchFolder();
  const printed = await edit([SOLVABLE, 'play', 'arrow 1 3 down; right', 'solve'], { folder });
  expect(printed).toMatch(/Solved, with 1 switch.*Try: play; arrow 1 3 down; right/s);
  expect(openProfile(folder).records.read().standings).toEqual({});
});

test('a draft is autosaved, and the editor opens on it', async () => {
  const folder = scratchFolder();
  await edit(['name Half done', 'place 2 2 warden'], { folder });
  expect(await edit([], { folder })).toMatch(/Editor: Half done.*Warden 1 at row 2, column 2/s);
});

test('a board is saved as a puzzle if it has a solution, and as a draft if not', async () => {
  enterScratchFolder();
  await edit([
    'moves 2; place 1 1 hunter',
    'save rough',
    `clear; moves 1; ${SOLVABLE}; name Mine`,
    'save done',
  ]);
  expect(read(fs.readFileSync('rough'))).toMatchObject({ mode: 'draft' });
  expect(read(fs.readFileSync('done'))).toMatchObject({ mode: 'puzzle', par: 1, title: 'Mine' });
  expect(loadDraft('rough').game.position.zombies[0].intent.path).toHaveLength(3);
  expect(loadDraft('done')).toMatchObject({ mode: 'draft', title: 'Mine' });
});

test('a saved draft needs no autosave, and keeps its title and its strikes', async () => {
  const folder = enterScratchFolder();
  await edit([SOLVABLE, 'name :) hi', 'save mine'], { folder });
  expect(openProfile(folder).autosaves.count()).toBe(0);
  expect(await transcript(loadDraft('mine'), ['moves 2'])).toMatch(
    /Editor: :\) hi.*life 20, attack 10/s,
  );
});

test('only a puzzle can be edited', () => {
  expect(() => loadDraft('fixtures/boards/one-thrust.avz')).toThrow('it is not a puzzle');
});

test('a shared line can be pasted into the list of puzzles', async () => {
  const line = /^alien-vs-zombie puzzle .*/m.exec(await edit([SOLVABLE, 'share']))[0];
  for (const pasted of [line, line.split(' ')[2]])
    expect(await transcript('title', ['puzzles', pasted])).toContain('Switches 0, par 1');
});

test('the editor, the puzzle and its last page share the same line', async () => {
  const line = (printed) => /^alien-vs-zombie puzzle (\w+)$/m.exec(printed)[1];
  const code = line(await edit([SOLVABLE, 'share']));
  expect(line(await transcript(readPuzzleCode(code), ['arrow 1 3 up; share']))).toBe(code);
  expect(line(await transcript(readPuzzleCode(code), ['arrow 1 3 down; right', 'share']))).toBe(
    code,
  );
});
