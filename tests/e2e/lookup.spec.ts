import { held, json, mockApi } from './support/mocks.ts';
import { continueTo, errorBar, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.behaviours });

test('only the latest search shows, as the server sent it', async ({ page }) => {
  const slow = held(json(['12 Old Road']));
  const searches = await mockApi(page, '/api/search', slow.reply, json(['Zinc Works', '123 High Street']));
  await open(page, '/search');
  await page.getByRole('combobox', { name: 'Street' }).fill('12');
  await expect.poll(() => searches.length).toBe(1);
  const abandoned = page.waitForEvent('requestfailed');
  await page.keyboard.type('3');
  await abandoned;
  slow.release();
  await expect(page.getByRole('option')).toHaveText(['Zinc Works', '123 High Street']);
});

test('arrows move the highlight, Escape closes, and Enter accepts without submitting', async ({ page }) => {
  await mockApi(page, '/api/search', json(['1 Ash Lane', '1 Elm Road']));
  const requests = await mockApi(page, '/api/send');
  await open(page, '/search');
  const street = page.getByRole('combobox', { name: 'Street' });
  await street.fill('1');
  await expect(street).toHaveAttribute('aria-expanded', 'true');
  await expect(street).toHaveAttribute('aria-controls', (await page.getByRole('listbox').getAttribute('id'))!);
  await street.press('Escape');
  await expect(street).toHaveAttribute('aria-expanded', 'false');
  await expect(street).toHaveValue('1');

  await street.press('ArrowDown');
  await street.press('ArrowDown');
  const elm = page.getByRole('option', { name: 'Elm', selected: true });
  await expect(street).toHaveAttribute('aria-activedescendant', (await elm.getAttribute('id'))!);
  await street.press('Enter');
  await expect(street).toHaveValue('1 Elm Road');
  await expect(street).toBeFocused();
  expect(requests).toHaveLength(0);

  await street.press('Enter');
  await expect(heading(page)).toHaveText('Sent');
  expect(requests[0]?.postDataJSON()).toEqual({ street: '1 Elm Road' });
});

test('leaving the field accepts nothing, wherever the pointer rests', async ({ page }) => {
  await mockApi(page, '/api/search', json(['1 Ash Lane']));
  await open(page, '/search');
  await page.getByRole('combobox', { name: 'Street' }).fill('1');
  await page.getByRole('option').hover();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(errorSummary(page)).toContainText('Select one of the suggestions');
});

test('a list can be browsed without typing, and the same option chosen twice', async ({ page }) => {
  await mockApi(page, '/api/search', json(['Suite 1']));
  await open(page, '/search');
  const unit = page.getByRole('combobox', { name: 'Unit' });
  await unit.click();
  await page.getByRole('option').click();
  await expect(unit).toHaveValue('Suite 1');
  await unit.fill('Su');
  await page.getByRole('option').click();
  await expect(unit).toHaveValue('Suite 1');
});

test('free text is kept when nothing matches', async ({ page }) => {
  await mockApi(page, '/api/search', json(['1 Ash Lane']), json([]));
  const requests = await mockApi(page, '/api/send');
  await open(page, '/search');
  await page.getByRole('combobox', { name: 'Street' }).fill('1');
  await page.getByRole('option').click();
  await page.getByRole('combobox', { name: 'Unit' }).fill('Loft');
  await expect(page.getByText('No matches found. You can keep what you typed.')).toBeVisible();
  await continueTo(page, 'Sent');
  expect(requests[0]?.postDataJSON()).toEqual({ street: '1 Ash Lane', unit: 'Loft' });
});

test('a failed search says so beside the field, and the next one works', async ({ page, allowError }) => {
  allowError(/status of 500/);
  await mockApi(page, '/api/search', json({}, 500), json(['12 Ash Lane']));
  await open(page, '/search');
  await page.getByRole('combobox', { name: 'Street' }).fill('1');
  await expect(page.getByText('The search did not work')).toBeVisible();
  await page.keyboard.type('2');
  await expect(page.getByRole('option')).toHaveText(['12 Ash Lane']);
  await expect(errorBar(page)).toBeHidden();
});
