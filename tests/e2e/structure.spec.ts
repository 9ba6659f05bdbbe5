import { mockApi } from './support/mocks.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.behaviours });

test('hidden answers leave the page, the price and the request together', async ({ page }) => {
  const requests = await mockApi(page, '/api/send');
  await open(page, '/branches');
  for (const label of ['Gift', 'Wrap it', 'Post']) await page.getByLabel(label).check();
  await page.getByLabel('Message').fill('Enjoy');
  await expect(page.getByText('Extras: $10.00')).toBeVisible();
  await page.getByLabel('Gift').uncheck();
  await expect(page.getByText('Extras: $0.00')).toBeVisible();
  await expect(page.getByLabel('Message')).toBeHidden();
  await continueTo(page, 'Sent');
  expect(requests[0]?.postDataJSON()).toEqual({ gift: false, speed: 'post' });
});

test('a withdrawn option is asked for again', async ({ page }) => {
  await open(page, '/branches');
  await page.getByLabel('Courier').check();
  await page.getByLabel('Gift').check();
  await button(page, 'Continue').click();
  await expect(errorSummary(page)).toContainText('Speed');
  await expect(page.getByLabel('Post')).not.toBeChecked();
});

test('two fields of one name each get their own widget', async ({ page }) => {
  await open(page, '/branches');
  await expect(page.getByRole('combobox', { name: 'Size' })).toBeVisible();
  await page.getByLabel('Gift').check();
  await expect(page.getByRole('textbox', { name: 'Size' })).toBeVisible();
});

test('removing an invalid row leaves the others with their answers and no error', async ({ page }) => {
  const requests = await mockApi(page, '/api/send');
  await open(page, '/rows');
  const row = (number: number) => page.getByRole('group', { name: `Person ${number}` });
  await row(1).getByLabel('Name').fill('Ann');
  await row(1).getByLabel('Fish').check();
  for (const name of ['B', 'Cy']) {
    await button(page, 'Add a person').click();
    await page.keyboard.type(name);
  }
  await row(3).getByLabel('Rice').check();
  await button(page, 'Continue').click();
  await expect(row(2).getByLabel('Name')).toHaveAttribute('aria-invalid', 'true');

  await button(page, 'Remove Person 2').click();
  await expect(row(2).getByLabel('Name')).toHaveValue('Cy');
  await expect(row(2).getByLabel('Name')).toBeFocused();
  await expect(row(2).getByLabel('Rice')).toBeChecked();
  await expect(errorSummary(page)).toBeHidden();
  await continueTo(page, 'Sent');
  expect(requests[0]?.postDataJSON()).toEqual({
    people: [
      { name: 'Ann', meal: 'fish' },
      { name: 'Cy', meal: 'rice' },
    ],
  });
});

test('Enter submits the section that its field is in, or else the screen', async ({ page }) => {
  await mockApi(page, '/api/send');
  await open(page, '/steps');
  await page.getByLabel('One').pressSequentially('1\n');
  await expect(button(page, 'First part')).toHaveAccessibleDescription('Complete');
  await expect(errorSummary(page)).toBeHidden();
  await page.getByLabel('Two').fill('2');
  await page.getByLabel('Outside').press('Enter');
  await expect(errorSummary(page)).toContainText('Enter outside');
  await page.getByLabel('Two').press('Enter');
  await page.getByLabel('Outside').pressSequentially('3\n');
  await expect(heading(page)).toHaveText('Sent');
});

test.describe('in the gallery', () => {
  test.use({ journeyDir: JOURNEYS.gallery });

  test('removing the only row moves the focus to the Add button', async ({ page }) => {
    await open(page, '/');
    await button(page, 'Add a stop').click();
    await button(page, 'Remove Stop 1').click();
    await expect(button(page, 'Add a stop')).toBeFocused();
  });

  test('a locked section can be reached, says why it is shut, and stays shut', async ({ page }) => {
    await open(page, '/checkout');
    const day = button(page, 'Moving day');
    await day.press('Enter');
    await expect(day).toBeFocused();
    await expect(day).toHaveAccessibleDescription('Cannot start yet');
    await expect(day).toHaveAttribute('aria-expanded', 'false');
  });

  test('completing a section opens the next, and a sent sensitive answer says so', async ({ page }) => {
    await mockApi(page, '/api/verify');
    await open(page, '/checkout');
    await page.getByLabel('Tax number').pressSequentially('123456789\n');
    await expect(button(page, 'Moving day')).toHaveAttribute('aria-expanded', 'true');
    await expect(button(page, 'Moving day')).toBeFocused();
    await button(page, 'Verify your identity').click();
    await expect(page.getByLabel('Tax number')).toHaveValue('');
    await expect(page.getByLabel('Tax number')).toHaveAccessibleDescription(/already sent/);
  });
});
