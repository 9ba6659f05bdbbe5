import type { Locator, Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/axe.ts';
import { json, mockApi } from './support/mocks.ts';
import { button, continueTo, errorBar, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.store });

const PHONE = { width: 375, height: 667 };

const cart = (page: Page): Locator => page.getByRole('region', { name: 'Your cart' });
const toggle = (page: Page): Locator => button(page, 'View price breakdown');

async function gapBetween(upper: Locator, lower: Locator): Promise<number> {
  const [above, below] = await Promise.all([upper.boundingBox(), lower.boundingBox()]);
  return below!.y - above!.y - above!.height;
}

test('the page is accessible and fits every width, with everything open', async ({ page }) => {
  await open(page, '/');
  await button(page, 'Extras').click();
  await button(page, 'Continue').click();
  for (const width of [1280, 800, 600, 375, 320]) {
    await page.setViewportSize({ width, height: 800 });
    await expectNoSidewaysScroll(page);
    if (width === 1280 || width === 375) await expectAccessible(page);
  }
  await toggle(page).click();
  await expectAccessible(page);
});

test('the first Tab reaches a link that skips the header', async ({ page }) => {
  await open(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page)).toBeFocused();
  await expect(page.getByRole('link', { name: 'Help (opens in a new tab)' })).toHaveAttribute('target', '_blank');
});

test('the aside takes a column only while it shows something', async ({ page }) => {
  await open(page, '/');
  const [sheet, panel] = await Promise.all([page.locator('.journey-sheet').boundingBox(), cart(page).boundingBox()]);
  expect(sheet!.x + sheet!.width).toBeLessThan(panel!.x);
  await open(page, '/device');
  const alone = await page.locator('.journey-sheet').boundingBox();
  expect(alone!.x + alone!.width / 2).toBeCloseTo(640, -1);
});

test('a side panel stays in view, and its body scrolls while its footer stays', async ({ page }) => {
  await open(page, '/');
  await button(page, 'Extras').click();
  await page.evaluate(() => scrollTo(0, 400));
  await expect(cart(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Charge 40')).not.toBeInViewport();
  await page.getByText('Charge 40').scrollIntoViewIfNeeded();
  await expect(button(page, 'Check out')).toBeInViewport({ ratio: 1 });
  await toggle(page).click();
  await expect(page.getByText('Charge 40')).toBeHidden();
  await expect(button(page, 'Check out')).toBeVisible();
});

test('on a phone the panel is a bar that opens as a dialog, and gives way to the screen’s errors', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/');
  const sheet = page.getByRole('dialog', { name: 'Your cart' });
  await toggle(page).click();
  await expect(sheet.getByText('Charge 1', { exact: true })).toBeVisible();
  await button(page, 'Print cart').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Print cart')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(toggle(page)).toBeFocused();

  await toggle(page).click();
  await button(page, 'Check out').click();
  await expect(sheet).toBeHidden();
  await expect(errorSummary(page)).toBeFocused();
  await expect(errorSummary(page)).toContainText('Your order is not ready');
});

test('on a phone a panel that starts open covers nothing, and its bar hides no field or footer', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/pay');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('Charge 1', { exact: true })).toBeInViewport();
  expect(await gapBetween(cart(page), heading(page))).toBeGreaterThan(0);

  await toggle(page).click();
  await page.getByLabel('Name').focus();
  for (let stop = 0; stop < 9; stop++) {
    await page.keyboard.press('Tab');
    await expect.poll(() => gapBetween(page.locator(':focus'), cart(page)), { intervals: [20] }).toBeGreaterThan(0);
  }
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await gapBetween(page.getByText('© Box store'), cart(page))).toBeGreaterThan(0);
});

test('the error bar sticks where the screen’s theme says', async ({ page, allowError }) => {
  allowError(/status of 500/);
  await mockApi(page, '/api/send', json({}, 500));
  await open(page, '/pay');
  await page.getByLabel('Name').fill('Ana');
  await page.getByLabel('I agree').check();
  await button(page, 'Continue').click();
  await expect(errorBar(page)).toBeFocused();
  expect((await errorBar(page).boundingBox())!.y).toBe(100);
});

test('a field that the engine focuses stops clear of a sticky header', async ({ page }) => {
  await open(page, '/pay');
  await button(page, 'Go to the name').click();
  await expect(page.getByLabel('Name')).toBeFocused();
  await expect
    .poll(() => gapBetween(page.getByRole('banner'), page.getByText('Name', { exact: true })))
    .toBeGreaterThan(0);
});

test('a new screen starts at the top, and the stepper and Back link follow it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/');
  await page.getByRole('radio', { name: 'Small' }).check();
  await continueTo(page, 'Pay');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByRole('link', { name: 'Back to boxes' })).toBeVisible();
  const steps = page.getByRole('navigation', { name: 'Order progress' });
  await expect(steps.locator('[aria-current=step]')).toHaveText('Pay');
  await expect(steps.getByRole('listitem').first()).toContainText('(completed)');
  await steps.getByRole('button').click();
  await expect(heading(page)).toHaveText('Choose your boxes');
});
