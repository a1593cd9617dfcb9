// Bundles the game into dist/, which then needs nothing but Node.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { BUNDLING } from './bundling.js';
import { FAST_PATHS, fastPathFor, HAS_FAST_PATH } from './ink-fast-paths.js';
import { noticesFor } from './notices.js';

const inkFastPaths = {
  name: 'ink-fast-paths',
  setup({ onResolve }) {
    onResolve({ filter: HAS_FAST_PATH }, ({ path: wanted, resolveDir }) => {
      const fastPath = fastPathFor(wanted, resolveDir);
      return fastPath && { path: fastPath };
    });
  },
};

/** meow loads a checker of package.json files that we never call: half of its size, and most of its time. */
const leanMeow = {
  name: 'lean-meow',
  setup({ onLoad }) {
    onLoad({ filter: /meow.build.dependencies\.js$/ }, ({ path: file }) => ({
      contents: fs.readFileSync(file, 'utf8').replace('= requireNormalize();', '= () => {};'),
    }));
  },
};

fs.rmSync('dist', { recursive: true, force: true });

const { metafile } = await build({
  ...BUNDLING,
  entryPoints: ['source/cli/main.ts'],
  outdir: 'dist',
  // Plain mode never loads Ink, and the title menu never loads meow.
  splitting: true,
  // Names are kept and lines are short, so that the stack of a crash can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  legalComments: 'none',
  inject: [path.join(FAST_PATHS, 'segmenter.ts')],
  plugins: [...BUNDLING.plugins, inkFastPaths, leanMeow],
});

await build({
  entryPoints: ['source/bin.ts'],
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
fs.copyFileSync('source/storage/replay-file/format-1.cjs', 'dist/format-1.cjs');
fs.writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys(metafile.inputs)));

// What went into the bundle, for a test to check.
fs.mkdirSync('node_modules/.cache', { recursive: true });
fs.writeFileSync('node_modules/.cache/bundle.json', JSON.stringify(metafile.inputs));
