import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test measures time, so the limit only has to catch a hang, even on a busy machine.
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/helpers/setup.ts'],
    testTimeout: 120_000,
  },
});
