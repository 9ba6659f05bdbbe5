import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { mockApi } from './support/mocks.ts';
import { button, continueTo, heading } from './support/page.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: join(import.meta.dirname, 'fixtures/early') });

/** Opens the start page without its script, and gives the function that lets the script through. */
async function openEarly(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/journey-*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await expect(heading(page)).toHaveText('Before the script');
  return async () => {
    release();
    await expect(button(page, 'Continue')).toBeEnabled();
  };
}

test('what is entered before the script arrives is kept, with the focus and the caret', async ({ page }) => {
  const requests = await mockApi(page, '/api/send');
  const letScriptIn = await openEarly(page);
  await page.getByLabel('Name').pressSequentially('Ana\n');
  await page.getByLabel('Town').fill('');
  await page.getByLabel('Phone').fill('4155550123');
  for (const [part, text] of Object.entries({ Day: '9', Month: '3', Year: '2027' }))
    await page.getByLabel(part).fill(text);
  await page.getByLabel('By post').check();
  await page.getByLabel('Large').check();
  await page.getByLabel('Colour').selectOption({ label: 'Blue' });
  await page.getByLabel('Note').pressSequentially('Ring bell');
  for (let step = 0; step < 4; step += 1) await page.keyboard.press('ArrowLeft');

  await letScriptIn();
  await page.keyboard.type('the ');
  await expect(page.getByLabel('Phone')).toHaveValue('(415) 555-0123');
  await expect(page.getByLabel('Street')).toBeVisible();
  await continueTo(page, 'Sent');
  expect(requests.map((request) => request.postDataJSON())).toEqual([
    {
      name: 'Ana',
      phone: '4155550123',
      start: '2027-03-09',
      post: true,
      size: 'Large',
      colour: 'Blue',
      note: 'Ring the bell',
    },
  ]);
});

test('nothing moves when the script arrives, and a saved visit is not overwritten', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Town').fill('York');
  const letScriptIn = await openEarly(page);
  await page.waitForFunction(() => document.styleSheets.length > 0);
  const boxes = () =>
    page
      .locator('h1, label, input, button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await letScriptIn();
  expect(await boxes()).toEqual(before);
  await expect(page.getByLabel('Town')).toHaveValue('York');
});

test('the word of a slow start is in no one’s way, before it shows or after', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await openEarly(page);
  const banner = page.locator('.journey-waiting');
  const journeyBottom = () => page.locator('.journey').evaluate((each) => each.getBoundingClientRect().bottom);
  await banner.evaluate((each) => each.getAnimations().forEach((wait) => (wait.pause(), (wait.currentTime = 0))));
  await page.evaluate(() => scrollTo(0, 9999));
  expect(await page.evaluate(() => document.elementFromPoint(180, 490)?.closest('.journey') !== null)).toBe(true);
  expect(await journeyBottom()).toBeCloseTo(500, -1);

  await banner.evaluate((each) => each.getAnimations().forEach((wait) => wait.finish()));
  await expect(banner).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 9999));
  expect(await journeyBottom()).toBeCloseTo((await banner.boundingBox()).y, -1);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('noscript p')).toBeInViewport();
    await expect(page.locator('.journey-slow-start')).toHaveCSS('display', 'none');
  });
});
