import { errorBar, heading, open } from '../support/page.ts';
import { ADDRESS_TITLE, ADDRESSES, checkAvailability, enterAddress } from './support/address.ts';
import {
  continueToCheckout,
  keepInternetAlone,
  CUSTOMIZE_TITLE,
  expectAgreedPrice,
  expectCustomize,
  expectPrice,
  openFiberCart,
  reachCheckout,
} from './support/cart.ts';
import { button, choose, dialog, link, radio, settled, textbox } from './support/controls.ts';
import { MAILBOX, readMailedLink, saveCart } from './support/mail.ts';
import { BASE_PATH } from './support/shop.ts';
import { expectSound, expectSoundDialog } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

const IDLE_TITLE = 'Do you want to finish your purchase later?';
const MINUTE = 60_000;

test('five idle minutes on the cart offer to mail it, and activity puts that off', async ({ page }) => {
  await page.clock.install();
  await openFiberCart(page);
  const idle = dialog(page, IDLE_TITLE);
  await page.keyboard.press('Shift');
  await page.clock.fastForward(3 * MINUTE);
  await page.keyboard.press('Shift');
  await page.clock.runFor(1000);
  await page.clock.fastForward(3 * MINUTE);
  await expect(idle).toBeHidden();
  await page.clock.fastForward(2 * MINUTE);
  await expect(idle).toContainText('10 days');

  await button(idle, 'Review offer details').click();
  await expectSoundDialog(page, 'Money Back Guarantee', 'dialog-money-back');
  await textbox(idle, 'Email').fill('pat@');
  await button(idle, 'Confirm email').click();
  await expect(textbox(idle, 'Email')).toHaveAccessibleDescription(/Enter a valid email address\./);
  await expectSound(page, 'dialog-idle');
  await textbox(idle, 'Email').fill(MAILBOX);
  await button(idle, 'Confirm email').click();
  await expect(idle).toBeHidden();
  await expect(page.getByText(`We have emailed a link to ${MAILBOX}.`)).toBeVisible();
  expect(await readMailedLink(page)).toContain('/customize-order?scartid=');
});

test('the address page has no idle dialog, and “Return to order” pauses the cart’s', async ({ page }) => {
  await page.clock.install();
  await open(page, '/');
  await enterAddress(page, ADDRESSES.fiber);
  await page.clock.fastForward(6 * MINUTE);
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkAvailability(page);
  await expectCustomize(page);

  await page.clock.fastForward(6 * MINUTE);
  await button(dialog(page, IDLE_TITLE), 'Return to order').click();
  await page.clock.runFor(1000);
  await page.clock.fastForward(6 * MINUTE);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Shift');
  await page.clock.fastForward(6 * MINUTE);
  await expect(dialog(page, IDLE_TITLE)).toBeVisible();
});

test('an expired token is renewed, and the choice that met it is kept', async ({
  page,
  shop,
  provider,
  allowError,
}) => {
  allowError(/401/);
  await openFiberCart(page);
  shop.advanceClock(16 * MINUTE);
  await Promise.all([
    page.waitForResponse((reply) => reply.status() === 401),
    page.waitForResponse(/GetApigeeToken/),
    choose(radio(page, 'Fiber 500')),
  ]);
  await expectAgreedPrice(page, provider, 129);
  await expect(errorBar(page)).toBeHidden();
});

test('a session that the provider has forgotten leads back to the address', async ({ page, allowError }) => {
  allowError(/403/);
  await reachCheckout(page);
  await textbox(page, 'Business name').fill('Acme');
  await page.route(
    /GetFloatingCart|GetCartDetails/,
    (route) => route.continue({ headers: { ...route.request().headers(), 'x-session-id': 'forgotten' } }),
    { times: 1 },
  );
  await page.reload();
  await expect(errorBar(page)).toContainText('Your session has ended');
  await checkAvailability(page);
  await expectCustomize(page);
  await keepInternetAlone(page);
  await continueToCheckout(page);
  await expect(textbox(page, 'Business name')).toHaveValue('Acme');
});

test('under a base path, every request, page and mailed link stays there', async ({ page, shop }) => {
  const strays: string[] = [];
  page.on('request', (request) => {
    if (!request.url().startsWith(`${shop.url}${BASE_PATH}`) && request.url().startsWith('http')) {
      strays.push(request.url());
    }
  });
  await openFiberCart(page, BASE_PATH);
  await expect(page).toHaveURL(`${BASE_PATH}/customize-order`);
  await page.reload();
  await expectPrice(page, 69);
  await button(page, 'Save cart').click();
  await saveCart(page);
  await expect(page).toHaveURL(`${BASE_PATH}/save-cart-confirmation`);
  await open(page, `${BASE_PATH}/no/such/page`);
  await expect(page).toHaveURL(`${BASE_PATH}/`);
  expect(strays).toEqual([]);
  expect(await readMailedLink(page)).toContain(`${shop.url}${BASE_PATH}/customize-order?`);
});

test('a header link first offers to save the cart', async ({ page }) => {
  await openFiberCart(page);
  const exit = dialog(page, 'Save your cart before you go?');
  await button(page, 'Accessibility').click();
  await exit.waitFor();
  await expectSound(page, 'dialog-exit');
  await button(exit, 'Save cart').click();
  await expect(heading(page)).toHaveText('Save your order');
  await expect(exit).toBeHidden();

  await link(page, 'Go back').click();
  await expectCustomize(page);
  await button(page, 'Accessibility').click();
  await button(exit, 'No').click();
  await expect(heading(page)).toHaveText('Accessibility');
});

test('“Change address?” keeps the cart, or discards it for the new address’s plans', async ({ page, provider }) => {
  await reachCheckout(page);
  const question = dialog(page, 'Change address?');
  await button(page, 'Change').click();
  await question.waitFor();
  await expectSound(page, 'dialog-change-address');
  await button(question, 'No, keep address').click();
  await expect(button(page, 'Change')).toBeFocused();
  await expectAgreedPrice(page, provider, 69);

  await button(page, 'Change').click();
  await button(question, 'Yes, change address').click();
  await expect(heading(page)).toHaveText(ADDRESS_TITLE);
  await enterAddress(page, ADDRESSES.hsi);
  await checkAvailability(page);
  await button(page, 'Shop High Speed Internet').click();
  await expect(radio(page, 'High Speed Internet 10')).toBeChecked();
  await expect(radio(page, 'Fiber 100')).toBeHidden();
  await settled(page);
  await open(page, '/checkout');
  await expect(heading(page)).toHaveText(CUSTOMIZE_TITLE);
});
