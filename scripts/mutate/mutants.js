// Stryker makes the mutants. It is fetched on first use, so that no install pays for it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fetchPackage } from '../platforms/fetch-package.js';

const STRYKER = { name: '@stryker-mutator/instrumenter', version: '9.6.1' };
const TOOLS = path.resolve('node_modules/.cache/tools');

/** Every mutant that Stryker can make of the files. */
export async function listMutants(names) {
  const files = names.map((name) => ({ name, content: fs.readFileSync(name, 'utf8') }));
  const { mutants } = await instrument(files.map((file) => ({ ...file, mutate: true })));
  return mutants.map((mutant) => ({
    ...mutant,
    source: files.find(({ name }) => name === mutant.fileName).content,
  }));
}

/** Each mutant draws its own lot, so a change to one file leaves the rest of a sample as it was. */
export function drawSample(mutants, count, seed) {
  const lotOf = (mutant) =>
    createHash('sha256')
      .update(`${seed}/${keyOf(mutant)}`)
      .digest('hex');
  return mutants
    .map((mutant) => ({ ...mutant, lot: lotOf(mutant) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, count)
    .map((mutant, index) => ({ ...mutant, place: index + 1 }));
}

/** Writes all of the sample into the source, each behind a switch. Gives each its switch's `id`. */
export async function plant(sample) {
  const names = [...new Set(sample.map(({ fileName }) => fileName))];
  const { files, mutants } = await instrument(
    names.map((name) => ({
      name,
      content: fs.readFileSync(name, 'utf8'),
      mutate: sample.filter(({ fileName }) => fileName === name).map(({ location }) => location),
    })),
  );
  for (const { name, content } of files) fs.writeFileSync(name, content);
  const ids = new Map(mutants.map((mutant) => [keyOf(mutant), mutant.id]));
  return sample.map((mutant) => {
    if (!ids.has(keyOf(mutant))) throw new Error(`Could not plant ${describe(mutant)}`);
    return { ...mutant, id: ids.get(keyOf(mutant)) };
  });
}

export function describe({ fileName, location: { start, end }, replacement, source }) {
  const lines = source.split('\n').slice(start.line, end.line + 1);
  const original = lines.with(-1, lines.at(-1).slice(0, end.column)).join('\n').slice(start.column);
  const brief = (code) => code.replace(/\s+/g, ' ').slice(0, 100);
  return `${fileName}:${start.line + 1}:${start.column + 1}\n  - ${brief(original)}\n  + ${brief(replacement)}`;
}

function keyOf({ fileName, location, replacement }) {
  return JSON.stringify([fileName, location, replacement]);
}

async function instrument(files) {
  const { name, version } = STRYKER;
  const entry = path.join(TOOLS, `${name}-${version}`, 'node_modules', name, 'dist/src/index.js');
  if (!fs.existsSync(entry)) {
    console.log('Fetching Stryker...');
    fetchPackage(name, version, TOOLS);
  }
  const { Instrumenter } = await import(pathToFileURL(entry).href);
  const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  return new Instrumenter(silent).instrument(files, options);
}
