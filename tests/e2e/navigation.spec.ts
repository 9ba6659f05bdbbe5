import type { Page } from '@playwright/test';
import { json, mockApi } from './support/mocks.ts';
import { button, continueTo, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.callback });

async function reachContact(page: Page): Promise<void> {
  await open(page, '/');
  await page.getByLabel('Business name').fill('Acme');
  await page.getByLabel('How many people').fill('80');
  await continueTo(page, 'Your sites');
  await page.getByLabel('How many sites?').fill('3');
  await continueTo(page, 'How can we reach Acme?');
}

test('the call-back journey sends only live answers, and ends on a screen that Back cannot undo', async ({ page }) => {
  const leads = await mockApi(page, '/api/leads', json({ reference: 'L-1' }));
  await reachContact(page);
  await page.goBack();
  await page.goBack();
  await page.getByLabel('How many people').fill('8');
  await continueTo(page, 'How can we reach Acme?');
  await page.getByRole('radio', { name: 'Email' }).check();
  await page.getByLabel('Email address').fill('a+b@acme.example');
  await button(page, 'Send request').click();
  await expect(page.getByText('Your reference is L-1.')).toBeVisible();

  await page.goBack();
  await expect(page).toHaveURL('/done');
  await expect(heading(page)).toHaveText('Request sent');
  expect(leads.map((lead) => lead.postDataJSON())).toEqual([
    { business: 'Acme', staff: 8, contact: { by: 'email', email: 'a+b@acme.example' } },
  ]);
});

test('Back, reload and Forward keep the screens and the answers', async ({ page }) => {
  await reachContact(page);
  await page.getByRole('radio', { name: 'Phone' }).check();
  await page.goBack();
  await expect(page).toHaveURL('/sites');
  await expect(heading(page)).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('How many sites?')).toHaveValue('3');
  await page.goForward();
  await expect(page).toHaveURL('/contact');
  await expect(page.getByRole('radio', { name: 'Phone' })).toBeChecked();
});

test('the Back link is the browser’s Back when that leads to the same screen', async ({ page }) => {
  await reachContact(page);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(heading(page)).toHaveText('Your sites');
  await page.goForward();
  await expect(heading(page)).toHaveText('How can we reach Acme?');
});

test('the Back link leads to the previous screen after arriving from elsewhere', async ({ page }) => {
  await reachContact(page);
  await page.goto('about:blank');
  await page.goto('/contact');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(heading(page)).toHaveText('Your sites');
  await expect(page).toHaveURL('/sites');
});

for (const path of ['/contact', '/no/such/screen']) {
  test(`${path} leads a new visitor to the start, and leaves no entry behind`, async ({ page }) => {
    await open(page, path);
    await expect(page).toHaveURL('/');
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('a change of screen moves the title and the focus, but the first load leaves the focus alone', async ({
  page,
}) => {
  await open(page, '/');
  await expect(page).toHaveTitle('About your business – Request a call back');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-US');
  await page.getByLabel('Business name').waitFor();
  await expect(page.locator(':focus')).toHaveCount(0);
  await reachContact(page);
  await expect(page).toHaveTitle('How can we reach Acme? – Request a call back');
  await expect(heading(page)).toBeFocused();
});

test('a reload straight after a key press loses nothing', async ({ page }) => {
  await open(page, '/');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Business name').fill('Acme');
  await page.reload();
  await expect(page.getByLabel('Business name')).toHaveValue('Acme');
});

test('markup in an answer stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)> **&amp;**';
  await open(page, '/');
  await page.getByLabel('Business name').fill(name);
  await page.getByLabel('How many people').fill('1');
  await continueTo(page, `How can we reach ${name}?`);
  await expect(page.locator('main img, main strong')).toHaveCount(0);
});
