import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { held, json, mockApi } from './support/mocks.ts';
import { button, errorBar, errorSummary, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.store });

const dialog = (page: Page, name: string): Locator => page.getByRole('dialog', { name });

async function askForCall(page: Page): Promise<Locator> {
  await open(page, '/');
  await button(page, 'Ask for a call').click();
  return dialog(page, 'Ask for a call');
}

test('dialogs stack, Escape closes one at a time, and the focus goes back to each opener', async ({ page }) => {
  const callback = await askForCall(page);
  await expect(callback.getByRole('heading')).toBeFocused();
  await button(page, 'Read the terms').click();
  await expect(dialog(page, 'Terms').getByRole('heading')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Terms')).toBeHidden();
  await expect(button(page, 'Read the terms')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(callback).toBeHidden();
  await expect(button(page, 'Ask for a call')).toBeFocused();
});

test('the corner, the close button and closing two at once all give the focus back', async ({ page }) => {
  await open(page, '/');
  for (const presses of [['Close'], ['Not now'], ['Read the terms', 'Close both']]) {
    await button(page, 'Ask for a call').click();
    for (const name of presses) await button(page, name).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(button(page, 'Ask for a call')).toBeFocused();
  }
});

test('a dialog has its own error summary, spinner and error bar', async ({ page, allowError }) => {
  allowError(/status of 500/);
  const slow = held(json({}, 500));
  const requests = await mockApi(page, '/api/callback', slow.reply, json({}));
  const callback = await askForCall(page);
  await button(page, 'Call me').click();
  await expect(callback.locator(errorSummary(page))).toBeFocused();
  await expect(errorSummary(page).getByRole('heading', { level: 3 })).toHaveText('Check your number');
  await expectAccessible(page);
  await errorSummary(page).getByRole('link').click();
  await expect(page.getByPlaceholder('Ten digits')).toBeFocused();

  await page.keyboard.type('4155550123\n');
  await expect(callback.getByRole('status')).toHaveText('Loading…');
  slow.release();
  await expect(callback.locator(errorBar(page))).toBeFocused();
  await expect(errorBar(page)).toHaveCount(1);
  await button(page, 'Try again').click();
  await expect(callback).toBeHidden();
  expect(requests).toHaveLength(2);
});

test('printing with a dialog open prints it alone, over as many pages as it needs', async ({ page }) => {
  await open(page, '/');
  await button(page, 'Print cart').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Printed line 120')).toBeVisible();
  await expect(page.getByText('Choose your boxes')).toBeHidden();
  await expect(page.locator('button:visible')).toHaveCount(0);
  const pages = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages?.length).toBe(4);
});
