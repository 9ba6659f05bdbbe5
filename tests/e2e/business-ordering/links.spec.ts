import { heading, open } from '../support/page.ts';
import { ADDRESSES } from './support/address.ts';
import { expectCustomize, expectPrice, monthlyPrice, openFiberCart, reachCheckout, service } from './support/cart.ts';
import { button, choose, link, radio, textbox, unchoose } from './support/controls.ts';
import { MAILBOX, readMailedLink, saveCart, verifyAs } from './support/mail.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

const DAY = 24 * 60 * 60_000;

test('a saved cart is mailed, withheld from a new browser until verified, and restored', async ({
  page,
  otherBrowser: other,
}) => {
  await openFiberCart(page);
  await unchoose(service(page, 'phone'));
  await choose(radio(page, 'Fiber 500'));
  await choose(radio(page, 'Wireless router rental'));
  await button(page, 'Save cart').click();
  await expect(page).toHaveURL('/save-cart');
  await expectSound(page, 'save-cart');
  await saveCart(page);
  await expectSound(page, 'cart-saved');
  await button(page, 'Back to Order').click();
  await expectCustomize(page);
  const url = await readMailedLink(page);
  await expectSound(page, 'outbox');

  // Read on their way, because the browser keeps no body for a request that may outlive its page.
  const replies: string[] = [];
  await other.route('**/api/**', async (route) => {
    const response = await route.fetch();
    replies.push(await response.text());
    await route.fulfill({ response });
  });
  await open(other, url);
  await expect(heading(other)).toHaveText('Verify your information');
  await verifyAs(other, 'someone.else@shop.example');
  await expect(textbox(other, 'Email')).toHaveAccessibleDescription(/not the email address this cart was saved with/);
  await expectSound(other, 'verify');
  const withheld = /Quillfeather|Fiber 500|gannet/;
  await expect(other.locator('body')).not.toContainText(withheld);
  await other.unrouteAll({ behavior: 'wait' });
  expect(replies.join()).toContain('VerificationRequired');
  expect(replies.join()).not.toMatch(withheld);

  await textbox(other, 'Email').fill(MAILBOX.toUpperCase());
  await button(other, 'Verify').click();
  await expectCustomize(other);
  await expect(radio(other, 'Fiber 500')).toBeChecked();
  await expect(radio(other, 'Wireless router rental')).toBeChecked();
  await expectPrice(other, 144);

  await open(other, url);
  await expectCustomize(other);
  await expectPrice(other, 144);
});

test('a cart saved at checkout comes back there, with its contact details', async ({ page, otherBrowser: other }) => {
  await reachCheckout(page);
  await button(page, 'Save cart').click();
  await expect(heading(page)).toHaveText('Save your order');
  await saveCart(page);

  await open(other, await readMailedLink(page));
  await verifyAs(other, MAILBOX);
  await expect(heading(other)).toHaveText('Checkout');
  await expectPrice(other, 69);
  await expect(other.getByRole('textbox', { name: /phone/i }).first()).toHaveValue('617-555-0123');
});

test('after ten days, a link shows the saved-cart error and no price', async ({ page, shop, allowError }) => {
  allowError(/SavedCart/);
  await openFiberCart(page);
  await button(page, 'Save cart').click();
  await saveCart(page);
  const url = await readMailedLink(page);
  await page.goto('about:blank');

  shop.advanceClock(11 * DAY);
  await open(page, url);
  await expect(page.getByText("We couldn't open your saved cart")).toBeVisible();
  await expect(monthlyPrice(page)).toBeHidden();
  await expect(button(page, 'Continue')).toBeDisabled();
  await expect(button(page, 'FAQs')).toBeHidden();
  await expectSound(page, 'saved-cart-error');
});

test('an operator’s hand-over link skips the address form', async ({ page, shop }) => {
  const { zip, street } = ADDRESSES.fiber;
  await open(page, await shop.operate('hand-over', '--zip', zip, '--street', street, '--site', shop.url));
  await expect(heading(page)).toContainText('Congrats!');
  await button(page.locator('.journey-card').filter({ hasText: 'Fios Business Internet' }), 'Buy').click();
  await expectCustomize(page);
  await expect(page.getByText('Service address:')).toContainText(street);
  await expectPrice(page, 69);
});

test('an unknown hand-over link says so, and offers the address form', async ({ page, allowError }) => {
  allowError(/404.*GetQualificationDetails/);
  await open(page, '/?cid=not-a-link');
  await expect(heading(page)).toHaveText("We couldn't open this link");
  await expectSound(page, 'arrival-failed');
  await button(page, 'Check an address').click();
  await expect(button(page, 'Check availability')).toBeVisible();
});

test('the abandoned-cart page resumes the cart that this browser began', async ({ page, context }) => {
  await openFiberCart(page);
  await choose(radio(page, 'Fiber Gig'));
  await page.close();

  const later = await context.newPage();
  await open(later, '/abandoned-cart');
  await later.getByRole('button', { name: /^Abandoned cart report/ }).click();
  await expectSound(later, 'abandoned-cart');
  await link(later, 'Resume my order').click();
  await expectCustomize(later);
  await expectPrice(later, 199);
});
