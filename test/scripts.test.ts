import fs from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { BUNDLING } from '../scripts/bundling.js';

test('every script finds all that it imports', async () => {
  const entryPoints = fs
    .readdirSync('scripts')
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `scripts/${name}`);
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints,
    outdir: 'unwritten',
    write: false,
    packages: 'external',
  });
  expect(outputFiles).toHaveLength(entryPoints.length);
});
