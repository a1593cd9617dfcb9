import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALIEN_KINDS } from '../../source/content/aliens.ts';
import { FEATS_TO_OPEN } from '../../source/modes/campaign/feats/index.ts';
import { RANKS } from '../../source/modes/campaign/ranks.ts';
import { PACK_NUMBERS } from '../../source/modes/puzzle/chapters.ts';
import { dailyPuzzle } from '../../source/modes/puzzle/daily.ts';
import { packPuzzle } from '../../source/storage/pack.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { drawSave, fixture, solutionOf } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';
import { answerTo, lastLine, rowWith } from '../helpers/text.ts';

describe('settings', () => {
  const set = (...lines) => transcript('title', ['classic', ...lines]);

  test('Enter accepts the defaults', async () => {
    const game = answerTo(await set(''), '');
    expect(rowWith(game, 'Classic (normal), turn 1', 1)).toBe('    1 2 3 4 5 6 7 8 9');
    expect(game.match(/^ \d {2}/gm)).toHaveLength(5);
    expect(game.match(/^Zombie \d at/gm)).toEqual(['Zombie 1 at', 'Zombie 2 at']);
  });

  test.each([
    [['rows four'], 'rows must be an odd number from 3 to 99.\nRows'],
    [['rows 4'], 'an odd number'],
    [['columns -3'], 'an odd number'],
    [['columns 101'], 'an odd number'],
    [['zombies 0'], 'zombies must be 1 to 9'],
    [['rows 3; columns 3; zombies 9'], 'zombies must be 1 to 4 on a 3x3 board.\nZombies'],
    [['zombies 9; rows 3; columns 3'], 'room for only 4 zombies'],
    [['difficulty hrad'], 'easy, normal or hard. Did you mean "hard"?'],
  ])('%j gets its cause and the allowed values', async (lines, message) => {
    expect(await set(...lines)).toContain(message);
  });
});

test('Continue heads the menu and resumes where play stopped, and other games wait too', async () => {
  const folder = scratchFolder();
  await transcript('title', ['campaign', 'zib', 'up'], { folder });
  const left = await transcript(fixture('boards/one-thrust'), ['up', 'arrow 5 7 up'], { folder });
  const resumed = await transcript('title', ['', 'title', 'unfinished'], { folder });
  expect(resumed).toMatch(/zombies.\n {2}continue: Classic 5x9, turn 2/);
  expect(resumed).toContain(left.slice(left.lastIndexOf('Classic (own board)')));
  expect(resumed).toContain('2: Campaign, battle 1 of 12');
});

test('help can be read from the title', async () => {
  const help = answerTo(await transcript('title', ['help']), 'help');
  for (const part of ['Commands', 'Send the Alien up.', 'help rules']) expect(help).toContain(part);
  expect(lastLine(help)).toContain('What will it be?');
});

test('at the end of a game, no leaves and cancel leads to the title', async () => {
  const end = (answer) =>
    transcript(fixture('boards/one-thrust'), ['arrow 5 7 left; right', answer]);
  expect(await end('n')).not.toContain('What will it be?');
  expect(await end('cancel')).toContain('What will it be?');
});

test('results and options are remembered', async () => {
  const folder = scratchFolder();
  await transcript(
    fixture('boards/one-thrust'),
    ['options', 'speed slow', 'back', 'arrow 5 7 left; right'],
    { folder },
  );
  expect(await transcript('title', ['records'], { folder })).toMatch(
    /Classic \(own board\) +1 +1 +1 +100/,
  );
  expect(openProfile(folder).preferences.read().speed).toBe('slow');
});

describe('puzzles', () => {
  test('the tutorial is offered until it is finished', async () => {
    const folder = scratchFolder();
    const first = await transcript('title', ['tutorial', 'right', ''], { folder });
    expect(answerTo(first, 'right')).toContain('Solved!');
    expect(answerTo(first, '')).toContain('Tutorial 2 of 8');
    const later = await transcript('title', ['puzzles'], { folder });
    expect(later).toContain('tutorial');
    expect(rowWith(later, '1 First slide')).toContain('★★★');
    expect(lastLine(later)).toBe('Which puzzle? [2]');
    const last = await transcript(packPuzzle(7), [solutionOf(packPuzzle(7)), 'title'], { folder });
    const solved = answerTo(last, solutionOf(packPuzzle(7)));
    expect(solved).toContain('a real battle');
    expect(lastLine(solved)).toBe('What next? [next]');
    expect(last).not.toContain('  tutorial:');
  });

  test('it ends in a real battle, which is not recorded and leads on', async () => {
    const folder = scratchFolder();
    const lines = [
      solutionOf(packPuzzle(7)),
      'battle',
      'arrow 3 2 right; down',
      'hint; accept',
      'campaign',
    ];
    const printed = await transcript(packPuzzle(7), lines, { folder });
    expect(answerTo(printed, 'battle')).toContain('moves and hits back');
    for (const lesson of ['Health: life +20', 'Zombie 1 attacks for 10', 'New pieces grow'])
      expect(answerTo(printed, 'arrow 3 2 right; down')).toContain(lesson);
    expect(answerTo(printed, 'hint; accept')).toContain('Victory!');
    expect(answerTo(printed, 'campaign')).toContain('Zib, rank 1');
    expect(Object.keys(openProfile(folder).records.read().standings)).toEqual(['Puzzles']);
  });

  test('a hint gives one step, and costs a star', async () => {
    const printed = await transcript(packPuzzle(10), [
      'hint',
      'restart',
      solutionOf(packPuzzle(10)),
    ]);
    expect(printed).toMatch(/^Try: arrow \d \d \w+$/m);
    expect(printed).toContain('★★☆');
  });

  test('a nudge names no switch, and costs no star', async () => {
    const printed = await transcript(packPuzzle(48), [
      'nudge',
      'nudge',
      solutionOf(packPuzzle(48)),
    ]);
    expect(answerTo(printed, 'nudge')).toBe('Start by going up.');
    expect(answerTo(printed, 'nudge', 2)).toBe('Zombie 2 falls first.');
    expect(rowWith(printed, 'Stars:')).toContain('★★★');
  });

  test('a chapter and the pack end when all of them is solved', async () => {
    const folder = scratchFolder();
    const solve = (number) =>
      transcript(packPuzzle(number), [solutionOf(packPuzzle(number))], { folder });
    const packStars = Object.fromEntries(
      PACK_NUMBERS.filter((number) => ![41, 50, 77].includes(number)).map((number) => [number, 2]),
    );
    openProfile(folder).records.update((records) => Object.assign(records, { packStars }));
    expect(await solve(50)).not.toContain('complete');
    expect(await solve(41)).toContain('Mirrors is complete, with 22 of 30 stars');
    expect(await solve(77)).toContain('All 120 puzzles are solved, with 243 of 360 stars');
  });

  test('a player who has solved the first hundred is offered the next', async () => {
    const folder = scratchFolder();
    const packStars = Object.fromEntries(PACK_NUMBERS.slice(0, 100).map((number) => [number, 3]));
    openProfile(folder).records.update((records) => Object.assign(records, { packStars }));
    const printed = await transcript('title', ['puzzles', ''], { folder });
    expect(printed).toContain('100 of 120 solved, 300 of 360 stars');
    expect(printed).toContain('Puzzle 101 of 120');
  });

  test('the daily keeps a streak, and its result spoils nothing', async () => {
    const folder = scratchFolder();
    let printed = '';
    for (const date of ['2027-01-04', '2027-01-05']) {
      printed = await transcript('title', ['daily', solutionOf(dailyPuzzle(date))], {
        folder,
        date,
      });
    }
    expect(printed).toMatch(/^Alien vs. Zombie Daily 2027-01-05 ★★★ (\d)\/\1, 1 try, streak 2$/m);
  });
});

describe('the campaign', () => {
  const lastBlow = (facts) =>
    drawSave(`mode campaign; ${facts}; zombie 1 life 20 attack 0 range 1; A > 1; _ _ _; _ _ _`);

  test('it can be saved and loaded between battles', async () => {
    enterScratchFolder();
    const first = await transcript(lastBlow('battle 4'), ['right', 'save here', '2']);
    const second = await transcript('title', ['load', 'here', '2']);
    expect(answerTo(first, 'right')).toContain('Fight on Rime');
    expect(rowWith(first, 'rest:')).toContain('heal to');
    expect(second.split('> 2')[1]).toBe(first.split('> 2')[1]);
    expect(fs.readFileSync('here', 'utf8')).toContain('battle 4');
  });

  test('between battles, commands answer to their short names too', async () => {
    const printed = await transcript(lastBlow('battle 4'), ['right', '?', 'q']);
    expect(answerTo(printed, '?')).toContain('Send the Alien up.');
    expect(answerTo(printed, 'q')).toContain('Quit the game?');
  });

  test('a won run is scored and recorded, and opens the next rank', async () => {
    const folder = scratchFolder();
    const printed = await transcript(
      lastBlow('battle 12; seed moon'),
      ['right', 'y', 'fen', 'zib', '3', '2'],
      { folder },
    );
    const end = answerTo(printed, 'right');
    expect(end).toContain('Victory!');
    const [{ score, seed }] = openProfile(folder).records.read().runs;
    expect(rowWith(end, 'Score:')).toBe(`  Score: ${score}, as Zib at rank 1 (Cadet)`);
    expect(rowWith(end, 'Seed:')).toBe('  Seed: moon');
    expect(end).toContain('You have unlocked rank 2 (Pilot)');
    expect(rowWith(end, 'Feats:')).toContain('more to unlock');
    expect(answerTo(printed, 'fen')).toContain('Fen is locked');
    expect(answerTo(printed, '3')).toContain('Scout is locked. Needs a win at rank 2.');
    expect(answerTo(printed, '2')).toContain('Zib, rank 2');
    expect(seed).toBe('moon');
  });

  test("a run's end names the build, and the parts that add up to its score", async () => {
    const facts =
      'battle 12; rank 3; upgrade coil 2; upgrade wrecker; merits moves 170; tally hints 1';
    const end = answerTo(await transcript(lastBlow(facts), ['right']), 'right');
    const points = rowWith(end, 'Points:');
    expect(points).toMatch(
      /battles \d+, great moves 170, speed \d+, life \d+, hints -\d+, rank \d+/,
    );
    const sum = points.match(/-?\d+/g).reduce((total, part) => total + Number(part), 0);
    expect(end).toContain(`Score: ${sum},`);
    expect(end).toContain('Build: Coil II, Wrecker');
  });

  test('its menu tells of every power, of how to unlock it, and of what each rank adds', async () => {
    const folder = scratchFolder();
    openProfile(folder).records.update((records) => Object.assign(records, { highestRankWon: 1 }));
    const printed = await transcript('title', ['campaign', 'zib'], { folder });
    for (const { id, power } of ALIEN_KINDS) {
      expect(rowWith(printed, `  ${id}:`)).toContain(power.description);
      expect(rowWith(printed, `  ${id}:`)).toContain(
        FEATS_TO_OPEN[id] ? `${FEATS_TO_OPEN[id]} feats` : 'Life',
      );
    }
    for (const { name, description } of RANKS) expect(printed).toContain(`${name}: ${description}`);
    expect(answerTo(printed, 'zib')).toContain('tougher');
  });

  test('the third hint warns, and a fourth marks the run as assisted', async () => {
    const folder = scratchFolder();
    const printed = await transcript(
      lastBlow('battle 12; tally hints 2'),
      ['hint', 'arrow 1 2 up; arrow 1 2 right', 'hint', 'right'],
      { folder },
    );
    const { runs, assistedRuns } = openProfile(folder).records.read();
    expect(answerTo(printed, 'hint')).toContain('assisted');
    expect(answerTo(printed, 'right')).toContain('Victory');
    expect([runs.length, assistedRuns.length]).toEqual([0, 1]);
    expect(await transcript('title', ['campaign', 'zib', '2'], { folder })).not.toContain(
      'Zib, rank 2',
    );
  });
});
