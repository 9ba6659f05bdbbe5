import type { Page } from '@playwright/test';
import { test as base, expect } from '../../support/test.ts';
import { watchProvider, type Provider } from './provider.ts';
import { openShop, type Shop } from './shop.ts';

interface TestFixtures {
  /** The provider, as the visitor of `page` is known to it. */
  provider: Provider;
  /** A page that shares no cookie or storage with `page`. Any error in it fails the test. */
  otherBrowser: Page;
}

export const test = base.extend<TestFixtures, { shop: Shop }>({
  shop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const shop = await openShop();
      await use(shop);
      await shop.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  actionTimeout: 20_000,

  baseURL: async ({ shop }, use, testInfo) => {
    // These tests walk through several large screens.
    testInfo.slow();
    shop.setClockAhead(0);
    await use(shop.url);
  },

  provider: async ({ page }, use) => {
    await use(watchProvider(page));
  },

  otherBrowser: async ({ browser }, use) => {
    const context = await browser.newContext();
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
    });
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
