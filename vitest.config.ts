import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // By default Vitest leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Some tests start the CLI or build a site, on machines as small as two cores.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
