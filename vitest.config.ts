import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { hasPostgres } from './tests/postgres/find-postgres.ts';
import { SHOP_STORAGE_TESTS } from './tests/postgres/left-out.ts';

// Some tests start the CLI or build a site, on machines as small as two cores.
const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

// As tsconfig.json does: the package's own exports are of the built copy.
const resolve = { alias: { 'journey-engine/server': join(import.meta.dirname, 'server/index.ts') } };

const everything = { name: 'all', include: ['tests/**/*.test.{ts,tsx}'] };
const shopOnPostgres = {
  name: 'shop on PostgreSQL',
  include: SHOP_STORAGE_TESTS,
  env: { SHOP_DATABASE: 'PostgreSQL' },
};

export default defineConfig({
  test: {
    // By default Vitest leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    globalSetup: 'tests/postgres/global-setup.ts',
    projects: (hasPostgres() ? [everything, shopOnPostgres] : [everything]).map((project) => ({
      resolve,
      test: { ...project, ...timeouts },
    })),
  },
});
