import { defineConfig } from '@playwright/test';
import { findBrowser } from './cli/test/browser/find-browser.ts';
import { QUIET_FLAGS } from './cli/test/browser/quiet-flags.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  reporter: 'list',
  // A worker's first test of a journey waits for its site to be built.
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findBrowser(),
      args: QUIET_FLAGS,
    },
  },
});
