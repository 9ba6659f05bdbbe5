import type { Locator } from '@playwright/test';
import { errorSummary, heading } from '../support/page.ts';
import {
  accept911,
  addTv,
  cartPanel,
  continueToCheckout,
  declinePhoneExtras,
  expectAgreedPrice,
  expectPrice,
  keepInternetAlone,
  openFiberCart,
  service,
  setUpPhone,
  VOICE,
} from './support/cart.ts';
import { button, checkbox, choose, dialog, expand, press, radio, settled, tabTo, textbox } from './support/controls.ts';
import { expectSound, expectSoundDialog, PHONE } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

test('fiber and digital voice are built with the keyboard alone', async ({ page, provider }) => {
  /** Tab stops at one radio button of a group, and arrows reach the rest. */
  async function pressKeysOn(control: Locator, ...keys: string[]): Promise<void> {
    await tabTo(control);
    for (const key of keys) {
      await page.keyboard.press(key);
      await settled(page);
    }
  }

  await openFiberCart(page);
  await pressKeysOn(radio(page, 'Fiber 100'), 'ArrowDown');
  await expect(radio(page, 'Fiber 500')).toBeFocused();
  await pressKeysOn(radio(page, 'Wireless router rental'), 'Space');
  await pressKeysOn(radio(page, VOICE.digital), 'Space');
  await pressKeysOn(radio(page, 'Choose phones'), 'Space');
  await pressKeysOn(button(page, 'Add one: Wren 10 desk phone'), 'Enter');
  await pressKeysOn(radio(page, 'Directory listing'), 'ArrowUp');
  await pressKeysOn(radio(page, 'Power Reserve backup'), 'Space');
  await pressKeysOn(checkbox(page, 'I have read and accept the 911 notice'), 'Space');
  await pressKeysOn(button(page, 'Continue'), 'Enter');
  await expect(heading(page)).toHaveText('Checkout');
  await expect(cartPanel(page)).toContainText('Wren 10 desk phone');
  await expectAgreedPrice(page, provider, 129 + 15 + 35 - 10);
});

test('on a phone, the cart is a bar that opens a dialog, and at checkout lies open in the page', async ({
  page,
  provider,
}) => {
  await page.setViewportSize(PHONE);
  await openFiberCart(page);
  const summary = dialog(page, 'Cart summary');
  await expect(summary).toBeHidden();
  await choose(radio(page, 'Wireless router rental'));
  await setUpPhone(page, VOICE.standard);
  await expectAgreedPrice(page, provider, 69 + 15 + 65 - 15);
  await expect(button(page, 'Continue')).toBeInViewport();
  await expectSound(page, 'customize-phone');

  await button(page, 'View price breakdown').click();
  await expect(summary).toContainText('Month 1 estimate: $134');
  await expect(summary).toContainText('Fee Waived');
  await expectSound(page, 'dialog-cart');
  await page.keyboard.press('Escape');
  await expect(button(page, 'View price breakdown')).toBeFocused();

  await continueToCheckout(page);
  await expect(cartPanel(page).getByText('Month 1 estimate: $134')).toBeVisible();
  await expect(summary).toBeHidden();
  await expectSound(page, 'checkout');
});

test('Continue explains each gap in turn, and scrolls to it', async ({ page }) => {
  async function expectStop(message: string, place: Locator): Promise<void> {
    await button(page, 'Continue').click();
    await expect(errorSummary(page)).toContainText(message);
    await expect(place).toBeInViewport();
    await expect(page).toHaveURL('/customize-order');
  }

  await openFiberCart(page);
  await expectStop('Select a router, or bring your own.', page.getByText('Choose your router'));
  await expectSound(page, 'customize-gap');
  await choose(radio(page, 'Bring your own router'));
  await expectStop('Choose a phone service', page.getByText('Choose your phone service'));
  await choose(radio(page, VOICE.digital));
  await declinePhoneExtras(page);
  await choose(radio(page, 'Choose phones'));
  await expectStop('Read and accept the 911 notice.', checkbox(page, 'I have read and accept the 911 notice'));
  await accept911(page);
  await expectStop('Enter a quantity for the phones you want', page.getByText('Do you need phones?'));
  await press(button(page, 'Add one: Wren 10 desk phone'));
  await expectSound(page, 'customize-equipment');
  await choose(service(page, 'TV'));
  await expectStop('Choose a viewing option', page.getByText('Where will people watch?'));
});

test('TV is removed only when confirmed, and its choices go with it', async ({ page, provider }) => {
  await openFiberCart(page);
  await keepInternetAlone(page);
  await addTv(page);
  const question = dialog(page, 'Are you sure you want to remove this service?');
  await button(cartPanel(page), 'Remove').click();
  await expect(question).toContainText('Removing will delete your added TV service choices.');
  await expectSound(page, 'dialog-remove-tv');
  await button(question, 'Do not remove').click();
  await expectAgreedPrice(page, provider, 69 + 25 + 12 - 10);

  await button(cartPanel(page), 'Remove').click();
  await button(question, 'Remove TV service').click();
  await expect(service(page, 'TV')).not.toBeChecked();
  await expectAgreedPrice(page, provider, 69);
  await choose(service(page, 'TV'));
  await expect(radio(page, 'Private viewing')).not.toBeChecked();
  await expectPrice(page, 69 + 25 - 10);
});

test('add-ons are set up in dialogs, and starting over removes them', async ({ page, provider }) => {
  await openFiberCart(page);
  await keepInternetAlone(page);
  await page
    .getByRole('button', { name: /^Broadband facts/ })
    .first()
    .click();
  await expect(dialog(page, 'Broadband facts')).toContainText('Fiber 100');
  await expectSoundDialog(page, 'Broadband facts', 'dialog-broadband-label');

  await expand(page, 'Tech team');
  await choose(radio(page, 'Tech team'));
  await button(page, 'Add tech team user').click();
  const user = dialog(page, 'Who will use the tech team?');
  await textbox(user, 'First name').fill('Ida');
  await textbox(user, 'Last name').fill('Marsh');
  await expectSound(page, 'dialog-tech-team');
  await button(user, 'Save user').click();
  await expect(page.getByText('Registered to Ida Marsh')).toBeVisible();

  await expand(page, 'Web presence');
  await choose(radio(page, 'Web presence'));
  await button(page, 'Set up your listing').click();
  const listing = dialog(page, 'Your web listing');
  await textbox(listing, 'Business name').fill('Gannet Labs');
  await listing.getByLabel('Business category').selectOption({ label: 'Retail' });
  await textbox(listing, 'Business phone').fill('6175550199');
  await button(listing, 'Check listing').click();
  await expect(textbox(listing, 'Business phone')).toHaveAccessibleDescription(/Paid listing already exists/);
  await expectSound(page, 'dialog-web-listing');
  await checkbox(listing, 'Use my billing phone number').check();
  await button(listing, 'Check listing').click();
  await expect(page.getByText('Listing Approved')).toBeVisible();
  await expectAgreedPrice(page, provider, 69 + 30 + 25);

  await button(page, 'Start over').click();
  await dialog(page, 'Start over?').waitFor();
  await expectSound(page, 'dialog-start-over');
  await button(page, 'Remove my choices').click();
  await expect(radio(page, 'Bring your own router')).not.toBeChecked();
  await expectAgreedPrice(page, provider, 69);
});
