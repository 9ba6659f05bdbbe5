import { heading, open } from '../support/page.ts';
import { qualify } from './support/address.ts';
import { cartPanel, continueToCheckout, expectCustomize, reachCheckout, setUpPhone, VOICE } from './support/cart.ts';
import {
  acceptTerms,
  bookInstallation,
  checkCredit,
  chooseBusinessType,
  CONTACT,
  expectOneOrder,
  expectOpen,
  fillBankAccount,
  fillCard,
  fillCompany,
  fillLetter,
  fillOwner,
  finishBusiness,
  finishPayment,
  finishSections,
  group,
  IDS,
  nextForm,
  orderDetail,
  pickSlot,
  placeOrder,
  readTextedCode,
  section,
  verifyOwner,
} from './support/checkout.ts';
import { button, checkbox, choose, press, radio, textbox } from './support/controls.ts';
import { expectSound, expectSoundDialog, PHONE } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

const NO_SSN = 'This owner has no Social Security number';

test('a sole owner orders, gets a mail, and finds the order again after the shop restarts', async ({ page, shop }) => {
  await reachCheckout(page);
  await expectSound(page, 'checkout-business');
  await finishBusiness(page);
  await expect(textbox(group(page, 'Owner'), 'Last name')).toHaveValue(CONTACT.lastName);
  await fillOwner(page);
  await expectSound(page, 'checkout-credit');
  const [form] = await Promise.all([nextForm(page, /CreditCheck/), checkCredit(page)]);
  expect(form).toMatchObject({ customerType: 'SoleOwner', ownershipCode: 'S' });
  await expect(page.getByText('Credit result: approved')).toBeVisible();
  await expect(page.getByText(/early termination fee/i)).toContainText('35%');
  await expectSound(page, 'checkout-contracts');
  await acceptTerms(page);
  await pickSlot(page);
  await expect(section(page, 'payment')).toBeHidden();
  await expectSound(page, 'checkout-installation');
  await button(page, 'Confirm appointment').click();
  await fillBankAccount(page, '000123456789');
  await expectSound(page, 'checkout-payment-bank');
  await finishPayment(page);
  await expect(page.getByText('You are enrolled in auto pay with your bank account ending in 6789')).toBeVisible();

  await placeOrder(page, shop);
  await expect(page).toHaveURL('/confirmation');
  await expect(orderDetail(page, 'Business')).toHaveText(CONTACT.business);
  await expect(orderDetail(page, 'Auto pay')).toHaveText('On');
  await choose(radio(page, 'Excellent'));
  await expect(page.getByText('Thank you for telling us.')).toBeVisible();
  await expectSound(page, 'confirmation');
  const number = await orderDetail(page, 'Order number').innerText();

  // An open page would log events while the shop is down.
  await page.goto('about:blank');
  await shop.restart();
  await open(page, '/confirmation');
  expect(await expectOneOrder(page, shop)).toContain('Excellent');
  const [outbox] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Demo outbox' }).click(),
  ]);
  await expect(outbox.locator('.journey-card').filter({ hasText: `To ${CONTACT.email}` })).toContainText(number);
});

test('neither button orders while no owner has an SSN, and a partnership needs only one', async ({ page, shop }) => {
  const buttons = [button(page, 'Complete your order'), button(cartPanel(page), 'Submit order')];
  const reason = page.getByText("We can't take this order online without an SSN");
  async function expectBlocked(isBlocked: boolean): Promise<void> {
    await expect(reason).toBeVisible({ visible: isBlocked });
    for (const control of buttons) await expect(control).toBeEnabled({ enabled: !isBlocked });
  }

  await reachCheckout(page);
  await finishBusiness(page);
  await expectBlocked(false);
  await checkbox(page, NO_SSN).check();
  await expectBlocked(true);
  await expectSound(page, 'checkout-no-ssn');

  await chooseBusinessType(page, 'Partnership');
  const [first, second] = [group(page, 'First partner'), group(page, 'Second partner')];
  await expect(textbox(first, 'First name')).toHaveValue(CONTACT.firstName);
  await checkbox(first, NO_SSN).check();
  await expectBlocked(false);
  await checkbox(second, NO_SSN).check();
  await expectBlocked(true);
  await checkbox(second, NO_SSN).uncheck();
  await textbox(second, 'First name').fill('Ида');
  await textbox(second, 'Last name').fill('Marsh-Lee');
  await fillOwner(second);
  const [form] = await Promise.all([nextForm(page, /CreditCheck/), checkCredit(page)]);
  expect(form).toMatchObject({ ownershipCode: 'P', 'partner1.isNoSsn': 'Y', 'partner2.firstName': 'Ида' });
  await finishSections(page);
  await button(cartPanel(page), 'Submit order').click();
  await expectOneOrder(page, shop);
});

for (const [type, customerType] of [
  ['Corporation', 'Corporation'],
  ['LLC', 'LLC'],
  ['S corporation', 'SCORP'],
] as const) {
  test(`a company orders with its tax id: ${type}`, async ({ page, shop }) => {
    await reachCheckout(page);
    await finishBusiness(page);
    await fillCompany(page, type);
    const [form] = await Promise.all([nextForm(page, /CreditCheck/), checkCredit(page)]);
    const billingName = `${customerType.toLowerCase()}.billingName`;
    expect(form).toMatchObject({ customerType, ownershipCode: 'N', [billingName]: 'Oneil Holdings' });
    await finishSections(page);
    await expect(page.getByText('Point of contact')).toBeHidden();
    expect(await placeOrder(page, shop)).toContain('SUCCESS');
  });
}

test('an order whose credit check failed is stored, and asks the visitor to call', async ({ page, shop }) => {
  await reachCheckout(page);
  await verifyOwner(page, IDS.fails);
  await expect(page.getByText('a representative must finish your order')).toBeVisible();
  await finishSections(page);
  expect(await placeOrder(page, shop, 'Please call us to finish your order')).toContain('FAILURE');
  await expect(page).toHaveURL('/confirmation-contact-rep');
  await expect(page.getByText('Call customer service on')).toContainText('1-800-555-0177');
  await expectSound(page, 'confirmation-contact-rep');
  await open(page, '/confirmation');
  await expect(heading(page)).toHaveText('Please call us to finish your order');
});

test('a returning customer enters a texted code, agrees to a deposit and signs the letter', async ({ page, shop }) => {
  await qualify(page, { zip: '02110', street: "45 St. Odo's Passage" });
  await expectCustomize(page);
  await choose(radio(page, 'Wireless router rental'));
  await setUpPhone(page, VOICE.standard);
  await continueToCheckout(page);
  await verifyOwner(page, IDS.depositAndCode, 'code');

  await expect(page.getByText('We texted a code to 617-555-0143')).toBeVisible();
  const code = await readTextedCode(page);
  await textbox(page, 'Verification code').fill(code === '000000' ? '111111' : '000000');
  await press(button(page, 'Continue'));
  await expect(page.getByText('That is not the code we sent').first()).toBeVisible();
  await expectSound(page, 'checkout-code');
  await page.reload();
  await expectOpen(page, 'code');
  await textbox(page, 'Verification code').fill(code);
  await button(page, 'Continue').click();

  await expectOpen(page, 'deposit');
  await page.reload();
  await expect(page.getByText('Your order needs a refundable deposit of')).toContainText('$250');
  await checkbox(page, 'I agree to pay the refundable deposit').check();
  await expectSound(page, 'checkout-deposit');
  await button(page, 'Continue').click();

  await expectOpen(page, 'letter');
  await page.reload();
  await expect(cartPanel(page).getByRole('row', { name: /Refundable deposit/ })).toContainText('$250');
  await fillLetter(page);
  await expectSound(page, 'checkout-letter');
  const [letter] = await Promise.all([page.waitForRequest(/\/LOA/), button(page, 'Continue').click()]);
  expect(letter.postDataJSON()).toMatchObject({ local: 'Y', intraLATA: 'N', interLATA: 'Y', lastName: "O'Neil" });

  await finishSections(page);
  await placeOrder(page, shop);
  await expect(page.getByRole('row', { name: /Refundable deposit/ })).toContainText('$250');
  await expect(page.getByText('Installation is booked for')).toBeVisible();
  await button(page, 'Details').click();
  await expectSoundDialog(page, await page.getByRole('dialog').getByRole('heading').innerText(), 'dialog-equipment');
});

test('an order is placed on a phone, with a card, from the cart’s bar', async ({ page, shop }) => {
  await page.setViewportSize(PHONE);
  await reachCheckout(page);
  await verifyOwner(page);
  await acceptTerms(page);
  await bookInstallation(page);
  await fillCard(page, '4111111111111111');
  await expectSound(page, 'checkout-payment-card');
  await finishPayment(page);
  await expect(button(page, 'Submit order')).toBeInViewport();
  await button(page, 'Submit order').click();
  await expectOneOrder(page, shop);
  await expect(heading(page)).toBeInViewport();
  await expect(orderDetail(page, 'Auto pay')).toHaveText('On');
});
