import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.mjs'],
    // Most tests start real processes; the timeouts only catch a hang.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
