import { heading, open } from '../support/page.ts';
import { ADDRESS_TITLE, ADDRESSES, checkAvailability, qualify } from './support/address.ts';
import { expectCustomize, expectPrice } from './support/cart.ts';
import { button, choose, dialog, link, radio, textbox } from './support/controls.ts';
import { expectSound, expectSoundDialog } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

test('several services are offered on the results page, compared, and fiber is bought', async ({ page }) => {
  await qualify(page, ADDRESSES.severalServices);
  await expect(heading(page)).toHaveText('Congrats! Multiple services are available in your area.');
  await expect(page).toHaveURL('/internet-services');
  await expectSound(page, 'results');
  for (const name of ['Fios', '5G', 'LTE']) {
    await button(page, `Learn more about ${name}`).click();
    await expectSoundDialog(page, `About ${name} Business Internet`, `dialog-terms-${name.toLowerCase()}`);
  }

  await link(page, 'Compare all your internet options').click();
  await expect(page).toHaveURL('/internet-options');
  await expect(link(page, 'Shop LTE Business Internet')).toHaveAttribute('href', /site=lte/);
  await expectSound(page, 'options');
  await button(page.locator('.journey-card').filter({ hasText: 'Fios Business Internet' }), 'Buy').click();
  await expectCustomize(page);
  await expectPrice(page, 69);
});

test('a current customer can leave for their account, or set up new service', async ({ page }) => {
  await qualify(page, ADDRESSES.existingService);
  await expect(page).toHaveURL('/ExistingService');
  await expect(radio(page, 'Set up new service')).toBeChecked();
  await expect(radio(page, 'Review/access existing quote')).toBeHidden();
  await expectSound(page, 'existing-service');
  await choose(radio(page, 'Add or change existing service'));
  await button(page, 'Continue').click();
  await expect(heading(page)).toHaveText('Manage your Tidewren account');

  await page.goBack();
  await choose(radio(page, 'Set up new service'));
  await button(page, 'Continue').click();
  await expectCustomize(page);
});

test('a quote opens only with one of the address’s own numbers', async ({ page }) => {
  await qualify(page, ADDRESSES.quotes);
  await choose(radio(page, 'Review/access existing quote'));
  const number = textbox(page, 'Price quote number');
  await number.fill('Q51930264');
  await button(page, 'Continue').click();
  await expect(number).toHaveAccessibleDescription(/Please enter valid price quote number/);
  await number.fill('Q48201792');
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/optix-checkout');
  await page.reload();
  await expect(page.getByText('You are ordering quote Q48201792')).toBeVisible();
  await expectSound(page, 'quote');
});

test('the owner of a pending order is offered a callback, which the provider keeps', async ({ page, shop }) => {
  await qualify(page, ADDRESSES.pendingOrder);
  await expect(page).toHaveURL('/pendingOrder');
  await expectSound(page, 'pending-question');
  await button(page, 'Yes').click();
  await expect(page).toHaveURL('/pending-order');
  await expectSound(page, 'pending-order');

  await button(page, 'Request a callback').click();
  const form = dialog(page, 'Request a callback');
  await textbox(form, 'Phone number').fill('2015550188');
  await expectSound(page, 'dialog-callback');
  await button(form, 'Call me').click();
  await expect(page.getByText('A business service representative will call you')).toBeVisible();
  expect(await shop.operate('export', 'callbacks')).toContain('2015550188');
});

test('someone else’s pending order leads back to a usable form, or on to the plans', async ({ page }) => {
  await qualify(page, ADDRESSES.pendingOrder);
  await button(page, 'Back').click();
  await expect(heading(page)).toHaveText(ADDRESS_TITLE);
  await checkAvailability(page);
  await button(page, 'No').click();
  await expectCustomize(page);
});

test('an address out of franchise cannot open the shop, and can register', async ({ page, shop }) => {
  await qualify(page, ADDRESSES.outOfFranchise);
  await expect(page).toHaveURL('/out-of-franchise');
  await expect(page.getByText(ADDRESSES.outOfFranchise.street)).toBeVisible();
  await expectSound(page, 'out-of-franchise');
  await open(page, '/customize-order');
  await expect(page).toHaveURL('/out-of-franchise');

  await link(page, 'Register').click();
  await expect(page).toHaveURL('/fios-registration');
  await button(page, 'Submit').click();
  await expect(textbox(page, 'First name')).toHaveAccessibleDescription(/Required field/);
  await expectSound(page, 'registration');
  await textbox(page, 'First name').fill('Zoë');
  await textbox(page, 'Last name').fill("D'Arcy");
  await textbox(page, 'Email').fill('zoe@prairie.example');
  await page.getByRole('checkbox', { name: /^I agree to receive automated/ }).check();
  await button(page, 'Submit').click();
  await expect(page.getByText('You are registered')).toBeVisible();
  expect(await shop.operate('export', 'registrations')).toMatch(/Zoë.*zoe@prairie\.example.*Windlass Prairie/);
});

for (const { name, address, title, redirectedFrom } of [
  { name: '5G', address: ADDRESSES.fiveG, title: '5G Business Internet', redirectedFrom: 'BBA' },
  { name: 'LTE', address: ADDRESSES.lte, title: 'LTE Business Internet', redirectedFrom: 'BBA' },
  { name: 'no plans', address: ADDRESSES.noFiberPlans, title: 'LTE Business Internet', redirectedFrom: 'GBCOM' },
]) {
  test(`an address with ${name} leaves for ${title}, with its session and campaign`, async ({ page }) => {
    let session: string | undefined;
    await page.route(/DoLoopQualification/, async (route) => {
      const response = await route.fetch();
      session = ((await response.json()) as { GUISessionId: string }).GUISessionId;
      await route.fulfill({ response });
    });
    await qualify(page, address, '/?cmp=spring%20%26%20summer');
    await expect(heading(page)).toHaveText(title);
    expect(session).toBeTruthy();
    const passedOn = Object.fromEntries(new URL(page.url()).searchParams);
    expect(passedOn).toMatchObject({ redirectedFrom, lqsessionId: session, cmp: 'spring & summer' });
    if (name === '5G') await expectSound(page, 'outside');
  });
}

test('an address that is sold only by phone opens the fallback page', async ({ page }) => {
  await qualify(page, ADDRESSES.offlineOnly);
  await expect(page).toHaveURL('/call-us');
  await expect(page.getByRole('main').getByRole('link', { name: '1-800-555-0142' })).toBeVisible();
  await expectSound(page, 'fallback');
});

test('a qualification that fails keeps the form, and a second failure opens the fallback page', async ({
  page,
  allowError,
}) => {
  allowError(/DoLoopQualification/);
  await page.route(/DoLoopQualification/, (route) => route.abort());
  await qualify(page, ADDRESSES.fiber);
  await expect(page.getByText('Address qualification failed. Please try again.')).toBeVisible({ timeout: 30_000 });
  await expect(textbox(page, 'Email')).toHaveValue('owner@example.com');
  await button(page, 'Check availability').click();
  await page.waitForURL('/call-us?message=NTE_OLQ_DoLQ');
  await expect(page.getByText('Quote the code NTE_OLQ_DoLQ')).toBeVisible();
});

test('a request for dedicated internet is sent once, and Back stays on the thank-you page', async ({ page, shop }) => {
  await qualify(page, ADDRESSES.dedicated);
  await link(page, 'Contact Sales').click();
  await expect(page).toHaveURL('/contact');
  await expect(button(page, 'Submit')).toBeDisabled();
  await expectSound(page, 'contact');
  await textbox(page, 'First name').fill('Ida');
  await textbox(page, 'Last name').fill('Marsh');
  await textbox(page, 'Phone number').fill('2125550147');
  await textbox(page, 'Email').fill('ida@gannet.example');
  await textbox(page, 'Business name').fill('Gannet Labs');
  await page.getByLabel('Select Communication Preference').selectOption({ label: 'Phone' });
  await page.getByLabel('I confirm I have read and understood').check();
  await button(page, 'Submit').click();
  await expect(page).toHaveURL('/Thank-you');
  await expectSound(page, 'thank-you');

  await page.evaluate(
    () =>
      new Promise((popped) => {
        addEventListener('popstate', () => popped(null), { once: true });
        history.back();
      }),
  );
  await expect(page).toHaveURL('/Thank-you');
  await page.reload();
  await expect(page.getByText('will contact you within one business day')).toBeVisible();
  const leads = (await shop.operate('export', 'leads')).split('\n').filter((row) => row.includes('Gannet Labs'));
  expect(leads).toEqual([expect.stringContaining(ADDRESSES.dedicated.street)]);
});
