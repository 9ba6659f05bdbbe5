import type { Page } from '@playwright/test';
import { test as base, expect, watchErrors } from '../../support/test.ts';
import { watchProvider, type Provider } from './provider.ts';
import { buildShop, openShop, type BuiltShop, type Shop } from './shop.ts';

interface TestFixtures {
  /** Each test has its own provider, so none meets another's mail, clock or rate limits. */
  shop: Shop;
  /** The provider, as the visitor of `page` is known to it. */
  provider: Provider;
  /** A page that shares no cookie or storage with `page`. Any error in it fails the test. */
  otherBrowser: Page;
}

export const test = base.extend<TestFixtures, { builtShop: BuiltShop }>({
  builtShop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const built = await buildShop();
      await use(built);
      await built.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  actionTimeout: 20_000,

  shop: async ({ builtShop }, use, testInfo) => {
    // These tests walk through several large screens.
    testInfo.slow();
    const shop = await openShop(builtShop);
    await use(shop);
    await shop.close();
  },

  baseURL: async ({ shop }, use) => {
    await use(shop.url);
  },

  provider: async ({ page }, use) => {
    await use(watchProvider(page));
  },

  otherBrowser: async ({ browser }, use) => {
    const context = await browser.newContext();
    const errors = watchErrors(context);
    await use(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
