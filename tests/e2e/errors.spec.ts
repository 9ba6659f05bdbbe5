import { button, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.gallery });
test.beforeEach(({ page }) => open(page, '/'));

test('leaving a field shows no error, and Continue keeps what was typed', async ({ page }) => {
  const email = page.getByLabel('Email address');
  await email.fill('not an address');
  await email.blur();
  await expect(email).not.toHaveAttribute('aria-invalid');
  await button(page, 'Continue').click();
  await expect(email).toHaveAttribute('aria-invalid', 'true');
  await expect(email).toHaveValue('not an address');
});

test('a failed submit focuses a summary above the heading, each time, and marks the title', async ({ page }) => {
  for (let attempt = 0; attempt < 2; attempt++) {
    await button(page, 'Continue').click();
    await expect(errorSummary(page)).toBeFocused();
    await expect(errorSummary(page)).toBeInViewport({ ratio: 1 });
  }
  expect((await errorSummary(page).boundingBox())!.y).toBeLessThan((await heading(page).boundingBox())!.y);
  await expect(page).toHaveTitle(/^Error: Tell us about your move/);
});

test('an inline message follows the hint, repeats the summary, and has a prefix for screen readers', async ({
  page,
}) => {
  await button(page, 'Continue').click();
  const message = await errorSummary(page).getByRole('link', { name: 'email' }).innerText();
  await expect(page.getByLabel('Email address')).toHaveAccessibleDescription(
    `We send your quote here. See our privacy notice. Error: ${message}`,
  );
});

test('a summary’s link shows the label and focuses the input, the first radio or the first faulty part', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await page.getByLabel('Month').fill('3');
  await button(page, 'Continue').click();
  const targets = [
    ['Number of rooms', page.getByLabel('Number of rooms')],
    ['Where can we park?', page.getByLabel('On a driveway')],
    ['Date of birth', page.getByLabel('Day', { exact: true })],
  ] as const;
  for (const [label, control] of targets) {
    await errorSummary(page).getByRole('link', { name: label }).click();
    await expect(control).toBeFocused();
    await expect(page.locator('.journey-label', { hasText: label })).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByLabel('Month')).not.toHaveAttribute('aria-invalid');
  await expect(page).toHaveURL('/');
});

test('inputs tell the browser what they take, and never cut text short', async ({ page }) => {
  const attributes = [
    ['First name', 'autocomplete', 'given-name'],
    ['First name', 'spellcheck', 'false'],
    ['Email address', 'inputmode', 'email'],
    ['Email address', 'spellcheck', 'false'],
    ['Phone number', 'type', 'tel'],
    ['Number of rooms', 'type', 'text'],
    ['Number of rooms', 'inputmode', 'numeric'],
    ['Day', 'autocomplete', 'bday-day'],
    ['Month', 'autocomplete', 'bday-month'],
    ['Year', 'autocomplete', 'bday-year'],
    ['Anything else (optional)', 'spellcheck', 'true'],
  ] as const;
  for (const [label, name, value] of attributes) {
    await expect(page.getByLabel(label, { exact: true })).toHaveAttribute(name, value);
  }
  await expect(page.getByRole('group', { name: 'Date of birth' }).getByRole('textbox')).toHaveCount(3);
  await expect(page.locator('[maxlength], [placeholder], [style], style, input:checked')).toHaveCount(0);
});
