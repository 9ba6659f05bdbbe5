import type { Page } from '@playwright/test';
import { heading } from '../support/page.ts';
import { continueToCheckout, expectCustomize, expectPrice, reachCheckout } from './support/cart.ts';
import {
  acceptTerms,
  checkCredit,
  CONTACT,
  expectComplete,
  expectOneOrder,
  expectOpen,
  fillBankAccount,
  fillBusiness,
  fillOwner,
  finishPayment,
  finishSections,
  options,
  orderDetail,
  pickSlot,
  placeOrder,
  section,
  termsBox,
  verifyOwner,
  type SectionName,
} from './support/checkout.ts';
import { button, checkbox, choose, press, radio, textbox } from './support/controls.ts';
import { expect, test } from './support/test.ts';

/** Contracts, installation and payment come up in turn, and still hold the slot that was picked. */
async function confirmAgain(page: Page): Promise<void> {
  await expectOpen(page, 'terms');
  await expectComplete(page, 'business', 'credit');
  await expect(section(page, 'payment')).toBeHidden();
  await acceptTerms(page);
  await expect(options(page, 'Time slot').first()).toBeChecked();
  await button(page, 'Confirm appointment').click();
  await finishPayment(page);
}

test('a finished section can be edited, and only a new identity repeats the credit check', async ({ page, shop }) => {
  await reachCheckout(page);
  await verifyOwner(page);
  await finishSections(page);

  await section(page, 'business').click();
  await expectOpen(page, 'business');
  await textbox(page, 'Email').fill('accounts@oneil.example');
  await press(button(page, 'Continue'));
  await expectComplete(page, 'business', 'credit', 'terms', 'installation', 'payment');

  await section(page, 'business').click();
  await textbox(page, 'Business name').fill('Gannet Labs');
  await button(page, 'Continue').click();
  await expectOpen(page, 'credit');
  await expect(textbox(page, 'Social Security number')).toBeEmpty();
  await fillOwner(page);
  await press(button(page, 'Verify my business'));
  await expectComplete(page, 'business', 'credit', 'terms', 'installation', 'payment');

  await section(page, 'installation').click();
  await choose(options(page, 'Date').nth(2));
  await expect(options(page, 'Time slot').first()).not.toBeChecked();
  await choose(options(page, 'Time slot').last());
  const [reserved] = await Promise.all([
    page.waitForRequest(/ReserveDueDate/),
    press(button(page, 'Confirm appointment')),
  ]);
  const { dueDate, timeSlot } = reserved.postDataJSON() as { dueDate: string; timeSlot: string };
  await expectComplete(page, 'installation', 'payment');

  const order = await placeOrder(page, shop);
  for (const edit of ['accounts@oneil.example', 'Gannet Labs', dueDate, timeSlot]) expect(order).toContain(edit);
});

test('a changed cart reopens the contracts, the appointment and payment', async ({ page, shop, provider }) => {
  await reachCheckout(page);
  await verifyOwner(page);
  await finishSections(page);

  await test.step('when the visitor goes back and changes it', async () => {
    await page.goBack();
    await expectCustomize(page);
    await choose(radio(page, 'Fiber 500'));
    await continueToCheckout(page);
    await expectOpen(page, 'business');
    await expect(textbox(page, 'Business name')).toHaveValue(CONTACT.business);
    await button(page, 'Continue').click();
    await expect(page.getByText(/^You are ordering/)).toContainText('$129');
    await confirmAgain(page);
  });

  await test.step('when it changes behind the page’s back', async () => {
    await provider.selectBundle('fiber-gig');
    await button(page, 'Complete your order').click();
    await expectPrice(page, 199);
    await expect(heading(page)).toHaveText('Checkout');
    expect(await shop.operate('export', 'orders')).not.toContain('TW-');
    await confirmAgain(page);
  });

  expect(await placeOrder(page, shop)).toContain(',199,');
});

test('a reload in any section keeps the place and the entries, but for unsent secrets', async ({ page, shop }) => {
  async function reloadIn(name: SectionName): Promise<void> {
    await expectOpen(page, name);
    await page.reload();
    await expectOpen(page, name);
  }

  await reachCheckout(page);
  await fillBusiness(page);
  await reloadIn('business');
  await expect(textbox(page, 'Business name')).toHaveValue(CONTACT.business);
  await expect(textbox(page, 'Email')).toHaveValue(CONTACT.email);
  await button(page, 'Continue').click();

  await textbox(page, 'Middle initial (optional)').fill('Q');
  await fillOwner(page);
  await reloadIn('credit');
  await expect(textbox(page, 'Middle initial (optional)')).toHaveValue('Q');
  await expect(textbox(page, 'Social Security number')).toBeEmpty();
  await expect(textbox(page, 'Year')).toBeEmpty();
  await fillOwner(page);
  await checkCredit(page);

  await termsBox(page).check();
  await reloadIn('terms');
  await expect(termsBox(page)).toBeChecked();
  await button(page, 'Continue').click();

  await pickSlot(page);
  await reloadIn('installation');
  await expect(options(page, 'Time slot').first()).toBeChecked();
  await button(page, 'Confirm appointment').click();

  await checkbox(page, 'Paper-free billing').uncheck();
  await fillBankAccount(page, '000123456789');
  await reloadIn('payment');
  await expect(checkbox(page, 'Auto pay')).toBeChecked();
  await expect(textbox(page, 'Account number')).toBeEmpty();
  await fillBankAccount(page, '000123456789');
  await finishPayment(page);

  await page.reload();
  await expectComplete(page, 'business', 'credit', 'terms', 'installation', 'payment');
  await placeOrder(page, shop);
  await page.reload();
  await expectOneOrder(page, shop);
  await expect(orderDetail(page, 'Auto pay')).toHaveText('On');
  await expect(orderDetail(page, 'Paper-free billing')).toHaveText('Off');
});
