import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HEALTH } from '../../source/content/objects/classic.ts';
import { findCells } from '../../source/engine/board.ts';
import { Random } from '../../source/engine/random.ts';
import { Secrets } from '../../source/engine/secrets.ts';
import { COMMANDS } from '../../source/flow/commands/index.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { matches } from '../helpers/arbitraries.ts';
import { draw, fixture } from '../helpers/boards.ts';
import { enterScratchFolder, transcript } from '../helpers/environment.ts';
import { saveMatch } from '../helpers/saves.ts';
import { openScreen } from '../helpers/screen.tsx';
import { answerTo, lastLine, orderOf, rowWith } from '../helpers/text.ts';

const THRUST = fixture('boards/one-thrust');
const RING = fixture('boards/ring');
const RING_ROW = 'A > v';
const play = (...lines) => transcript(THRUST, lines);
const count = (text, part) => text.split(part).length - 1;

describe('arrow', () => {
  test.each([
    [['arrow 5 7 left; right']],
    [['arrow', '5', '7', 'l', 'r']],
    [['arrow 1 5 up', 'arrow 5 7 left', 'right']],
    [['  ARROW  5,7', 'Left ;; R ']],
  ])('%j wins', async (lines) => {
    expect(await play(...lines)).toContain('Victory!');
  });

  test.each([
    ['arrow x', '"x" will not do: the row must be a whole number from 1 to 5.\nWhich row'],
    ['arrow 1 10', 'the column must be a whole number from 1 to 9.\nWhich column'],
    ['arrow 1 5 up', 'Row 1, column 5 holds a rock. Choose a tile with an arrow.\nWhich row'],
    ['arrow 3 5 up', 'holds the Alien'],
    [
      'arrow 5 7 lft',
      'the direction must be up, down, left or right. Did you mean "left"?\nWhich direction',
    ],
    ['rigth', '"rigth" is not a command. Did you mean "right"?'],
    ['up 3', 'Nothing may follow "up"'],
    ['undo', 'There is no switch to take back.'],
  ])('"%s" gets its cause, and the move behind it is dropped', async (line, message) => {
    const printed = await play(`${line}; up`);
    expect(printed).toContain(message);
    expect(printed).not.toContain('sets off');
  });

  test('cancel backs out, and undo takes a switch back', async () => {
    const printed = await play('arrow 5', 'cancel', 'arrow 5 7 left', 'undo', 'right');
    expect(printed).toContain('Cancelled.');
    expect(printed).not.toContain('Victory!');
  });

  test('without energy it says so', async () => {
    expect(
      await transcript(draw('mode campaign; energy 0; A > _; _ _ _; _ _ 1'), ['arrow 1 2 up']),
    ).toContain('No energy left.');
  });
});

test('quit asks first', async () => {
  const printed = await play('quit', 'maybe', 'n', 'up');
  expect(answerTo(printed, 'maybe')).toContain('answer y or n');
  expect(answerTo(printed, 'up')).toContain('sets off');
  expect(await play('quit', 'Y', 'up')).not.toContain('sets off');
});

test('a move that is planned by command is lit on the screen', async () => {
  const screen = await openScreen(fixture('boards/one-thrust'));
  await screen.press('plan left', 'Enter');
  expect(screen.text()).toContain('Go left');
});

test('a hint is printed as commands on a line of its own, can be accepted, and is counted', async () => {
  const printed = await play('hint', 'y');
  expect(printed.split('\n')).toContain('Try: arrow 5 7 left; right');
  expect(answerTo(printed, 'y')).toContain('Victory!');
  expect(rowWith(printed, 'Hints used')).toBe('  Hints used: 1');
});

test('a campaign hint takes back energy that was spent badly', async () => {
  const run = draw(
    'mode campaign; energy 1; zombie 1 life 20 attack 0 range 1; A ^ 1; _ _ _; _ _ <',
  );
  expect(await transcript(run, ['arrow 3 3 up', 'hint'])).toContain(
    'Try: arrow 3 3 left; arrow 1 2 right; right',
  );
});

test('routes, threats and cells are told in words', async () => {
  const printed = await play('plan left', 'threats', 'look z1', 'look 1 5');
  expect(printed).toContain(
    'Ram Zombie 2 at row 4, column 2 with attack 40.\nAttack gathered: 40.\nStop at row 3, column 2.',
  );
  expect(printed).toContain('Threatened in row 2: columns 2 4.');
  expect(printed).toContain('> look z1\nZombie 1 at row 5, column 4');
  expect(printed).toContain('Rock at row 1, column 5. Stops the Alien');
});

test('rows, columns and objects are told in words', async () => {
  const printed = await transcript(RING, [
    'look row 2',
    'look column',
    '7',
    'look arrows',
    'look pod',
  ]);
  expect(printed).toContain(
    'Row 2: column 1, the Alien; column 2, an arrow pointing right; column 3, an arrow pointing down.',
  );
  expect(printed).toContain('Column 7: row 3, Zombie 1.');
  expect(count(printed, ': an arrow pointing')).toBe(4);
  expect(printed).toContain('There is no pod on the board.');
});

test('Classic shows the trail where the Alien has stopped, and a plan its attack without a hit', async () => {
  const printed = await transcript(RING, ['plan right', 'right']);
  expect(answerTo(printed, 'plan right')).toContain('Attack gathered: 80');
  // The columns' numbers come first, and then row 1.
  expect(rowWith(printed, 'Alien stops', 3)).toMatch(/^ 2 +\. \. \. _/);
  expect(rowWith(printed, 'Alien stops', 5)).toContain('grows back');
});

test('quit works at any question, but a name may be "quit"', async () => {
  const folder = enterScratchFolder();
  const printed = await play('arrow', 'quit', 'n', 'quit', 'y', 'up');
  expect(answerTo(printed, 'quit')).toContain('Quit the game?');
  expect(answerTo(printed, 'n')).toContain('Which row');
  expect(lastLine(printed)).toBe('> y');
  await play('save', 'quit');
  expect(fs.readdirSync(folder)).toEqual(['quit']);
});

test('a rematch shows no seed', async () => {
  expect((await play('arrow 5 7 left; right', 'yes')).split('> yes')[1]).not.toContain('seed');
});

test('after a game another is offered', async () => {
  const printed = await play('arrow 5 7 left; right', 'y');
  expect(lastLine(answerTo(printed, 'arrow 5 7 left; right'))).toContain('Play again?');
  const again = answerTo(printed, 'y');
  expect(rowWith(again, 'Classic')).toContain('turn 1');
  expect(rowWith(again, 'Alien at')).toContain('life 120');
  expect(rowWith(again, 'Zombie 1 at')).toContain('life 60, attack 15, range 2');

  const doomed = draw('alien life 1; zombie 1 life 9 attack 5 range 9; A _ _; _ _ _; _ _ 1');
  const lost = answerTo(await transcript(doomed, ['up']), 'up');
  expect(lost).toContain('Defeat.');
  expect(lastLine(lost)).toContain('Play again?');
});

describe('save and load', () => {
  test('a loaded game goes on as the unsaved one', async () => {
    enterScratchFolder();
    fs.mkdirSync('my games');
    const moves = ['up', 'left', 'down'];
    const unsaved = await play('right', 'save my games/one.avz', ...moves);
    const loaded = await transcript(RING, ['load', 'n', 'my games/one.avz', ...moves]);
    expect(loaded.split('> up')[1]).toBe(unsaved.split('> up')[1]);
  });

  test('save asks before replacing some other file, but not its own', async () => {
    enterScratchFolder();
    fs.writeFileSync('notes', 'mine');
    const printed = await play('save notes', 'n', 'a;b', 'save', '');
    expect([
      count(printed, 'Replace it?'),
      count(printed, 'Saved as a;b.'),
      fs.readFileSync('notes', 'utf8'),
    ]).toEqual([1, 2, 'mine']);
  });

  test('load always asks about saving first, and offers the saves here', async () => {
    enterScratchFolder();
    saveMatch('ring.avz', RING);
    const printed = await play('load ring.avz', 'y', 'kept.avz');
    expect(answerTo(printed, 'load ring.avz')).toContain('Save the game in play first?');
    expect(answerTo(printed, 'kept.avz')).toContain('Saved as kept.avz');
    expect(answerTo(printed, 'kept.avz')).toContain(RING_ROW);
    expect(await play('load n')).toContain('ring.avz: Classic 3x7, turn 1, life 100');
  });

  test('the name after "load y" is the file to load, not the one to save as', async () => {
    enterScratchFolder();
    saveMatch('ring.avz', RING);
    const answer = answerTo(await play('load y ring.avz', ''), '');
    expect(answer).toContain('Saved as classic.avz');
    expect(answer).toContain(RING_ROW);
  });

  test('a command after "save;" is not taken for a name', async () => {
    const folder = enterScratchFolder();
    const printed = await play('save; other.avz', 'save; quit');
    expect(answerTo(printed, 'save; other.avz')).toContain('Saved as other.avz');
    expect(answerTo(printed, 'save; quit')).toContain('Saved as other.avz');
    expect(lastLine(printed)).toContain('Quit the game?');
    expect(fs.readdirSync(folder)).toEqual(['other.avz']);
  });

  test('nor is a command after a load that saves first', async () => {
    const folder = enterScratchFolder();
    saveMatch('ring.avz', RING);
    const steps = ['Saved as classic.avz', 'sets off up'];
    expect(orderOf(await play('load y ring.avz; up'), steps)).toEqual(steps);
    expect(fs.readdirSync(folder).sort()).toEqual(['classic.avz', 'ring.avz']);
  });

  test('the game that a load replaces can still be continued', async () => {
    const folder = enterScratchFolder();
    saveMatch('ring.avz', RING);
    await transcript(THRUST, ['up', 'load n ring.avz'], { folder });
    expect(await transcript('title', ['unfinished'], { folder })).toContain('Classic 5x9, turn 2');
  });

  test('a failed load or save harms nothing', async () => {
    enterScratchFolder();
    fs.writeFileSync('cut.avz', 'alien-vs-zombie 1\nalien life 1');
    const printed = await play(
      'arrow 5 7 left',
      'load n cut.avz',
      'cancel',
      'save no/where.avz',
      'cancel',
      'right',
    );
    expect(answerTo(printed, 'load n cut.avz')).toContain('Cannot load cut.avz, line 2: ');
    expect(answerTo(printed, 'save no/where.avz')).toContain('Cannot save no/where.avz: ');
    expect(answerTo(printed, 'right')).toContain('Victory!');
  });
});

test('two games that differ only in their secrets give the same forecast, hint and screen', async () => {
  await fc.assert(
    fc.asyncProperty(matches, async (match) => {
      const { position } = match.game;
      const secrets = new Secrets(Random.fromSeed('other luck'));
      for (const cell of findCells(position.board, (object) => object.isSolid)) {
        secrets.hide(cell, HEALTH);
      }
      const seen = [];
      for (const each of [match, { ...match, game: { position, secrets } }]) {
        const screen = await openScreen(each);
        await screen.press('!', 'Tab', '*');
        seen.push([screen.raw(), await transcript(each, ['threats', 'plan up', 'hint'])]);
        screen.close();
      }
      expect(seen[1]).toEqual(seen[0]);
    }),
    { numRuns: 12 },
  );
});

test('any lines leave a playable game, and no control code is printed', async () => {
  enterScratchFolder();
  const words = [
    ...COMMANDS.classic.map(({ name }) => name).filter((name) => name !== 'hint'),
    ...'y n 1 2 3 5 7 -1 1e9 ; cancel z1 classic start next'.split(' '),
  ];
  // No slash, dot or tilde, so that whatever is saved stays in the scratch folder.
  const noise = fc
    .string({ unit: 'binary', maxLength: 5 })
    .map((text) => text.replaceAll(/[/\\.~]/g, ''));
  const line = fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 6 }, noise, fc.constant('\x1b[2J')),
      { maxLength: 4 },
    )
    .map((parts) => parts.join(' '));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(matches, fc.constant(packPuzzle(3))),
      fc.array(line, { maxLength: 25, size: 'max' }),
      async (match, lines) => {
        expect((await transcript(match, lines)).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
      },
    ),
    { numRuns: 200 },
  );
});
