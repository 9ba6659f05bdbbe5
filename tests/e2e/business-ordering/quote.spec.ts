import type { Page } from '@playwright/test';
import { heading } from '../support/page.ts';
import { ADDRESSES, qualify, type Address } from './support/address.ts';
import { cartPanel } from './support/cart.ts';
import {
  acceptTerms,
  bookInstallation,
  checkCredit,
  expectOneOrder,
  expectOpen,
  fillCompany,
  finishBusiness,
  IDS,
  orderDetail,
  placeOrder,
  section,
  verifyOwner,
} from './support/checkout.ts';
import { button, choose, link, radio, textbox } from './support/controls.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

async function openQuote(page: Page, number: string, address: Address = ADDRESSES.quotes): Promise<void> {
  await qualify(page, address);
  await choose(radio(page, 'Review/access existing quote'));
  await textbox(page, 'Price quote number').fill(number);
  await button(page, 'Continue').click();
  await expect(page).toHaveURL('/optix-checkout');
}

test('a quote is ordered as it stands, with no payment section', async ({ page, shop }) => {
  await openQuote(page, 'Q48201735');
  await expectOpen(page, 'business');
  await expect(cartPanel(page)).toContainText('Business Digital Voice');
  await expect(button(page, 'Save cart')).toBeHidden();
  await expectSound(page, 'quote-checkout');
  await finishBusiness(page);
  await fillCompany(page, 'LLC');
  await checkCredit(page);
  await acceptTerms(page);
  await page.reload();
  await expect(page.getByText('You are ordering quote Q48201735')).toBeVisible();
  await bookInstallation(page);
  await expect(section(page, 'payment')).toBeHidden();

  const [details] = await Promise.all([page.waitForResponse(/OLODetails/), placeOrder(page, shop)]);
  expect(await details.json()).toMatchObject({ Status: 'success' });
  await expect(page).toHaveURL('/optix-confirmation');
  await expect(orderDetail(page, 'Price quote')).toHaveText('Q48201735');
  await expectSound(page, 'quote-confirmation');
  await page.reload();
  expect(await expectOneOrder(page, shop)).toContain('Q48201735');
});

test('a quote whose credit check failed ends by asking the visitor to call', async ({ page, shop }) => {
  await openQuote(page, 'Q48201792');
  await verifyOwner(page, IDS.fails);
  await acceptTerms(page);
  await bookInstallation(page);
  await button(cartPanel(page), 'Submit order').click();
  expect(await expectOneOrder(page, shop, 'Please call us to finish your order')).toContain('Q48201792,FAILURE');
  await expect(page).toHaveURL('/confirmation-contact-rep');
});

test('a quote that the provider cannot load offers another try', async ({ page }) => {
  await openQuote(page, 'Q51930264', { zip: '07030', street: '309 Brickmoth Avenue' });
  await expect(page.getByText("We couldn't open quote Q51930264")).toBeVisible();
  await expect(button(page, 'Complete your order')).toBeHidden();
  await expectSound(page, 'quote-error');
  await link(page, 'Enter another quote number').click();
  await expect(heading(page)).toHaveText('This address is in use by a current customer');
});
