import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newDraft } from '../../source/modes/draft/draft.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { loadDraft, loadMatch } from '../../source/storage/saves.ts';
import { fileOf, fixture } from '../helpers/boards.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, lastLine } from '../helpers/text.ts';

const RING = fixture('boards/ring');
const TYPED = fileOf('A _ _; _ _ _; _ _ 1');
const PUZZLE = fileOf('par 0; zombie 1 life 20; A > 1; _ _ _; _ _ _');

const text = (file) => fs.readFileSync(file, 'utf8');
const turnIn = (file) => loadMatch(file, { seed: '' }).game.position.turnNumber;
const files = () => fs.readdirSync('.').sort();
const loading = (file) => ({ at: 'match', match: loadMatch(file, { seed: '' }), file });
const editing = (file) => ({ at: 'match', match: loadDraft(file), file });

function folderWith(contents) {
  const folder = enterScratchFolder();
  for (const [name, content] of Object.entries(contents)) fs.writeFileSync(name, content);
  return folder;
}

describe('what a person has written', () => {
  const SAVE = text('fixtures/version-1/classic.avz');
  describe.each([
    ['a typed board', TYPED],
    ['a save with a comment', SAVE.replace('\nboard', ' # Lucky\nboard')],
    ['a save with a title', `My best start\n${SAVE}`],
  ])('%s', (_, content) => {
    test.each([
      [['save; quit']],
      [['save', '']],
      [['save mine.avz; up']],
      [['load y mine.avz; up']],
    ])('is kept beside the game by %j', async (lines) => {
      folderWith({ 'mine.avz': content });
      await transcript(loading('mine.avz'), ['up', ...lines]);
      expect([files(), text('mine.avz')]).toEqual([['mine-2.avz', 'mine.avz'], content]);
    });

    test.each([
      [['save mine.avz', 'up', 'save z']],
      [['save mine.avz; up', 'save z']],
      [['load y mine.avz', 'mine.avz', 'up', 'save z']],
      [['load y', 'mine.avz', 'mine.avz', 'up', 'save z']],
    ])('costs the script %j no command', async (lines) => {
      folderWith({ 'mine.avz': content });
      await transcript(loading('mine.avz'), lines);
      expect([files(), turnIn('z')]).toEqual([
        ['mine-2.avz', 'mine.avz', 'z'],
        turnIn('mine.avz') + 1,
      ]);
    });

    test('is replaced only after a yes', async () => {
      folderWith({ 'mine.avz': content });
      const asked = await transcript(loading('mine.avz'), ['save mine.avz']);
      expect([asked.includes('mine.avz exists. Replace it?'), text('mine.avz')]).toEqual([
        true,
        content,
      ]);
      await transcript(loading('mine.avz'), ['save mine.avz', 'y']);
      expect(text('mine.avz')).not.toBe(content);
    });
  });
});

describe("a game's own save", () => {
  test.each(['version-1/classic', 'version-2/campaign'])(
    '%s is replaced without a question',
    async (name) => {
      folderWith({ 'mine.avz': text(`fixtures/${name}.avz`) });
      const before = turnIn('mine.avz');
      await transcript(loading('mine.avz'), ['up', 'save', '', 'down', 'save; quit']);
      expect([files(), turnIn('mine.avz')]).toEqual([['mine.avz'], before + 2]);
    },
  );

  test('is not replaced unasked once another terminal has saved there', async () => {
    enterScratchFolder();
    saveMatch('one.avz', RING);
    const other = await openScreen(loading('one.avz'));
    await transcript(loading('one.avz'), ['up', 'save; quit']);
    await other.press('save one.avz', 'Enter');
    expect(other.text()).toContain('one.avz has changed on disk. Replace it?');
    await other.press('Esc', 'save; board', 'Enter');
    expect([turnIn('one.avz'), turnIn('one-2.avz')]).toEqual([2, 1]);
    expect(other.store.exitLines).toEqual([
      'one.avz has changed on disk, so this goes to one-2.avz.',
    ]);
  });

  test.each(['x', ''])('is saved and loaded again by "load y" with the name "%s"', async (name) => {
    enterScratchFolder();
    await transcript(RING, ['save x', 'up', 'load y x', name, 'down', 'save z']);
    expect([files(), turnIn('x'), turnIn('z')]).toEqual([['x', 'z'], 2, 3]);
  });

  test.each([
    ['is replaced after a change of line ends', (save) => save.replaceAll('\n', '\r\n'), ['x']],
    ['is kept after an edit', (save) => save.replace('life 100', 'life 77'), ['x', 'x-2']],
  ])('%s', async (_, edit, names) => {
    enterScratchFolder();
    await transcript(RING, ['save x']);
    fs.writeFileSync('x', edit(text('x')));
    await transcript(loading('x'), ['up', 'save; quit']);
    expect(files()).toEqual(names);
  });
});

describe('where the usual name is taken', () => {
  test.each([
    ['save; quit', 'classic.avz', 'classic-3.avz'],
    ['export; quit', 'classic-replay.avz', 'classic-replay-3.avz'],
  ])('"%s" takes a free one, and says so', async (line, usual, free) => {
    folderWith({ [usual]: 'first', [free.replace('3', '2')]: 'second' });
    const answer = answerTo(await transcript(RING, [line]), line);
    expect(answer).toContain(`${usual} exists, so this goes to ${free}.`);
    expect(lastLine(answer)).toBe('Quit the game? (y/n)');
    expect(files().map((name) => text(name).slice(0, 5))).toEqual(['secon', 'alien', 'first']);
  });

  test.each([
    [['save', '', 'y']],
    [['save; y']],
    [['save classic.avz; yes; up']],
    [['save classic.avz; up', 'y']],
    [['save; quit y', 'y']],
    [['save', '', 'what', 'y']],
  ])('the answers %j still replace it', async (lines) => {
    folderWith({ 'classic.avz': 'older' });
    await transcript(RING, lines);
    expect([files(), turnIn('classic.avz')]).toEqual([['classic.avz'], 1]);
  });

  test.each([
    [['save', '', 'quit', 'y']],
    [['save', '']],
    [['save; quit', 'y']],
    [['save; q', 'y']],
    [['save; quit y']],
  ])('leaving by %j keeps both files', async (lines) => {
    folderWith({ 'classic.avz': 'older' });
    expect(await transcript(RING, lines)).toContain('so this goes to classic-2.avz');
    expect([text('classic.avz'), turnIn('classic-2.avz')]).toEqual(['older', 1]);
  });

  test('a command that gives way to the question is said to be dropped', async () => {
    folderWith({ 'classic.avz': 'older' });
    expect(await transcript(RING, ['save; up', 'y', 'save z'])).toContain(
      '"up" and the rest of the line were skipped',
    );
    expect(turnIn('z')).toBe(1);
  });

  test('leaving without a name says that nothing was written', async () => {
    folderWith({ 'classic.avz': 'older' });
    const printed = await transcript(RING, ['save', '', 'n']);
    expect([lastLine(printed), files()]).toEqual(['The game has not been saved.', ['classic.avz']]);
  });
});

describe('the editor', () => {
  const zombiesOnDrafts = (folder) =>
    [...openProfile(folder).autosaves.list()]
      .map(({ match }) => match.game.position.zombies.length)
      .sort();

  test.each([
    ['replaces the puzzle that it has opened', PUZZLE, ['p.avz']],
    ['keeps one that has comments', `# Mine\n${PUZZLE}`, ['p-2.avz', 'p.avz']],
  ])('%s', async (_, content, names) => {
    folderWith({ 'p.avz': content });
    await transcript(editing('p.avz'), ['place 3 3 pod', 'save; quit']);
    expect(files()).toEqual(names);
  });

  test('starts a draft with no file on clear', async () => {
    enterScratchFolder();
    await transcript(newDraft(), [
      'place 1 1 zombie',
      'save first.avz',
      'clear',
      'place 1 1 pod',
      'save; quit',
    ]);
    expect(files().map((name) => [name, loadDraft(name).game.position.zombies.length])).toEqual([
      ['draft.avz', 0],
      ['first.avz', 1],
    ]);
  });

  test('replaces its file after clear where that is named', async () => {
    folderWith({ 'p.avz': PUZZLE });
    await transcript(editing('p.avz'), ['clear', 'clear', 'save p.avz', 'quit y']);
    expect([files(), loadDraft('p.avz').game.position.zombies]).toEqual([['p.avz'], []]);
  });

  test("never picks an earlier draft's file by itself", async () => {
    enterScratchFolder();
    await transcript(newDraft(), ['save; clear', 'save; clear', 'save draft.avz; quit']);
    expect(files()).toEqual(['draft-2.avz', 'draft-3.avz', 'draft.avz']);
  });

  test.each([
    ['name Hello', true],
    ['life 3 4 50', true],
    ['moves 1', false],
  ])('after "%s", promises to keep the cleared draft only if it does', async (line, isKept) => {
    const folder = enterScratchFolder();
    const printed = await transcript(newDraft(), [line, 'clear'], { folder });
    expect([printed.includes('stays under Unfinished'), zombiesOnDrafts(folder).length]).toEqual([
      isKept,
      isKept ? 2 : 1,
    ]);
  });

  test('leaves a cleared draft under Unfinished', async () => {
    const folder = enterScratchFolder();
    await transcript(
      newDraft(),
      ['place 1 1 zombie', 'clear', 'clear', 'title', 'editor', 'undo'],
      { folder },
    );
    expect(zombiesOnDrafts(folder)).toEqual([0, 1]);
  });

  test('goes back to the old draft and its file on undo, and keeps only that', async () => {
    const folder = enterScratchFolder();
    const lines = ['place 1 1 zombie', 'save first.avz', 'clear', 'undo', 'place 1 2 zombie'];
    await transcript(newDraft(), lines, { folder });
    expect(zombiesOnDrafts(folder)).toEqual([2]);
    await transcript(newDraft(), [...lines.with(1, 'save second.avz'), 'save; quit']);
    expect(loadDraft('second.avz').game.position.zombies).toHaveLength(2);
  });
});
