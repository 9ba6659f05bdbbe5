import type { Page } from '@playwright/test';
import { continueToCheckout, keepInternetAlone, openFiberCart } from './cart.ts';
import { button, textbox } from './controls.ts';

export const BUSINESS = "O'Neil & <Daughters>";

export async function reachCheckout(page: Page): Promise<void> {
  await openFiberCart(page);
  await keepInternetAlone(page);
  await continueToCheckout(page);
}

export async function giveDetails(page: Page, email = 'jose+shop@oneil.example'): Promise<void> {
  await textbox(page, 'Business name').fill(BUSINESS);
  await textbox(page, 'First name').fill('José');
  await textbox(page, 'Last name').fill("O'Neil");
  await textbox(page, 'Email').fill(email);
  await textbox(page, 'Phone number').fill('6175550143');
  await button(page, 'Continue').click();
}

export async function agree(page: Page): Promise<void> {
  await page.getByLabel('I agree to these charges').check();
  await button(page, 'Continue').click();
}
