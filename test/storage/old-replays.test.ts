import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { moveToday } from '../../source/flow/replay/today.ts';
import { CAMPAIGN } from '../../source/modes/campaign/run.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { scratchFolder, transcript } from '../helpers/environment.ts';
import { movesIn, readReplay } from '../helpers/replays.ts';
import { answerTo } from '../helpers/text.ts';

const FOLDER = 'fixtures/replay-1';
const NAMES = fs.readdirSync(`${FOLDER}/ends`);
const RECORDINGS = new Map(NAMES.map((name) => [name, loadReplay(`${FOLDER}/${name}`)]));
const RUNS = [...RECORDINGS.values()];

describe('a replay of format 1', () => {
  test.each(NAMES)('%s ends as it did in the release that wrote it', (name) => {
    const end = fs.readFileSync(`${FOLDER}/ends/${name}`, 'utf8');
    const recording = RECORDINGS.get(name);
    const { start, result } = recording.turns.at(-1);
    const { alien, zombies } = start.position;
    expect([alien, ...zombies].map(({ life }) => life)).toEqual(
      [...end.matchAll(/^(?:alien|zombie \d) life (\d+)/gm)].map(([, life]) => Number(life)),
    );
    expect(result.title).toMatch(alien.life > 0 ? /Victory!/ : /Defeat\./);
    const written = fs.readFileSync(`${FOLDER}/${name}`, 'utf8').match(/^(up|down|left|right)\b/gm);
    expect(movesIn(recording)).toEqual(written);
  });

  test.each([
    ['puzzle-12', 2],
    ['puzzle-95', 3],
  ])('%s is solved, after a try that fails or is taken back', (name, moves) => {
    const recording = loadReplay(`${FOLDER}/${name}.avz`);
    expect([movesIn(recording).length, recording.turns.at(-1).result.title]).toEqual([
      moves,
      'Solved!',
    ]);
  });

  test('the stored runs cover every alien, planet, boss, encounter and upgrade of that release', () => {
    const saves = RUNS.flatMap(({ turns }) => turns.flatMap(({ save }) => save));
    const count = (keyword) => new Set(saves.filter((line) => line.startsWith(`${keyword} `))).size;
    const kinds = RUNS.flatMap(({ turns }) => turns.flatMap(({ start }) => start.position.zombies));
    const bosses = new Set(kinds.flatMap(({ kind }) => (kind.isBoss ? kind.id : [])));
    expect([...['hero', 'planet', 'encounter', 'upgrade'].map(count), bosses.size]).toEqual([
      3, 6, 7, 48, 6,
    ]);
  });

  test('one that is damaged is refused with its line and its turn', () => {
    const text = fs.readFileSync(`${FOLDER}/classic.avz`, 'utf8').replace('arrow 2 7', 'arrow 2 8');
    expect(() => readReplay(text)).toThrow(
      expect.objectContaining({ line: 33, message: 'at turn 2, it has been edited.' }),
    );
  });

  test('its migration imports nothing', () => {
    const frozen = fs.readFileSync('source/storage/replay-file/format-1.cjs', 'utf8');
    expect(frozen.match(/\b(require|import)\(/g)).toBeNull();
  });
});

// When this fails, the campaign's rules have changed: raise its edition, and run `npm run store-run`.
test("every stored turn of the campaign's present edition goes just as it went", () => {
  const stored = fs
    .readdirSync('fixtures/replay-2')
    .map((name) => loadReplay(`fixtures/replay-2/${name}`));
  const turns = [...RUNS, ...stored]
    .flatMap((run) => run.turns)
    .filter(({ edition, actions }) => edition === CAMPAIGN.edition && actions.at(-1)?.steps.length);
  expect(turns.length).toBeGreaterThan(20);
  expect(turns.filter((turn) => !moveToday(turn)).map(({ start }) => start.captions.title)).toEqual(
    [],
  );
});

describe.each([1, 2])('a data folder of version %i', (version) => {
  const copied = () => {
    const folder = scratchFolder();
    fs.cpSync(`fixtures/data-folder-${version}`, folder, { recursive: true });
    return folder;
  };

  test("still has its best run's replay", async () => {
    const printed = answerTo(
      await transcript('title', ['replays', '1'], { folder: copied() }),
      '1',
    );
    expect(printed).toContain('Turn 1: Alien sets off up.');
    expect(printed).toContain('Seed: fallen');
  });

  test('goes on with its unfinished run, and with all of its history', async () => {
    const folder = copied();
    const file = path.join(folder, 'whole.avz');
    await transcript('title', ['continue', 'down'], { folder });
    const printed = await transcript('title', ['continue', `export ${file}`], { folder });
    expect(printed).not.toContain('missing');
    const recording = loadReplay(file);
    expect(recording.turns[0].start.captions.title).toBe('Zib, rank 1, turn 1, seed going');
    expect([movesIn(recording).length, movesIn(recording).slice(-2)]).toEqual([5, ['up', 'down']]);
  });
});
