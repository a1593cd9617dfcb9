import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const LAYERS = ['engine', 'content', 'solver', 'modes', 'storage', 'flow'];
const PURE = ['engine', 'content', 'solver', 'modes'];

const files = fs
  .readdirSync('source', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = fs.readFileSync(path.join('source', file), 'utf8');
    const imports = [...text.matchAll(/^(import|export) (type )?[^;]*?from '([^']+)'/gm)].map(
      ([, verb, isType, from]) => ({
        verb,
        isType: Boolean(isType),
        target: from.startsWith('.')
          ? path.join(path.dirname(file), from).split(path.sep).join('/')
          : from,
      }),
    );
    return { file, layer: file.split(path.sep)[0], text, imports };
  });

function offences(layers, isOffence) {
  return files
    .filter(({ layer }) => layers.includes(layer))
    .flatMap((source) =>
      source.imports
        .filter((each) => isOffence(each, source))
        .map(({ target }) => `${source.file} imports ${target}`),
    );
}

test('imports point one way', () => {
  const above = (layer) => [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'ui', 'plain', 'cli'];
  expect(
    offences(LAYERS, ({ target }, { layer }) => above(layer).includes(target.split('/')[0])),
  ).toEqual([]);
});

test('the front ends take only types and geometry from below the flow', () => {
  const isForbidden = ({ target, isType }, { layer }) =>
    !isType &&
    target !== 'engine/grid.ts' &&
    [...PURE, 'storage', 'ui', 'plain', 'cli'].some(
      (other) => other !== layer && target.startsWith(`${other}/`),
    );
  expect(offences(['ui', 'plain'], isForbidden)).toEqual([]);
});

test('the rules know nothing of React, files, the clock or Math.random', () => {
  expect(
    offences(PURE, ({ target }) => !target.endsWith('.ts') && !target.startsWith('pure-rand')),
  ).toEqual([]);
  const impure = files.filter(
    ({ layer, text }) =>
      PURE.includes(layer) &&
      /Math\.random|Date\.now|new Date\(\)|performance\.|process\./.test(text),
  );
  expect(impure.map(({ file }) => file)).toEqual([]);
});

test('no code compares the name of a mode', () => {
  const asking = files.filter(({ text }) =>
    /\.mode [!=]==|case '(classic|puzzle|campaign)'/.test(text),
  );
  expect(asking.map(({ file }) => file)).toEqual([]);
});

test('no file comes to import itself while the game runs', () => {
  const importsOf = new Map(
    files.map(({ file, imports }) => [
      file.split(path.sep).join('/'),
      imports.filter(({ isType }) => !isType).map(({ target }) => target),
    ]),
  );
  const cleared = new Set();
  const cyclesFrom = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' > ')];
    if (cleared.has(file)) return [];
    cleared.add(file);
    return (importsOf.get(file) ?? []).flatMap((next) => cyclesFrom(next, [...trail, file]));
  };
  expect([...importsOf.keys()].flatMap((file) => cyclesFrom(file, []))).toEqual([]);
});

test('no file imports another twice', () => {
  const isRepeated = (each, { imports }) =>
    imports.find(({ verb, target }) => verb === each.verb && target === each.target) !== each;
  expect(offences([...LAYERS, 'ui', 'plain', 'cli'], isRepeated)).toEqual([]);
});

test("all text goes through our own Text, which keeps a player's words from acting as codes", () => {
  const importers = files.filter(({ text }) =>
    /import \{[^}]*\bText\b[^}]*\} from 'ink'/.test(text),
  );
  expect(importers.map(({ file }) => path.basename(file))).toEqual(['Text.tsx']);
});
