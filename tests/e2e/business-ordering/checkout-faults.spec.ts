import type { Locator } from '@playwright/test';
import { enterZip } from './support/address.ts';
import { reachCheckout } from './support/cart.ts';
import {
  acceptTerms,
  bookInstallation,
  checkCredit,
  CONTACT,
  expectOneOrder,
  expectOpen,
  fillBusiness,
  fillCard,
  fillOwner,
  finishPayment,
  finishSections,
  options,
  orderDetail,
  placeOrder,
  section,
  verifyOwner,
} from './support/checkout.ts';
import { button, checkbox, choose, clickOption, combobox, press, radio, textbox } from './support/controls.ts';
import { holdNextReply } from './support/provider.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

const SLOT_TAKEN = 'Selected Slot in the given Due Date is not available. Please select other Slot/Date';

test('a bad billing address is accepted at the third try, and a bad email never', async ({ page, shop }) => {
  async function send(): Promise<void> {
    await Promise.all([page.waitForResponse(/NextButtonBusiness/), press(button(page, 'Continue'))]);
  }

  await reachCheckout(page);
  await fillBusiness(page, { ...CONTACT, email: 'jose@oneil.invalid' });
  await send();
  await expect(textbox(page, 'Email')).toHaveAccessibleDescription(/cannot send mail to this address/);
  await textbox(page, 'Email').fill(CONTACT.email);

  await checkbox(page, 'Send bills to the service address').uncheck();
  await expect(page.getByText('Enter your business address*')).toBeVisible();
  await enterZip(page, '02110');
  await combobox(page, 'Street address').fill('1 Nowhere Street');
  await expect(page.getByText("We can't find that address in this ZIP code").first()).toBeVisible();
  await combobox(page, 'Street address').blur();
  await send();
  await expect(section(page, 'business')).toHaveAccessibleDescription(/We could not find that street/);
  await expectSound(page, 'checkout-billing-address');

  // The provider does the counting, so a reload forgets nothing.
  await page.reload();
  await send();
  await expect(section(page, 'business')).toHaveAccessibleDescription(/We could not find that street/);
  await send();
  await expectOpen(page, 'credit');

  await fillOwner(page);
  await checkCredit(page);
  await finishSections(page);
  await placeOrder(page, shop);
  await expect(orderDetail(page, 'Billing address')).toContainText('1 Nowhere Street');
  await expect(orderDetail(page, 'Shipping address')).toContainText('12 Quillfeather Lane');
});

test('a taken slot is refused until another is picked, and a lapsed one is asked for again', async ({
  page,
  shop,
  allowError,
}) => {
  await reachCheckout(page);
  await verifyOwner(page);
  await acceptTerms(page);
  // In a demo, the last slot of the last date is always taken.
  await choose(options(page, 'Date').last());
  await choose(options(page, 'Time slot').last());
  await button(page, 'Confirm appointment').click();
  await expect(page.getByText(SLOT_TAKEN).first()).toBeVisible();
  await expectOpen(page, 'installation');
  await expect(section(page, 'payment')).toBeHidden();
  await expectSound(page, 'checkout-slot-taken');
  await expect.poll(() => shop.operate('export', 'events')).toContain('Due_Date_Reserve_Failure');

  await choose(options(page, 'Time slot').first());
  await expect(page.getByText(SLOT_TAKEN)).toHaveCount(0);
  await button(page, 'Confirm appointment').click();
  await finishPayment(page);

  // The page's access token runs out along with the hold.
  allowError(/401/);
  shop.advanceClock(31 * 60_000);
  await button(page, 'Complete your order').click();
  await expect(page.getByText('No installation time is being held for this order').first()).toBeVisible();
  await expectOpen(page, 'installation');
  await bookInstallation(page);
  await placeOrder(page, shop);
});

test('auto pay that will not enroll is tried again, then dropped', async ({ page, shop }) => {
  const failure = page.getByText("We couldn't enroll you in auto pay");
  await reachCheckout(page);
  await verifyOwner(page);
  await acceptTerms(page);
  await bookInstallation(page);
  await fillCard(page, '4000000000000341');
  await finishPayment(page);
  await expect(failure).toBeVisible();
  await expectSound(page, 'checkout-auto-pay-failed');

  const retry = await holdNextReply(page, /AutopayAuthorize/);
  await button(page, 'Try auto pay again').click();
  await expect(page.getByText('Enrolling you in auto pay')).toBeVisible();
  await retry.release();
  await expect(failure).toBeVisible();

  await section(page, 'payment').click();
  await expect(page.getByText('Payment method: card ending in 0341')).toBeVisible();
  await checkbox(page, 'Auto pay').uncheck();
  await finishPayment(page);
  await expect(failure).toBeHidden();
  await placeOrder(page, shop);
  await expect(orderDetail(page, 'Auto pay')).toHaveText('Off');
  expect((await shop.operate('export', 'auto-pay')).match(/AP\w+/g)).toEqual([
    'APLoading',
    'APLoadFailure',
    'APLoading',
    'APLoadFailure',
  ]);
});

test('a reply that is lost after the order was stored still ends in that order', async ({ page, shop, allowError }) => {
  allowError(/ERR_FAILED.*SubmitOrder/);
  await reachCheckout(page);
  await verifyOwner(page);
  await finishSections(page);
  await page.route(/SubmitOrder/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().includes('SubmitOrder')),
    placeOrder(page, shop),
  ]);
  await expect(page).toHaveURL('/confirmation');
});

test('a reload before an order’s reply has come leads to its confirmation', async ({ page, shop }) => {
  await reachCheckout(page);
  await verifyOwner(page);
  await finishSections(page);
  const reply = await holdNextReply(page, /SubmitOrder/);
  await button(page, 'Complete your order').click();
  await reply.answered;
  await page.reload();
  await expectOneOrder(page, shop);
});

test('numeric fields keep only the digits of what is pasted', async ({ page, context }) => {
  async function expectPasted(field: Locator, text: string, kept: string): Promise<void> {
    await field.focus();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await field.press('ControlOrMeta+A');
    await field.press('ControlOrMeta+V');
    await expect(field).toHaveValue(kept);
  }

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await reachCheckout(page);
  await fillBusiness(page);
  await expectPasted(textbox(page, 'Phone number'), 'Tel: (617) 555.0188', '617-555-0188');
  await button(page, 'Continue').click();
  await fillOwner(page, '');
  await expectPasted(textbox(page, 'Social Security number'), 'SSN 900 00 0001 ', '900-00-0001');
  await checkCredit(page);
  await acceptTerms(page);
  await bookInstallation(page);

  await checkbox(page, 'Auto pay').check();
  await expectPasted(textbox(page, 'Routing number'), '⑆1100-0000-0⑆', '110000000');
  await expectPasted(textbox(page, 'Account number'), 'Account no. 0001 2345 6789', '000123456789');
  await clickOption(radio(page, 'Credit or debit card'));
  await expectPasted(textbox(page, 'Card number'), '4111 1111-1111 1111', '4111111111111111');
  await expectPasted(textbox(page, 'Expiration date (MM/YY)'), 'exp 11 - 39', '11/39');
  await expectPasted(textbox(page, 'Security code (CVV)'), 'CVV: 739', '739');
});
