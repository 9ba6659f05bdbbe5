import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/axe.ts';
import { json, mockApi } from './support/mocks.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.gallery });

async function expectSoundAtEveryWidth(page: Page): Promise<void> {
  for (const width of [1280, 375, 320]) {
    await page.setViewportSize({ width, height: 800 });
    await expectNoSidewaysScroll(page);
    if (width > 320) await expectAccessible(page);
  }
}

async function reachSummary(page: Page): Promise<void> {
  await mockApi(page, '/api/towns', json(['Salem', 'Sandy']));
  await open(page, '/');
  const texts = { 'First name': 'Ana', 'Last name': 'Núñez'.repeat(12), Email: 'ana@example.com', Phone: '4155550123' };
  const numbers = { Month: 'March', Day: '27', Year: '1990', rooms: '3' };
  for (const [name, text] of Object.entries({ ...texts, ...numbers })) {
    await page.getByRole('textbox', { name }).fill(text);
  }
  await page.getByRole('combobox', { name: 'Town' }).fill('Sa');
  await page.getByRole('option', { name: 'Sandy' }).click();
  await page.getByLabel('Type of home').selectOption('House');
  for (const label of ['On the street', 'Piano', 'Safe', 'I accept']) await page.getByLabel(label).check();
  await continueTo(page, 'Check your answers');
}

test('a group’s title names its fields for a screen reader', async ({ page }) => {
  await open(page, '/');
  await expect(page.getByRole('group', { name: 'About you' }).getByLabel('First name')).toBeVisible();
});

for (const path of ['/', '/plans', '/checkout']) {
  test(`${path} is accessible and fits the window, empty and with errors`, async ({ page }) => {
    await open(page, path);
    await expectSoundAtEveryWidth(page);
    await page.locator('[type=submit]').last().click();
    await expect(errorSummary(page)).toBeVisible();
    await expectSoundAtEveryWidth(page);
  });
}

test('content is accessible and fits the window, with the bar showing', async ({ page }) => {
  await open(page, '/content');
  await expect(page.getByRole('img', { name: 'A blue van' })).not.toHaveJSProperty('naturalWidth', 0);
  await button(page, 'Remind me').click();
  await expectSoundAtEveryWidth(page);
});

test('open suggestions and a repeat’s row are accessible', async ({ page }) => {
  await mockApi(page, '/api/towns', json(['Salem', 'Sandy']));
  await open(page, '/');
  await button(page, 'Add a stop').click();
  await page.getByRole('combobox', { name: 'Town' }).fill('Sa');
  await page.getByRole('option', { name: 'Salem' }).hover();
  await expectAccessible(page);
});

test('the summary shows every answer, marks a skipped one, and fits the window', async ({ page }) => {
  await reachSummary(page);
  for (const answer of ['(415) 555-0123', '1990', 'Sandy', 'House', 'On the street', 'Piano, Safe']) {
    await expect(page.getByRole('definition').filter({ hasText: answer })).toBeVisible();
  }
  await expect(page.locator('dl > div', { hasText: 'Anything else' })).toContainText('Not provided');
  await expectSoundAtEveryWidth(page);
});

test('a Change link names its subject, leads to its field, and returns', async ({ page }) => {
  await reachSummary(page);
  await page.getByRole('link', { name: 'Change Number of rooms' }).click();
  await expect(page.getByLabel('Number of rooms')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('14\n');
  await expect(page.getByRole('definition').filter({ hasText: /^14$/ })).toBeVisible();
});

test('cards are radios, pressed anywhere or chosen by arrow keys', async ({ page }) => {
  await open(page, '/plans');
  const crew = page.getByRole('radio', { name: 'Van and crew', exact: true });
  await expect(crew).toHaveAccessibleDescription(/Most popular \$420\.00 Three movers/);
  await page.getByText('Three movers').click({ force: true });
  await expect(crew).toBeChecked();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('row', { name: 'Total' })).toContainText('$1,165.00');
});

test('the submit button is under the form beside a panel, and after the panel on a phone', async ({ page }) => {
  await open(page, '/plans');
  const boxes = () => Promise.all([button(page, 'Continue').boundingBox(), page.getByRole('table').boundingBox()]);
  const [wideButton, widePanel] = await boxes();
  expect(wideButton!.x + wideButton!.width).toBeLessThan(widePanel!.x);
  await page.setViewportSize({ width: 375, height: 800 });
  const [narrowButton, narrowPanel] = await boxes();
  expect(narrowButton!.y).toBeGreaterThan(narrowPanel!.y + narrowPanel!.height);
});

test('a side panel stays in view as the form scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 330 });
  await open(page, '/plans');
  await page.getByLabel('Add 20 boxes').waitFor();
  await page.evaluate(() => scrollTo(0, 320));
  await expect(page.getByText('Service', { exact: true })).not.toBeInViewport();
  await expect(page.getByRole('heading', { name: 'Your quote' })).toBeInViewport({ ratio: 1 });
});

test('a link to a screen loads no page, and a #fragment stays on its screen', async ({ page }) => {
  await open(page, '/content');
  await page.evaluate(() => (document.body.dataset.kept = 'yes'));
  await page.getByRole('link', { name: 'packing tips' }).click();
  await expect(page).toHaveURL('/content#tips');
  await page.getByRole('link', { name: 'Choose a service' }).click();
  await expect(heading(page)).toHaveText('Choose your service');
  await expect(page.locator('body')).toHaveAttribute('data-kept', 'yes');
});

test('a log action reaches the page as a journey:log event', async ({ page }) => {
  await open(page, '/content');
  await page.evaluate(() =>
    addEventListener(
      'journey:log',
      (event) => (document.body.dataset.log = JSON.stringify((event as CustomEvent).detail)),
    ),
  );
  await button(page, 'Remind me').click();
  await expect(page.locator('body')).toHaveAttribute('data-log', '{"event":"reminder","data":{"days":2}}');
});

test('a print action prints the content without the controls', async ({ page }) => {
  await open(page, '/content');
  await page.evaluate(() => void (window.print = () => (document.body.dataset.printed = 'yes')));
  await button(page, 'Print').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('HR-20416')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});
