// Plants a random sample of small faults in the rules, one at a time, and lists those that no test notices.
// Usage: npm run mutate -- [--seed TEXT] [--count N] [--in PATH,...] [--except PATH,...] [--only N,...] [--seconds N]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { describe, drawSample, listMutants, plant } from './mutate/mutants.js';
import { openSuite } from './mutate/suite.js';

const COPIED = [
  'source',
  'test',
  'scripts',
  'fixtures',
  'docs',
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
];
const SETTINGS = ['package.json', 'tsconfig.json', 'vitest.config.ts'];

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now()) },
    count: { type: 'string', default: '400' },
    in: { type: 'string', default: 'source/engine,source/content,source/modes,source/storage' },
    except: { type: 'string' },
    // Places in the sample, to try some survivors again.
    only: { type: 'string' },
    // Of tests for each mutant, the quickest first. `Infinity` runs all that reach it.
    seconds: { type: 'string', default: '6' },
  },
});
for (const name of ['count', 'seconds']) {
  if (Number(values[name]) > 0) continue;
  console.error(`--${name} must be a number above 0.`);
  process.exit(2);
}

const started = Date.now();
const all = await listMutants(filesToMutate());
const sample = drawSample(all, Number(values.count), values.seed).filter(
  ({ place }) => values.only?.split(',').includes(String(place)) ?? true,
);
console.log(`Seed ${values.seed}: ${sample.length} of ${all.length} mutants.`);

enterCopy();
const mutants = await plant(sample);
const suite = await openSuite();
const counts = { caught: 0, hung: 0, survived: 0 };
for (const mutant of mutants) {
  const { verdict, fault, testsRun, testsLeft } = await suite.judge(mutant, Number(values.seconds));
  counts[verdict] += 1;
  if (mutant.place % 50 === 0) console.log(`\nAfter ${mutant.place}: ${tally()}`);
  if (verdict === 'caught' && !values.only) continue;
  const tests = verdict === 'survived' ? ` ${testsRun} tests (${testsLeft} not run)` : '';
  console.log(
    `\n${mutant.place}. ${verdict}${fault ? ` by ${fault}` : tests}: ${describe(mutant)}`,
  );
}
await suite.close();

console.log(`\nSeed ${values.seed}: ${tally()}`);
// Vitest has taken the mutants' failures for ours.
process.exit(0);

function tally() {
  const minutes = ((Date.now() - started) / 60_000).toFixed(1);
  return `${counts.caught} caught, ${counts.hung} hung, ${counts.survived} survived, in ${minutes} minutes.`;
}

function filesToMutate() {
  const isUnder = (file, list) => list?.split(',').some((start) => file.startsWith(start));
  return fs
    .readdirSync('source', { recursive: true })
    .map((file) => `source/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => /\.tsx?$/.test(file))
    .filter((file) => isUnder(file, values.in) && !isUnder(file, values.except))
    .sort();
}

/** The checkout is never changed, and can be worked on meanwhile. */
function enterCopy() {
  const copy = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'avz-mutate-')));
  process.on('exit', () => fs.rmSync(copy, { recursive: true, force: true }));
  process.on('SIGINT', () => process.exit(130));
  for (const name of [...COPIED, ...SETTINGS])
    fs.cpSync(name, path.join(copy, name), { recursive: true });
  fs.symlinkSync(path.resolve('node_modules'), path.join(copy, 'node_modules'), 'junction');
  process.chdir(copy);
}
