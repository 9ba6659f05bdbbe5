import config from '../../playwright.config.ts';
import { continueTo, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({
  journeyDir: JOURNEYS.callback,
  launchOptions: { ...config.use?.launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

test('a page restored from the back/forward cache has the answers given since, and carries on', async ({ page }) => {
  await open(page, '/');
  await page.getByLabel('Business name').fill('Old name');
  await page.evaluate(() => addEventListener('pageshow', () => (document.body.dataset.restored = 'yes')));
  await open(page, '/index.html');
  await page.getByLabel('Business name').fill('New name');

  await page.goBack({ waitUntil: 'commit' });
  await expect(page.locator('body')).toHaveAttribute('data-restored', 'yes');
  await expect(page.getByLabel('Business name')).toHaveValue('New name');
  await page.getByLabel('How many people').fill('2');
  await continueTo(page, 'How can we reach New name?');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(heading(page)).toHaveText('About your business');
});
