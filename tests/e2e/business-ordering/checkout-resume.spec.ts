import { open } from '../support/page.ts';
import { enterAddress } from './support/address.ts';
import { reachCheckout } from './support/cart.ts';
import {
  acceptTerms,
  bookInstallation,
  checkCredit,
  expectOpen,
  fillBusiness,
  fillCard,
  fillCompany,
  finishPayment,
  options,
  orderDetail,
  placeOrder,
} from './support/checkout.ts';
import { button, checkbox, textbox } from './support/controls.ts';
import { MAILBOX, readMailedLink, saveCart, verifyAs } from './support/mail.ts';
import { expect, test } from './support/test.ts';

test('a checkout that is resumed in a new browser orders what was entered', async ({
  page,
  shop,
  otherBrowser: other,
}) => {
  test.slow();
  await reachCheckout(page);
  await fillBusiness(page);
  await checkbox(page, 'Send bills to the service address').uncheck();
  await enterAddress(page, { zip: '02110', street: '7 Copperkettle Row' });
  await button(page, 'Continue').click();
  await expectOpen(page, 'credit');
  await fillCompany(page, 'LLC');
  await checkCredit(page);
  await acceptTerms(page);
  await bookInstallation(page);
  await checkbox(page, 'Paper-free billing').uncheck();
  await fillCard(page, '4111111111111111');
  await finishPayment(page);
  await button(page, 'Save cart').click();
  await saveCart(page);

  await open(other, await readMailedLink(page));
  await verifyAs(other, MAILBOX);
  await expectOpen(other, 'business');
  await button(other, 'Continue').click();
  await expectOpen(other, 'credit');
  await expect(textbox(other, 'Tax ID')).toBeHidden();
  await button(other, 'Continue').click();
  await expectOpen(other, 'terms');
  await acceptTerms(other);
  await expect(options(other, 'Time slot').first()).toBeChecked();
  await button(other, 'Confirm appointment').click();
  await finishPayment(other);
  await placeOrder(other, shop);
  await expect(orderDetail(other, 'Billing address')).toContainText('7 Copperkettle Row');
  await expect(orderDetail(other, 'Auto pay')).toHaveText('On');
  await expect(orderDetail(other, 'Paper-free billing')).toHaveText('Off');
});
