// Builds a game with other numbers and more content, to show what a later release does with today's files.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BUNDLING } from '../../scripts/bundling.js';
import { answerTo } from '../helpers/text.ts';

const CHANGES = [
  ['engine/objects.ts', 'ARROW_ATTACK = 20', 'ARROW_ATTACK = 35'],
  ['content/objects/classic.ts', "name: 'Pod'", "name: 'Seed'"],
  ['content/zombies/kinds.ts', "name: 'Shambler'", "name: 'Stroller'"],
  ['modes/campaign/schedule.ts', 'attackFactor: 0.', 'attackFactor: 2.'],
  [
    'content/upgrades/guard.ts',
    'upgrades: [',
    "upgrades: [upgrade('Padding', [1], () => ({ description: 'It is new.' })),",
  ],
];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'avz-'));
const [TODAY, LATER] = ['dist/launch.cjs', path.join(folder, 'main.mjs')];
const run = (game, args, input = '') =>
  spawnSync(process.execPath, [game, ...args.split(' ')], { input, encoding: 'utf8' }).stdout;

function changed({ path: file }) {
  const [, old, replacement] =
    CHANGES.find(([name]) => file === path.resolve('source', name)) ?? [];
  if (!old) return undefined;
  const source = fs.readFileSync(file, 'utf8');
  expect(source).toContain(old);
  return { contents: source.replace(old, replacement), loader: 'ts' };
}

beforeAll(async () => {
  const plugin = { name: 'changes', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, changed) };
  await build({
    ...BUNDLING,
    entryPoints: ['source/cli/main.ts'],
    outfile: LATER,
    external: ['*/full-screen.tsx'],
    plugins: [plugin],
  });
  fs.copyFileSync('dist/format-1.cjs', path.join(folder, 'format-1.cjs'));
});

afterAll(() => fs.rmSync(folder, { recursive: true }));

test.each(['replay-2/run.avz', 'replay-1/run-1-zib.avz'])(
  'under other rules, %s is the same game in the same words',
  (file) => {
    const watched = run(TODAY, `replay fixtures/${file}`);
    expect(watched).toContain('attack +20, now 20.');
    expect(watched).toContain('Battles: 12 of 12 won');
    expect(run(LATER, `replay fixtures/${file}`)).toBe(watched);
  },
);

test('a whole run is under 1 MB', () => {
  expect(fs.statSync('fixtures/replay-2/run.avz').size).toBeLessThan(1_000_000);
});

test('taking over goes on from the recorded position, under the new rules', () => {
  const printed = run(LATER, 'replay fixtures/replay-1/run-1-zib.avz', 'step 0; take\nup\n');
  expect(answerTo(printed, 'step 0; take')).toContain(
    'Stroller 1 at row 5, column 7: life 80, attack 6',
  );
  expect(answerTo(printed, 'up')).toContain('attack +35, now 35.');
});
