import fs from 'node:fs';
import { expect, test } from 'vitest';
import { newClassic } from '../../source/modes/classic/classic.ts';
import { DEFAULT_SETTINGS } from '../../source/modes/classic/settings.ts';
import { openProfile } from '../../source/storage/profile.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { drawSave, fixture } from '../helpers/boards.ts';
import { enterScratchFolder, scratchFolder, transcript } from '../helpers/environment.ts';
import { twoBattles } from '../helpers/histories.ts';

const watch = (file, lines = [], options = {}) =>
  transcript({ at: 'replay', history: loadReplay(file) }, lines, options);
const told = (printed) =>
  printed
    .split('\n')
    .filter((line) =>
      /^(Turn \d|Alien |Arrow |The arrow|Zombie |Shambler |If you go up|Victory|Defeat)/.test(line),
    );
const classic = () => newClassic({ ...DEFAULT_SETTINGS, difficulty: 'hard' }, 'replay');

test('plain mode tells the whole game in the words of play', async () => {
  enterScratchFolder();
  const played = await transcript(classic(), ['up', 'left', 'down', 'right', 'export game']);
  expect(told(played).length).toBeGreaterThan(30);
  expect(told(await watch('game'))).toEqual(told(played));
});

test('a game that has just ended is exported, with its result', async () => {
  const thrust = fixture('boards/one-thrust');
  enterScratchFolder();
  await transcript(thrust, ['arrow 5 7 up; undo; arrow 5 7 left; right', 'export won', 'n']);
  expect(await watch('won')).toMatch(/points left.*is defeated.*Victory!/s);
});

test('a run can be stepped through, and jumped in', async () => {
  const printed = await transcript({ at: 'replay', history: twoBattles() }, [
    'battle 2',
    'turn 2',
    'back',
    'next',
    'battle 99',
  ]);
  const [whole, ...answers] = printed.split(/^> .*$/m);
  expect(whole).toMatch(/Battle 1 of 12 is won.*Takes \w+/s);
  expect(answers.slice(0, 3).map((text) => /turn \d/.exec(text)[0])).toEqual([
    'turn 1',
    'turn 2',
    'turn 1',
  ]);
  expect(answers[3]).toContain('Turn 1: Alien sets off');
  expect(answers[4]).toContain('the battle must be a whole number from 1 to');
});

test('taking over is a game that is not recorded', async () => {
  const thrust = fixture('boards/one-thrust');
  const folder = enterScratchFolder();
  await transcript(thrust, ['arrow 5 7 left; right', 'export won']);
  expect(await watch('won', ['take', 'turn 1; take', 'arrow 5 7 left; right'], { folder })).toMatch(
    /game is over here.*This is practice.*Victory!/s,
  );
  expect(openProfile(folder).records.read().standings).toEqual({});
});

test('a resumed game keeps its history, and a save stays a snapshot', async () => {
  const folder = enterScratchFolder();
  await transcript(classic(), ['up', 'left', 'save snapshot'], { folder });
  await transcript('title', ['continue', 'down', 'export whole'], { folder });
  expect(loadReplay('whole').entries.map(({ action }) => action.direction)).toEqual([
    'up',
    'left',
    'down',
  ]);
  expect(fs.readFileSync('snapshot', 'utf8')).toMatch(/\nend\n$/);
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
  expect(await transcript('title', ['replays', '1'], { folder })).toMatch(/life 12,.*Victory!/s);
});
