import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The pure core, the toolchains' tables and the parsers: no real runner or host. */
const QUICK = [
  'test/{core,guard,shell,spec,toolchains}/*.test.mjs',
  'test/**/{compare-tests,format,formats,read-report,verdict}.test.mjs',
  'test/list/plan.test.mjs',
];
const REAL_HOSTS = 'test/real-hosts/*.test.mjs';

export default defineConfig({
  test: {
    // Most tests start real processes; the timeouts only catch a hang.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    globalSetup: 'test/support/missing-tools.mjs',
    maxConcurrency: 2,
    // A test spends about a third of its time waiting for the disk or a timer.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    projects: [
      { extends: true, test: { name: 'quick', include: QUICK } },
      { extends: true, test: { name: 'product', include: ['test/**/*.test.mjs'], exclude: [...QUICK, REAL_HOSTS] } },
      // The hosts do background work of their own, whose timing no test controls.
      { extends: true, test: { name: 'real-hosts', include: [REAL_HOSTS], retry: 1 } },
    ],
  },
});
