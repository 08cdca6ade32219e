import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.mjs'],
    // Most tests start real processes; the timeouts only catch a hang.
    testTimeout: 600_000,
    maxConcurrency: 2,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    hookTimeout: 600_000,
  },
});
