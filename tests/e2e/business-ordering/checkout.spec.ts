import type { Page } from '@playwright/test';
import { errorBar, heading } from '../support/page.ts';
import { expectPrice } from './support/cart.ts';
import { agree, BUSINESS, giveDetails, reachCheckout } from './support/checkout.ts';
import { button, textbox } from './support/controls.ts';
import { holdNextReply } from './support/provider.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

/** Gives the number of the order that the provider stored. */
async function orderAndLoseReply(page: Page): Promise<string> {
  await reachCheckout(page);
  await giveDetails(page);
  await agree(page);
  let number = '';
  await page.route(/SubmitOrder/, async (route) => {
    const stored = (await (await route.fetch()).json()) as { svc_orderNo: string };
    number ||= stored.svc_orderNo;
    await route.abort();
  });
  await button(page, 'Complete your order').click();
  await expect.poll(() => number).toMatch(/^TW-/);
  return number;
}

test('an order is placed, and is still there after the shop restarts', async ({ page, shop }) => {
  await reachCheckout(page);
  await expectSound(page, 'checkout');
  await giveDetails(page, 'jose@oneil.invalid');
  await expect(textbox(page, 'Email')).toHaveAccessibleDescription(/cannot send mail to this address/);
  await giveDetails(page);
  await agree(page);
  await button(page, 'Complete your order').click();

  await expect(heading(page)).toHaveText('Thank you for your order');
  const stored = page.getByRole('row', { name: /^Order number/ });
  const number = await stored.getByRole('cell').last().innerText();
  expect(number).toMatch(/^TW-\w{5}-\w{5}$/);
  await expect(page.getByText(`Your order number is ${number}`)).toBeVisible();
  await expect(page.getByRole('cell', { name: BUSINESS })).toBeVisible();
  await expectSound(page, 'confirmation');

  // An open page would log events while the shop is down.
  const url = page.url();
  await page.goto('about:blank');
  await shop.restart();
  const [reply] = await Promise.all([page.waitForResponse(/GetOrderStatus/), page.goto(url)]);
  expect(await reply.json()).toMatchObject({ svc_orderNo: number, planDetails: { headerInfo: { Price: 69 } } });
  await expect(stored).toContainText(number);
});

test('a reply that is lost after the order was stored still ends in that one order', async ({ page, allowError }) => {
  allowError(/ERR_FAILED/);
  const number = await orderAndLoseReply(page);
  await expect(page.getByText(`Your order number is ${number}`)).toBeVisible({ timeout: 30_000 });
});

test('a reload before an order’s reply has come leads to its confirmation', async ({ page }) => {
  await reachCheckout(page);
  await giveDetails(page);
  await agree(page);
  const reply = await holdNextReply(page, /SubmitOrder/);
  await button(page, 'Complete your order').click();
  await reply.answered;
  await page.reload();
  await expect(page.getByText(/^Your order number is TW-/)).toBeVisible();
});

test('a cart that changed behind the page’s back is not ordered until it is agreed to again', async ({
  page,
  provider,
}) => {
  await reachCheckout(page);
  await giveDetails(page);
  await agree(page);
  await provider.selectBundle('fiber-gig');
  await button(page, 'Complete your order').click();
  await expect(errorBar(page)).toContainText('Your cart has changed');
  await expectPrice(page, 199);
  await expect(page.getByLabel('I agree to these charges')).not.toBeChecked();
});
