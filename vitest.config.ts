import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { fastPathFor } from './scripts/ink-fast-paths.js';

export default defineConfig({
  // Screens are tested with the fast paths that the bundle has.
  plugins: [
    {
      name: 'ink-fast-paths',
      enforce: 'pre',
      resolveId: (wanted, importer) => importer && fastPathFor(wanted, path.dirname(importer)),
    },
  ],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/helpers/setup.ts'],
    server: { deps: { inline: [/node_modules\/ink(-[a-z-]+)?\//] } },
    // Loading the game afresh for each file would take longer than most files' tests.
    isolate: false,
    // The tests in a terminal mostly wait.
    maxWorkers: '150%',
    // No test measures time, so the limit only has to catch a hang, even on a busy machine.
    testTimeout: 120_000,
  },
});
