import { errorBar, open } from '../support/page.ts';
import { expectAgreedPrice, expectCustomize, expectPrice, openFiberCart, VOICE } from './support/cart.ts';
import { button, choose, clickOption, press, radio, settled, textbox } from './support/controls.ts';
import { holdNextReply } from './support/provider.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

test('fast clicks on a slow server end with page and cart agreeing on the last choice', async ({ page, provider }) => {
  await openFiberCart(page);
  const first = await holdNextReply(page, /GetSelectedBundleInfo/);
  await clickOption(radio(page, 'Fiber Gig'));
  await first.answered;
  for (const name of [
    'Fiber 2 Gig',
    'Wireless router purchase',
    'No annual contract',
    'Fiber 500',
    'Wireless router rental',
  ]) {
    await clickOption(radio(page, name));
  }
  await expect(page.getByText('Loading…')).toBeVisible();
  await first.release();

  await expectAgreedPrice(page, provider, 149 + 15);
  for (const name of ['Fiber 500', 'No annual contract', 'Wireless router rental']) {
    await expect(radio(page, name)).toBeChecked();
  }
  await expect(errorBar(page)).toBeHidden();
});

test('fast presses on a quantity are all counted', async ({ page, provider }) => {
  await openFiberCart(page);
  await choose(radio(page, VOICE.digital));
  await choose(radio(page, 'Choose phones'));
  const more = button(page, 'Add one: Wren 10 desk phone');
  const first = await holdNextReply(page, /UpdateCart/);
  await more.click();
  await first.answered;
  await more.click({ clickCount: 3 });
  await button(page, 'Remove one: Wren 10 desk phone').click();
  await first.release();
  await settled(page);
  await expect(page.getByLabel('Wren 10 desk phone', { exact: true })).toHaveValue('3');
  const { phones } = (await provider.cart()).choices;
  expect(phones.filter(({ Quantity }) => Quantity > 0)).toMatchObject([{ ProductId: 'desk-basic', Quantity: 3 }]);
});

test('a choice that cannot be sent rolls back, and says so', async ({ page, provider, allowError }) => {
  allowError(/UpdateCart/);
  await openFiberCart(page);
  await choose(radio(page, 'Wireless router rental'));
  await page.route(/UpdateCart/, (route) => route.abort());
  await clickOption(radio(page, 'Bring your own router'));
  await expect(errorBar(page)).toContainText('Something went wrong. Please try again');
  await expect(radio(page, 'Wireless router rental')).toBeChecked();
  await expectAgreedPrice(page, provider, 69 + 15);

  await page.unroute(/UpdateCart/);
  await choose(radio(page, 'Bring your own router'));
  await expectAgreedPrice(page, provider, 69);
  await expect(errorBar(page)).toBeHidden();
});

test('a second tab shows the provider’s cart, and a stale choice in the first is refused', async ({
  page,
  context,
  provider,
}) => {
  await openFiberCart(page);
  await choose(radio(page, 'Fiber 500'));
  await choose(radio(page, 'Bring your own router'));

  const second = await context.newPage();
  await open(second, '/customize-order');
  await expectCustomize(second);
  await expect(radio(second, 'Fiber 500')).toBeChecked();
  await expectPrice(second, 129);
  await choose(radio(second, 'Wireless router rental'));

  await page.bringToFront();
  await clickOption(radio(page, 'Wireless router purchase'));
  await expect(errorBar(page)).toContainText(/changed/);
  await expect(radio(page, 'Wireless router rental')).toBeChecked();
  await expectAgreedPrice(page, provider, 129 + 15);
  await expectSound(page, 'customize-refused');
});

test('a reload shows what the provider holds, even a choice whose answer never came', async ({ page, provider }) => {
  await openFiberCart(page);
  await choose(radio(page, 'Wireless router rental'));
  const reply = await holdNextReply(page, /GetSelectedBundleInfo/);
  await clickOption(radio(page, 'Fiber Gig'));
  await reply.answered;
  await page.reload();
  await expect(radio(page, 'Fiber Gig')).toBeChecked();
  await expect(radio(page, 'Wireless router rental')).toBeChecked();
  await expectAgreedPrice(page, provider, 199 + 15);
});

test('the cart is still there after the shop restarts', async ({ page, shop, provider }) => {
  await openFiberCart(page);
  await choose(radio(page, 'Fiber 500'));
  // An open page would log events while the shop is down.
  await page.goto('about:blank');
  await shop.restart();
  await open(page, '/customize-order');
  await expect(radio(page, 'Fiber 500')).toBeChecked();
  await expectAgreedPrice(page, provider, 129);
});

test('a cart that changed elsewhere is shown once the price breakdown is closed', async ({ page, provider }) => {
  await openFiberCart(page);
  await provider.selectBundle('fiber-gig');
  await press(button(page, 'View price breakdown'));
  await expect(radio(page, 'Fiber Gig')).toBeChecked();
  await expectPrice(page, 199);
});

test('a cart that arrives while the visitor types leaves their text and caret alone', async ({ page, provider }) => {
  await openFiberCart(page);
  await choose(radio(page, VOICE.digital));
  await choose(radio(page, 'Directory listing'));
  const street = textbox(page, 'Street');
  const refresh = await holdNextReply(page, /UpdateCart/);
  await textbox(page, 'Company name').fill('Gannet Labs');
  await street.fill('');
  await refresh.answered;
  await page.keyboard.type('1 Wharf');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await refresh.release();
  await settled(page);

  await page.keyboard.type('4 Long');
  await expect(street).toBeFocused();
  await expect(street).toHaveValue('14 Long Wharf');
  await press(textbox(page, 'City'));
  expect((await provider.cart()).selections.ListingInfo).toMatchObject({
    CompanyName: 'Gannet Labs',
    Street: '14 Long Wharf',
  });
});
