import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { Backend } from '../../server/index.ts';
import { continueTo, heading, open } from './support/page.ts';
import { serveJourney, type ServedJourney } from './support/sites.ts';
import { expect, test } from './support/test.ts';

const JOURNEY = fileURLToPath(new URL('fixtures/based', import.meta.url));

const backend: Backend = (api, { siteUrl }) => {
  api.get('/where', (request) => ({ site: siteUrl(request) }));
  return Promise.resolve();
};

let site: ServedJourney;
test.beforeAll(async () => {
  site = await serveJourney(JOURNEY, backend, { bases: ['/shop', '/trade/order'] });
});
test.afterAll(() => site.close());

async function expectDeepScreenUnder(page: Page, base: string): Promise<void> {
  await expect(heading(page)).toHaveText('Deep');
  await expect(page.getByText(`Answered at ${site.url}${base}/`, { exact: true })).toBeVisible();
  await expect(page.getByAltText('A dot')).toHaveJSProperty('naturalWidth', 40);
  await expect(page.getByRole('link', { name: 'Help' })).toHaveJSProperty('href', `${site.url}${base}/call-us`);
}

for (const [entry, base] of [
  ['/', '/shop'],
  ['/shop', '/shop'],
  ['/trade/order/', '/trade/order'],
] as const) {
  test(`a visit from ${entry} stays under ${base}, through a reload and a relative exit`, async ({ page }) => {
    await open(page, site.url + entry);
    await continueTo(page, 'Deep');
    await expect(page).toHaveURL(`${site.url}${base}/far/down/here`);
    await expectDeepScreenUnder(page, base);
    await page.reload();
    await expectDeepScreenUnder(page, base);
    await continueTo(page, 'Call us');
    await expect(page).toHaveURL(`${site.url}${base}/call-us`);
  });
}

for (const entry of ['/trade/order/far/down/here/', '/TRADE/Order/Far/DOWN/here', '/trade/order/old/name']) {
  test(`${entry} opens the deep screen, whose relative URLs start at the base`, async ({ page }) => {
    await open(page, site.url + entry);
    await expectDeepScreenUnder(page, '/trade/order');
  });
}

test('an unknown route gets the journey, which shows the catch-all screen under the same base', async ({ page }) => {
  expect((await page.goto(`${site.url}/trade/order/no/such/page`))?.status()).toBe(200);
  await expect(heading(page)).toHaveText('Call us');
  await expect(page).toHaveURL(`${site.url}/trade/order/call-us`);
});

test('the page may ask for the visitor’s position', async ({ page, context }) => {
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 42, longitude: -71 });
  await open(page, `${site.url}/shop`);
  const latitude = page.evaluate(
    () =>
      new Promise((found, refused) =>
        navigator.geolocation.getCurrentPosition(({ coords }) => found(coords.latitude), refused),
      ),
  );
  expect(await latitude).toBe(42);
});
