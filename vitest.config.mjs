import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const REAL_HOSTS = 'test/real-hosts/*.test.mjs';

export default defineConfig({
  test: {
    // Most tests start real processes; the timeouts only catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    globalSetup: 'test/support/missing-tools.mjs',
    maxConcurrency: 2,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { extends: true, test: { name: 'product', include: ['test/**/*.test.mjs'], exclude: [REAL_HOSTS] } },
      // The hosts do background work of their own, whose timing no test controls.
      { extends: true, test: { name: 'real-hosts', include: [REAL_HOSTS], retry: 1 } },
    ],
  },
});
