// Bundles the game into dist/, which then needs nothing but Node.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';
import { noticesFor } from './notices.js';

const SHORTCUTS = path.resolve('source/ui/ink-shortcuts');

/** See the README in that folder. Its own imports get the originals. */
const inkShortcuts = {
  name: 'ink-shortcuts',
  setup({ onResolve }) {
    onResolve(
      { filter: /^(string-width|\.\/(output|sanitize-ansi|measure-text|line-update)\.js)$/ },
      ({ path: wanted, resolveDir }) => {
        const isInks = resolveDir.endsWith(path.join('ink', 'build'));
        const applies = wanted === 'string-width' ? resolveDir !== SHORTCUTS : isInks;
        return applies
          ? { path: path.join(SHORTCUTS, `${path.basename(wanted, '.js')}.ts`) }
          : undefined;
      },
    );
  },
};

fs.rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  ...BUNDLING,
  entryPoints: ['source/cli/main.ts'],
  outdir: 'dist',
  // Plain mode never loads Ink, and the title menu never loads meow.
  splitting: true,
  minify: true,
  metafile: true,
  legalComments: 'none',
  inject: [path.join(SHORTCUTS, 'segmenter.ts')],
  plugins: [...BUNDLING.plugins, inkShortcuts],
});

await build({
  entryPoints: ['source/launch.ts'],
  outfile: 'dist/launch.cjs',
  bundle: true,
  platform: 'node',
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
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));
