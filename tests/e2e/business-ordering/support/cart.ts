import { expect, type Locator, type Page } from '@playwright/test';
import { heading } from '../../support/page.ts';
import { ADDRESSES, qualify } from './address.ts';
import { button, checkbox, choose, enter, press, radio, settled, textbox, unchoose } from './controls.ts';
import type { Provider } from './provider.ts';

export const CUSTOMIZE_TITLE = 'Select plan, router, & services';

export const VOICE = {
  standard: 'Standard phone',
  digital: 'Business Digital Voice',
  meetings: 'Business Digital Voice with web meetings',
} as const;

export const cartPanel = (page: Page): Locator => page.locator('.journey-panel');

export const monthlyPrice = (page: Page): Locator => page.locator('.journey-panel-header .journey-panel-lead');

export const service = (page: Page, name: 'internet' | 'phone' | 'TV'): Locator =>
  checkbox(page, `Add business ${name}`);

export async function expectCustomize(page: Page): Promise<void> {
  await expect(heading(page)).toHaveText(CUSTOMIZE_TITLE);
  await expect(radio(page, '2-year agreement')).toBeAttached();
  await settled(page);
}

/** A new cart at an address that can get fiber, phone and TV: Fiber 100, at $69 a month. */
export async function openFiberCart(page: Page, entry = '/'): Promise<void> {
  await qualify(page, ADDRESSES.fiber, entry);
  await expectCustomize(page);
}

export async function openHsiCart(page: Page): Promise<void> {
  await qualify(page, ADDRESSES.hsi);
  await button(page, 'Shop High Speed Internet').click();
  await expectCustomize(page);
}

/** The fewest choices that make a new cart ready. */
export async function keepInternetAlone(page: Page): Promise<void> {
  await unchoose(service(page, 'phone'));
  await choose(radio(page, 'Bring your own router'));
}

/** One line, with nothing that adds to its price. */
export async function setUpPhone(page: Page, kind: typeof VOICE.standard | typeof VOICE.digital): Promise<void> {
  await choose(radio(page, kind));
  if (kind === VOICE.digital) await choose(radio(page, 'No equipment'));
  await declinePhoneExtras(page);
  if (kind === VOICE.digital) await accept911(page);
}

export async function declinePhoneExtras(page: Page): Promise<void> {
  await choose(radio(page, 'Do not list my business'));
  await choose(radio(page, 'No Power Reserve'));
}

export async function accept911(page: Page): Promise<void> {
  await choose(checkbox(page, 'I have read and accept the 911 notice'));
}

/** Local TV, at $25 a month, and one set-top box, at $12. */
export async function addTv(page: Page): Promise<void> {
  await choose(service(page, 'TV'));
  await choose(radio(page, 'Private viewing'));
  await enter(textbox(page, 'How many people can watch?'), '12');
  await choose(checkbox(page, 'I accept the TV terms'));
  await press(button(page, 'Add one: Set-top box'));
}

export async function expectPrice(page: Page, dollars: number): Promise<void> {
  await expect(monthlyPrice(page)).toHaveText(new RegExp(`^\\$${dollars.toFixed(2).replace('.00', '(.00)?')}/mo$`));
}

/** The page and the provider both come to this monthly price. */
export async function expectAgreedPrice(page: Page, provider: Provider, dollars: number): Promise<void> {
  await settled(page);
  await expectPrice(page, dollars);
  expect((await provider.cart()).headerInfo.Price).toBe(dollars);
}

export async function continueToCheckout(page: Page): Promise<void> {
  await button(page, 'Continue').click();
  await expect(heading(page)).toHaveText('Checkout');
  await settled(page);
}

export async function reachCheckout(page: Page): Promise<void> {
  await openFiberCart(page);
  await keepInternetAlone(page);
  await continueToCheckout(page);
}
