import { mockApi } from './support/mocks.ts';
import { continueTo, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.german, locale: 'en-US' });

test('numbers and dates follow the journey’s locale, not the browser’s', async ({ page }) => {
  const requests = await mockApi(page, '/api/send');
  await open(page, '/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de-DE');
  await page.getByLabel('Menge').pressSequentially('2,1');
  for (const part of ['3', '4', '2031']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(part);
  }
  await expect(page.getByLabel('Menge')).toHaveValue('2,1');
  await continueTo(page, 'Danke');
  expect(requests[0]?.postDataJSON()).toEqual({ amount: 2.1, day: '2031-04-03' });
});

test('the journey’s own theme.css overrides the theme’s variables', async ({ page }) => {
  await open(page, '/');
  await expect(page.getByRole('button')).toHaveCSS('background-color', 'rgb(0, 100, 0)');
});
