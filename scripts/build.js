// Bundles the game into dist/, which then needs nothing but Node.
import fs from 'node:fs';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';
import { noticesFor } from './notices.js';

fs.rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  ...BUNDLING,
  entryPoints: ['source/cli/main.ts'],
  outdir: 'dist',
  // Plain mode never loads Ink.
  splitting: true,
  // Names are kept and lines are short, so that the stack of a crash can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  legalComments: 'none',
  // Ink loads these only for React's developer tools.
  external: ['react-devtools-core', 'ws'],
});

await build({
  entryPoints: ['source/bin.ts'],
  outfile: 'dist/launch.cjs',
  bundle: true,
  platform: 'node',
  // The bin must run on an old Node too, to say that the game needs a newer one.
  target: 'node10',
  supported: { 'dynamic-import': true },
  banner: { js: '#!/usr/bin/env node' },
  plugins: [
    {
      name: 'main',
      setup: ({ onResolve }) =>
        onResolve({ filter: /main\.ts$/ }, () => ({ path: './main.js', external: true })),
    },
  ],
});

fs.chmodSync('dist/launch.cjs', 0o755);
fs.cpSync('source/storage/pack', 'dist/pack', { recursive: true });
fs.copyFileSync('source/storage/replay-file/format-1.cjs', 'dist/format-1.cjs');
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));
