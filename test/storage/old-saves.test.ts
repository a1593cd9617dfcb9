import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { actionsOf } from '../../source/modes/actions.ts';
import { applyAll } from '../../source/modes/apply.ts';
import { runOutcome } from '../../source/modes/campaign/run.ts';
import { greedyBot } from '../../source/solver/bots.ts';
import { writeBoardFile } from '../../source/storage/board-file/write.ts';
import { loadReplay } from '../../source/storage/saves.ts';
import { draw, read } from '../helpers/boards.ts';

const filesIn = (folder) =>
  fs
    .readdirSync(`fixtures/${folder}`)
    .flatMap((name) => (name.endsWith('.avz') ? `fixtures/${folder}/${name}` : []));
const isRun = (text) => text.includes('\nmode campaign');

const FILES = ['version-1', 'version-2', 'hard-positions', 'data-folder-1/autosaves']
  .flatMap(filesIn)
  .map((file) => [file, fs.readFileSync(file, 'utf8').replace(/\nend\n.*/s, '\nend\n')])
  .filter(([, text]) => isRun(text));

/** The released rules replay these runs, and write a save at each turn. */
const TURNS = filesIn('replay-1')
  .flatMap((file) => loadReplay(file).turns)
  .map(({ save }) => `${save.join('\n')}\n`)
  .filter(isRun);

/** What must survive: every life, the board, and each upgrade at its highest level. */
function essenceOf(text) {
  const held = [...text.matchAll(/^upgrade (\S+?)(?:[- ](\d))?$/gm)];
  return {
    lives: text.match(/^(alien|zombie \d) life \d+/gm),
    board: text.slice(text.indexOf('\nboard\n')),
    levels: Object.fromEntries(
      held.map(([, id, level = '1']) => [id, level]).sort((a, b) => a[1] - b[1]),
    ),
  };
}

/** Plays to the end of the run, by each door in turn, and through a save before every step. */
function finish(text) {
  let run = read(text);
  const most = Math.max(5, run.upgrades.length);
  for (let step = 0; step < 500 && !runOutcome(run); step++) {
    const door = { type: 'pick-door', door: run.path.length % run.doors.length };
    const actions = run.doors.length > 0 ? [door] : actionsOf(greedyBot(run.game.position));
    run = applyAll(read(writeBoardFile(run)), actions);
    expect(run.upgrades.length).toBeLessThanOrEqual(most);
  }
  return runOutcome(run);
}

describe('a released save', () => {
  test.each(FILES)('%s opens with all that it held, and plays to a finish', (_, text) => {
    expect(essenceOf(writeBoardFile(read(text)))).toEqual(essenceOf(text));
    expect(finish(text)).toMatch(/victory|defeat/);
  });

  test('of any turn of the stored runs opens with all that it held', () => {
    expect(TURNS.length).toBeGreaterThan(200);
    for (const text of TURNS)
      expect(essenceOf(writeBoardFile(read(text)))).toEqual(essenceOf(text));
  });

  test.each([
    ['as Brak', /^hero brak/m],
    ['as Nyx', /^hero nyx/m],
    ['with Second Heart', /^upgrade second-heart/m],
    ['with Harvest', /^upgrade harvest/m],
    ['with eleven upgrades', /(^upgrade .*\n){11}/m],
    ['in a Siege', /^encounter survive\n(?!.*^door)/ms],
    ['in an Escape', /^encounter escape\n(?!.*^door)/ms],
    ['at a Beacon', /^encounter protect\n(?!.*^door)/ms],
    ['at a door to a Siege, an Escape or a Beacon', /^door \w+ (survive|escape|protect)/m],
    ['at a door to a second level', /^door .*-2$/m],
  ])('%s plays to a finish', (_, pattern) => {
    const found = TURNS.filter((text) => pattern.test(text));
    for (const text of [found[0], found.at(-1)]) expect(finish(text)).toMatch(/victory|defeat/);
  });

  test("in any boss's later phase plays to a finish", () => {
    const byBoss = new Map(
      TURNS.flatMap((text) => {
        const [{ kind, life, intent }] = read(text).game.position.zombies;
        return life > 0 && intent?.phase > 0 ? [[kind, text]] : [];
      }),
    );
    expect(byBoss.size).toBeGreaterThan(3);
    for (const text of byBoss.values()) expect(finish(text)).toMatch(/victory|defeat/);
  });

  test.each([
    ['hero brak', 110],
    ['upgrade harvest', 85],
    ['hero brak; upgrade second-heart', 160],
  ])(
    'or typed board with %s keeps its life of %i, and its limit once it is hurt',
    (facts, life) => {
      const run = draw(`mode campaign; ${facts}; alien life ${life}; A _ 1; _ _ _; _ _ _`);
      const { alien } = run.game.position;
      const hurt = read(writeBoardFile(run).replace(`alien life ${life}`, 'alien life 9'));
      expect([alien.life, hurt.game.position.alien.maxLife]).toEqual([life, alien.maxLife]);
    },
  );

  test('may name any upgrade that was ever released', () => {
    const { UPGRADES: ids } = JSON.parse(fs.readFileSync('fixtures/ids.json', 'utf8'));
    const opened = ids.map((id) => {
      const [upgrade] = draw(
        `mode campaign; alien life 1; upgrade ${id}; A _ 1; _ _ _; _ _ _`,
      ).upgrades;
      return upgrade.level === 2 ? `${upgrade.id}-2` : upgrade.id;
    });
    expect(opened).toEqual(ids);
  });
});
