import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { expectAccessible } from './support/axe.ts';
import { json, mockApi } from './support/mocks.ts';
import { button, continueTo, errorBar, heading, open } from './support/page.ts';
import { JOURNEYS } from './support/sites.ts';
import { expect, test } from './support/test.ts';

test.use({ journeyDir: JOURNEYS.store });

test('a bot check is solved in the page, expires, and gives a proof that verifies', async ({ page }) => {
  const signing = { deriveKey, hmacSignatureSecret: 'a secret for this test' };
  const issue = (minutes: number) =>
    createChallenge({
      ...signing,
      algorithm: 'PBKDF2/SHA-256',
      cost: 100,
      counter: 20,
      expiresAt: new Date(Date.now() + minutes * 60_000),
    });
  await mockApi(page, '/api/challenge', json(await issue(3)), json(await issue(20)));
  const requests = await mockApi(page, '/api/verify');
  await page.clock.install();
  await open(page, '/device');
  const box = page.getByLabel('I am not a robot');
  await box.check();
  await expect(page.getByText('Verified')).toBeVisible();
  await expectAccessible(page);
  await page.clock.fastForward(4 * 60_000);
  await expect(box).not.toBeChecked();
  await expect(page.getByText('The check has expired')).toBeVisible();

  await box.check();
  await continueTo(page, 'Verified');
  const payload = JSON.parse(atob(requests[0]?.postDataJSON().proof));
  expect(await verifySolution({ ...payload, ...signing })).toMatchObject({ verified: true });
});

test('a reply that is no challenge fails the bot check, which can be tried again', async ({ page, allowError }) => {
  allowError(/ALTCHA challenge/);
  await mockApi(page, '/api/challenge', json({ hello: 1 }));
  await open(page, '/device');
  await page.getByLabel('I am not a robot').click();
  await expect(page.getByText('The check did not work')).toBeVisible();
  await expect(page.getByLabel('I am not a robot')).not.toBeChecked();
});

test('the position is refused until the visitor allows it', async ({ page, context }) => {
  await context.grantPermissions([]);
  await open(page, '/device');
  await button(page, 'Find me').click();
  await expect(errorBar(page)).toContainText('No position: 403');
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 42.5, longitude: -71 });
  await button(page, 'Find me').click();
  await expect(page.getByText('Latitude 42.5')).toBeVisible();
});

test('the journey knows its address, and a browser that lacks a feature', async ({ page, baseURL }) => {
  await open(page, '/device');
  await expect(page.getByText(`Site: ${baseURL}/`, { exact: true })).toBeVisible();
  await expect(page.getByText('out of date')).toBeHidden();
  await page.addInitScript(() => void (CSS.supports = (condition: string) => !condition.includes(':has')));
  await page.reload();
  await expect(page.getByText('out of date')).toBeVisible();
});

test('moving the pointer puts off an idle timer', async ({ page }) => {
  await page.clock.install();
  await open(page, '/device');
  await page.clock.fastForward(7 * 60_000);
  await page.mouse.move(200, 200);
  await page.clock.fastForward(7 * 60_000);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.clock.fastForward(4 * 60_000);
  await expect(page.getByRole('dialog', { name: 'Are you still there?' })).toBeVisible();
});

test('a chat widget that turns up late can be opened, and its conversation is read', async ({ page }) => {
  await open(page, '/device');
  await expect(button(page, 'Chat')).toBeHidden();
  await page.evaluate(() => {
    const widget = { open: () => (document.body.dataset.chat = 'open'), conversationId: () => 'c-17' };
    Object.assign(window, { StoreChat: widget });
  });
  await button(page, 'Chat').click();
  await expect(page.locator('body')).toHaveAttribute('data-chat', 'open');
  await expect(page.getByText('Conversation c-17')).toBeVisible();
});

for (const [fault, cause] of Object.entries({
  error: () => void setTimeout(() => JSON.parse('Broken')),
  rejection: () => void Promise.reject(new Error('Broken')),
})) {
  test(`an uncaught ${fault} shows the journey’s message, and the page carries on`, async ({ page, allowError }) => {
    allowError(/Broken/);
    await open(page, '/device');
    await page.evaluate(cause);
    await expect(errorBar(page)).toContainText('The store broke. Please reload.');
    await button(page, 'Dismiss').click();
    await expect(errorBar(page)).toBeHidden();
  });
}

test('a page that cannot be drawn shows the journey’s message', async ({ page, allowError }) => {
  allowError(/No dialogs/);
  await open(page, '/');
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialogs');
    };
  });
  await button(page, 'Ask for a call').click();
  await expect(heading(page)).toHaveText('Sorry, something went wrong');
  await expect(page.getByRole('alert')).toContainText('The store broke. Please reload.');
});

test('a screen that holds the history stays through Back, again and again', async ({ page }) => {
  await mockApi(page, '/api/send');
  await open(page, '/');
  await page.getByRole('radio', { name: 'Small' }).check();
  await continueTo(page, 'Pay');
  await page.getByLabel('Name').fill('Ana');
  await page.getByLabel('I agree').check();
  await continueTo(page, 'Ordered');
  for (let press = 0; press < 3; press++) {
    await page.goBack();
    await expect(page).toHaveURL('/held');
    await expect(heading(page)).toHaveText('Ordered');
  }
});
