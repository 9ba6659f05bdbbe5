import { mockApi } from './support/mocks.ts';
import { button, errorBar, errorSummary, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.store });

test('a card says all about its option, and its own button does not choose it', async ({ page }) => {
  await open(page, '/');
  const large = page.getByRole('radio', { name: 'Large', exact: true });
  const card = page.locator('.style-plans .journey-choice').filter({ has: large });
  await expect(large).toHaveAccessibleDescription(
    'Popular $40/mo was $55/mo For twelve months. Twenty boxes Collection On weekdays',
  );
  expect((await card.boundingBox())!.width).toBe(200);
  await button(page, 'See terms').click();
  await button(page, 'Close').click();
  await expect(large).not.toBeChecked();

  await card.getByText('Select plan').click({ force: true });
  await expect(card).toContainText('Selected plan');
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('radio', { name: 'Small' })).toBeChecked();
  await expect(card).toContainText('Select plan');
});

test('details nest under headings, open one at a time, and open for a rule that points at them', async ({ page }) => {
  await open(page, '/');
  await button(page, 'Extras').press('Enter');
  await expect(page.getByRole('heading', { level: 2, name: 'Extras' })).toBeVisible();
  await expect(page.getByRole('heading', { level: 3, name: 'Supplies' })).toBeVisible();
  await button(page, 'Delivery').click();
  await expect(button(page, 'Extras')).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByRole('radio', { name: 'Express' })).toHaveAccessibleDescription(/Next day \$9 was \$12/);

  await page.getByRole('radio', { name: 'Large' }).check();
  await button(page, 'Continue').click();
  await expect(button(page, 'Extras')).toBeFocused();
  await expect(button(page, 'Extras')).toBeInViewport();
  await expect(button(page, 'Extras')).toHaveAttribute('aria-expanded', 'true');
  await expect(button(page, 'Extras')).toHaveAccessibleDescription('Tape and labels Error: Add some supplies');
});

test('quantities take fast presses, arrows and digits, within their limits', async ({ page }) => {
  await open(page, '/');
  await button(page, 'Extras').click();
  const tape = page.getByRole('spinbutton', { name: 'Tape' });
  await button(page, 'Add one: Tape').evaluate((plus: HTMLElement) => [1, 2, 3].forEach(() => plus.click()));
  await button(page, 'Add one: Labels').dblclick();
  await expect(page.getByText('Items: 5')).toBeVisible();
  await tape.press('ArrowDown');
  await expect(tape).toHaveValue('2');

  await tape.fill('');
  await expect(tape).toHaveValue('');
  await expect(button(page, 'Remove one: Tape')).toBeDisabled();
  await tape.pressSequentially('x1-9');
  await expect(tape).toHaveValue('12');
  await expect(button(page, 'Add one: Tape')).toBeDisabled();
  await expect(page.getByText('Items: 14')).toBeVisible();
});

test('a countdown ticks without taking the focus or the text from a field', async ({ page }) => {
  await page.clock.install({ time: new Date('2031-03-01T12:00:00Z') });
  await open(page, '/');
  await button(page, 'Ask for a call').click();
  await page.getByLabel('Phone').pressSequentially('415');
  await page.clock.fastForward(5 * 60_000);
  await expect(page.locator('[role=timer]')).toContainText('11 hours 54 minutes');
  await page.keyboard.type('555');
  await expect(page.getByLabel('Phone')).toHaveValue('415555');
});

test('disabled buttons do nothing until their condition holds', async ({ page }) => {
  await open(page, '/');
  await expect(button(page, 'Save for later')).toBeDisabled();
  await button(page, 'Save for later').press('Enter');
  await expect(errorBar(page)).toBeHidden();
  await page.getByRole('radio', { name: 'Small' }).check();
  await button(page, 'Save for later').click();
  await expect(errorBar(page)).toContainText('Saved.');

  await open(page, '/pay');
  await expect(button(page, 'Continue')).toBeDisabled();
  await page.getByLabel('Name').press('Enter');
  await expect(errorSummary(page)).toBeHidden();
  await page.getByLabel('I agree').check();
  await button(page, 'Continue').click();
  await expect(errorSummary(page)).toBeVisible();
});

test('a lookup that the engine focuses comes into view with its list loaded and open', async ({ page }) => {
  await mockApi(page, '/api/units', (route) =>
    route.fulfill({ json: route.request().url().endsWith('text=9') ? [] : ['Suite 1'] }),
  );
  await open(page, '/pay');
  for (let press = 0; press < 2; press++) {
    await button(page, 'Go to the unit').click();
    await expect(page.getByRole('combobox', { name: 'Unit' })).toBeFocused();
    await expect(page.getByRole('option', { name: 'Suite 1' })).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.type('9');
  await expect(page.getByText('No such unit')).toBeVisible();
});
