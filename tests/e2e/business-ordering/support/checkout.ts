import { expect, type Locator, type Page } from '@playwright/test';
import { heading } from '../../support/page.ts';
import { button, checkbox, choose, clickOption, press, radio, settled, textbox } from './controls.ts';
import type { Shop } from './shop.ts';

type Scope = Page | Locator;

export const SECTIONS = {
  business: 'Business verification: about the business',
  credit: 'Business verification: credit check',
  code: 'Business verification: texted code',
  deposit: 'Business verification: refundable deposit',
  letter: 'Business verification: your phone number',
  terms: 'Business contracts',
  installation: 'Installation appointment',
  payment: 'Payment',
} as const;

export type SectionName = keyof typeof SECTIONS;

export const CONTACT = {
  firstName: 'José',
  lastName: "O'Neil",
  email: 'jose+shop@oneil.example',
  phone: '6175550143',
  business: "O'Neil & <Daughters>",
};

/** The sandbox credit bureau's test values, for an SSN or a tax id. */
export const IDS = { passes: '900000001', fails: '900000002', depositAndCode: '900000005', bureauDown: '900000009' };

const BIRTH_DATE = '1980-02-29';

const CONFIRMATION_TITLE = 'Thank you for your order';

export const section = (page: Page, name: SectionName): Locator => button(page, SECTIONS[name]);

export const group = (scope: Scope, name: string): Locator => scope.getByRole('group', { name, exact: true });

export const options = (page: Page, question: string): Locator => group(page, question).getByRole('radio');

export const termsBox = (page: Page): Locator => page.getByRole('checkbox', { name: /^I accept these terms/ });

/** The value in a row of a confirmation page's table. */
export const orderDetail = (page: Page, name: string): Locator =>
  page
    .getByRole('row', { name: new RegExp(`^${name} `) })
    .getByRole('cell')
    .last();

/** This section is open, and no other. */
export async function expectOpen(page: Page, name: SectionName): Promise<void> {
  await expect(section(page, name)).toHaveAttribute('aria-expanded', 'true');
  await settled(page);
  await expect(page.locator('.journey-section-title [aria-expanded=true]')).toHaveCount(1);
}

export async function expectComplete(page: Page, ...names: SectionName[]): Promise<void> {
  for (const name of names) await expect(section(page, name)).toHaveAccessibleDescription('Complete');
}

export async function fillBusiness(page: Page, contact = CONTACT): Promise<void> {
  await expectOpen(page, 'business');
  await textbox(page, 'First name').fill(contact.firstName);
  await textbox(page, 'Last name').fill(contact.lastName);
  await textbox(page, 'Email').fill(contact.email);
  await textbox(page, 'Phone number').fill(contact.phone);
  await textbox(page, 'Business name').fill(contact.business);
}

export async function finishBusiness(page: Page, contact = CONTACT): Promise<void> {
  await fillBusiness(page, contact);
  await button(page, 'Continue').click();
  await expectOpen(page, 'credit');
}

export async function chooseBusinessType(page: Page, label: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Business type' }).selectOption({ label });
}

async function fillBirthDate(scope: Scope, isoDate: string): Promise<void> {
  const [year = '', month = '', day = ''] = isoDate.split('-');
  await textbox(scope, 'Month').fill(month);
  await textbox(scope, 'Day').fill(day);
  await textbox(scope, 'Year').fill(year);
}

export async function fillOwner(owner: Scope, ssn = IDS.passes, birthDate = BIRTH_DATE): Promise<void> {
  await fillBirthDate(owner, birthDate);
  await textbox(owner, 'Social Security number').fill(ssn);
}

export async function fillCompany(page: Page, type: string, taxId = IDS.passes): Promise<void> {
  await chooseBusinessType(page, type);
  await textbox(page, 'Billing name').fill('Oneil Holdings');
  await textbox(page, 'Tax ID').fill(taxId);
}

export async function checkCredit(page: Page, next: SectionName = 'terms'): Promise<void> {
  await button(page, 'Verify my business').click();
  await expectOpen(page, next);
}

/** Passes the first two sections as a sole owner. */
export async function verifyOwner(page: Page, ssn = IDS.passes, next: SectionName = 'terms'): Promise<void> {
  await finishBusiness(page);
  await fillOwner(page, ssn);
  await checkCredit(page, next);
}

export async function readTextedCode(page: Page): Promise<string> {
  const text = await page.getByText(/\b\d{6}\b/).innerText();
  return /\b\d{6}\b/.exec(text)?.[0] ?? '';
}

export async function fillLetter(page: Page, ownerId = IDS.passes, birthDate = BIRTH_DATE): Promise<void> {
  await choose(radio(page, 'Yes, keep my number'));
  await textbox(page, 'Number to keep').fill('6175550160');
  await choose(checkbox(page, 'Local calls'));
  await choose(checkbox(page, 'Long-distance calls (interLATA)'));
  await fillBirthDate(page, birthDate);
  await textbox(page, "Owner's SSN or tax ID").fill(ownerId);
  await choose(page.getByRole('checkbox', { name: /^I authorize Tidewren to move this number/ }));
}

export async function acceptTerms(page: Page): Promise<void> {
  await termsBox(page).check();
  await button(page, 'Continue').click();
  await expectOpen(page, 'installation');
}

export async function pickSlot(page: Page): Promise<void> {
  await choose(options(page, 'Date').nth(1));
  await choose(options(page, 'Time slot').first());
}

export async function bookInstallation(page: Page): Promise<void> {
  await pickSlot(page);
  await press(button(page, 'Confirm appointment'));
  await expectComplete(page, 'installation');
}

export async function fillBankAccount(page: Page, account: string, routing = '110000000'): Promise<void> {
  await checkbox(page, 'Auto pay').check();
  await textbox(page, 'Routing number').fill(routing);
  await textbox(page, 'Account number').fill(account);
}

export async function fillCard(page: Page, number: string): Promise<void> {
  await checkbox(page, 'Auto pay').check();
  await clickOption(radio(page, 'Credit or debit card'));
  await textbox(page, 'Card number').fill(number);
  await textbox(page, 'Expiration date (MM/YY)').fill(`11${(new Date().getFullYear() + 4) % 100}`);
  await textbox(page, 'Security code (CVV)').fill('739');
}

export async function finishPayment(page: Page): Promise<void> {
  await expectOpen(page, 'payment');
  await press(button(page, 'Continue'));
  await expectComplete(page, 'payment');
}

/** From the open contracts to the last button, taking every default. */
export async function finishSections(page: Page): Promise<void> {
  await acceptTerms(page);
  await bookInstallation(page);
  await finishPayment(page);
}

/** The provider holds one order, and the page shows its number. Gives the order's row of the operator's export. */
export async function expectOneOrder(page: Page, shop: Shop, title = CONFIRMATION_TITLE): Promise<string> {
  await expect(heading(page)).toHaveText(title, { timeout: 30_000 });
  await expect(orderDetail(page, 'Order number')).toHaveText(/^TW-\w{5}-\w{5}$/);
  const number = await orderDetail(page, 'Order number').innerText();
  const [, ...orders] = (await shop.operate('export', 'orders')).split('\n');
  expect(orders).toEqual([expect.stringContaining(number)]);
  return orders.join();
}

export async function placeOrder(page: Page, shop: Shop, title = CONFIRMATION_TITLE): Promise<string> {
  await button(page, 'Complete your order').click();
  return expectOneOrder(page, shop, title);
}

/** The fields of the next form that the page posts to this address. */
export async function nextForm(page: Page, url: RegExp): Promise<Record<string, string>> {
  const request = await page.waitForRequest(url);
  return Object.fromEntries(new URLSearchParams(request.postData() ?? ''));
}
