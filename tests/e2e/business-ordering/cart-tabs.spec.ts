import type { Page } from '@playwright/test';
import { errorBar, errorSummary, open } from '../support/page.ts';
import {
  expectAgreedPrice,
  expectCustomize,
  keepInternetAlone,
  openFiberCart,
  service,
  VOICE,
} from './support/cart.ts';
import { button, choose, clickOption, press, radio, settled, textbox, unchoose } from './support/controls.ts';
import { expect, test } from './support/test.ts';

async function inSecondTab(page: Page, change: (second: Page) => Promise<void>): Promise<void> {
  const second = await page.context().newPage();
  await open(second, '/customize-order');
  await expectCustomize(second);
  await change(second);
  await page.bringToFront();
}

test('a speed chosen in a stale tab does not bring back a removed service', async ({ page, provider }) => {
  await openFiberCart(page);
  await choose(service(page, 'TV'));
  await inSecondTab(page, (second) => unchoose(service(second, 'TV')));

  await clickOption(radio(page, 'Fiber 500'));
  await expect(errorBar(page)).toContainText('Your cart has changed');
  await expect(button(errorBar(page), 'Try again')).toBeHidden();
  await expect(service(page, 'TV')).not.toBeChecked();
  await expectAgreedPrice(page, provider, 69);

  await choose(radio(page, 'Fiber 500'));
  await expectAgreedPrice(page, provider, 129);
  await expect(errorBar(page)).toBeHidden();
});

test('Continue stops at a gap that another tab has made', async ({ page }) => {
  await openFiberCart(page);
  await keepInternetAlone(page);
  await inSecondTab(page, (second) => choose(service(second, 'TV')));

  await button(page, 'Continue').click();
  await expect(errorSummary(page).getByRole('listitem')).toHaveText([/Choose a viewing option/]);
  await expect(page.getByText('Where will people watch?')).toBeInViewport();
});

test('a choice whose reply was lost is kept, and can be made again later', async ({ page, provider, allowError }) => {
  allowError(/GetSelectedBundleInfo/);
  await openFiberCart(page);
  await page.route(/GetSelectedBundleInfo/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await clickOption(radio(page, 'Fiber Gig'));
  await expect(errorBar(page)).toContainText('your cart is now up to date');
  await expectAgreedPrice(page, provider, 199);

  await choose(radio(page, 'Fiber 100'));
  await choose(radio(page, 'Fiber Gig'));
  await expectAgreedPrice(page, provider, 199);
});

test('listing text that could not be saved stays until it is', async ({ page, provider, allowError }) => {
  allowError(/UpdateCart/);
  await openFiberCart(page);
  await choose(radio(page, VOICE.digital));
  await choose(radio(page, 'Directory listing'));
  await page.route(/UpdateCart/, (route) => route.abort(), { times: 1 });
  await textbox(page, 'Company name').fill('Gannet Labs');
  await page.keyboard.press('Tab');
  await expect(errorBar(page)).toContainText('Your text is still here');
  await settled(page);
  await expect(textbox(page, 'Company name')).toHaveValue('Gannet Labs');

  await press(button(page, 'Save company name'));
  await expect(button(page, 'Save company name')).toBeHidden();
  expect((await provider.cart()).selections.ListingInfo).toMatchObject({ CompanyName: 'Gannet Labs' });
});
