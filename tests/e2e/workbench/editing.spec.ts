import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { expect } from '../support/test.ts';
import { button, selectWord, test } from './support.ts';

test('forms change a journey a line at a time, by keyboard too, and Undo takes it all back', async ({
  page,
  openBench,
}) => {
  const { preview, diff, read } = await openBench('cli/scaffold');
  const dialog = page.getByRole('dialog');
  const people = preview.getByLabel('How many people');
  await people.fill('5');

  // A click in the preview opens the question's form.
  await preview.getByLabel('Your name').click();
  await page.getByLabel('Label', { exact: true }).fill('Full name');
  await page.keyboard.press('Enter');
  await expect(preview.getByLabel('Full name')).toBeVisible();
  await expect(preview.locator('.journey-field').first()).toHaveCSS('outline-style', 'dashed');
  await expectAccessible(page);
  await button(page, 'Move "Full name" down').press('Enter');
  await expect(page.locator(':focus')).toHaveAccessibleName('Move "Full name" down');
  await page.keyboard.press('Enter');
  await expect(preview.locator('label')).toHaveText(['Email address', /How many/, 'Full name']);

  await people.click();
  await button(page, 'Rename…').click();
  await expect(dialog.getByLabel('New name')).toHaveValue('people');
  await dialog.getByLabel('New name').fill('guests');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('scenarios/small-group.json');
  await expectAccessible(page);
  await button(dialog, /^Change \d files/).click();
  await expect(people).toHaveAttribute('name', 'guests');
  await expect(people).toHaveValue('5');

  await button(page, 'Add a screen').click();
  await page.keyboard.type('Lunch\n');
  await expect(button(page, 'Add a question')).toBeFocused();
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Type').selectOption('One choice');
  await dialog.getByLabel('Label').fill('Meal');
  await dialog.getByLabel('New option').fill('Hot lunch\nSandwiches');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await button(dialog, 'Add').click();
  await button(page, 'Add a branch').click();
  await button(dialog, 'Add a condition').click();
  await dialog.getByLabel('Field of test 1').selectOption('Meal');
  await dialog.getByLabel('Go to').selectOption('venue');
  await button(dialog, 'Add').click();
  await expect
    .poll(() => JSON.parse(read('screens/lunch.json')))
    .toMatchObject({
      blocks: [
        {
          type: 'radio',
          name: 'meal',
          label: 'Meal',
          options: [
            { value: 'hotLunch', label: 'Hot lunch' },
            { value: 'sandwiches', label: 'Sandwiches' },
          ],
        },
      ],
      next: [{ when: "answers.meal == 'hotLunch'", go: 'venue' }, { go: 'check' }],
    });

  await button(page, 'Undo').focus();
  for (let step = 0; step < 7; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(diff()).toEqual({});
  await expect(preview.getByLabel('Your name')).toBeVisible();
});

test('the JSON has completion and hover, and the preview follows the disk without losing an answer', async ({
  page,
  openBench,
}) => {
  const { preview, folder, read, write } = await openBench('cli/scaffold');
  const file = 'screens/about.json';
  await preview.getByLabel('Your name').fill('Ada');

  await preview.getByText('Email address').click({ modifiers: ['Alt'] });
  await expect(page.locator('.cm-activeLine')).toContainText('"name": "email"');
  await selectWord(page, 'values.large');
  await page.keyboard.type('pr');
  await expect(page.getByRole('option', { name: /^price/ })).toBeVisible();
  await page.getByRole('option', { name: /^price/ }).click();
  await expect(page.getByRole('tab', { name: 'Findings' })).toContainText('1 error');
  await expectAccessible(page);
  await page.keyboard.insertText(' > 500');
  await page.locator('.code').getByText('"people"').hover();
  await expect(page.locator('.cm-tooltip-hover')).toContainText('people: ');

  write(file, read(file).replace('"Your name"', '"Who are you?"'));
  await expect(preview.getByLabel('Who are you?')).toHaveValue('Ada');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Who are you?');
  expect(read(file)).toContain('Who are you?');
  await button(page, 'Overwrite with mine').click();
  await expect(preview.getByLabel('Your name')).toHaveValue('Ada');
  expect(read(file)).toContain('"values.price > 500"');

  mkdirSync(join(folder, 'translations'));
  write('translations/es.json', '{ "texts": { "Your name": "Tu nombre" } }');
  await page.getByLabel('Locale').selectOption('es');
  await button(page, 'Phone').click();
  await expect(preview.getByLabel('Tu nombre')).toHaveValue('Ada');
  await expect.poll(() => preview.locator('html').evaluate(() => innerWidth)).toBe(375);
});
