import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/helpers/setup.ts'],
    // Loading the game afresh for each file would take longer than most files' tests.
    isolate: false,
    // The tests in a terminal mostly wait.
    maxWorkers: '150%',
    // No test measures time, so the limit only has to catch a hang, even on a busy machine.
    testTimeout: 120_000,
  },
});
