import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    reporters: ['default', './test/support/skip-reporter.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, because no test measures speed: this only ends one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
