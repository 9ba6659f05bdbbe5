import { expect, type Page } from '@playwright/test';
import { open } from '../../support/page.ts';
import { button, checkbox, combobox, settled, textbox } from './controls.ts';

export interface Address {
  zip: string;
  street: string;
}

export const ADDRESS_TITLE = 'What business internet is available at your location?';

/** From the provider's `sample-addresses.jsonc`. */
export const ADDRESSES = {
  fiber: { zip: '02110', street: '12 Quillfeather Lane' },
  suites: { zip: '02110', street: '200 Lanternfish Wharf' },
  hsi: { zip: '02110', street: '7 Copperkettle Row' },
  dedicated: { zip: '10001', street: '480 Gannet Spire Place' },
  severalServices: { zip: '22201', street: '2140 Heronglass Parkway' },
  fiveG: { zip: '02110', street: '61 Saltmarsh Bell Street' },
  lte: { zip: '07030', street: '4 Tugboat Lantern Court' },
  noFiberPlans: { zip: '19103', street: '10 Pewterleaf Walk' },
  existingService: { zip: '07030', street: '18 Ferrywhistle Street' },
  quotes: { zip: '07030', street: '305 Brickmoth Avenue' },
  pendingOrder: { zip: '07030', street: '22 Ferrywhistle Street' },
  ambiguous: { zip: '10001', street: '25 Buttonloom Street' },
  outOfFranchise: { zip: '60601', street: '40 E Windlass Prairie Street' },
  offlineOnly: { zip: '19103', street: '33 N Almanac Wren Street' },
} satisfies Record<string, Address>;

export async function enterZip(page: Page, zip: string): Promise<void> {
  await combobox(page, 'ZIP code').fill(zip);
  await combobox(page, 'Street address').focus();
  await expect(page.getByText('City and state:')).toBeVisible();
}

/** A street that is typed in full selects itself, and its units are then looked up. */
export async function enterAddress(page: Page, { zip, street }: Address): Promise<void> {
  await enterZip(page, zip);
  await Promise.all([page.waitForResponse(/Address\/Units/), combobox(page, 'Street address').fill(street)]);
  await settled(page);
}

export async function passBotCheck(page: Page): Promise<void> {
  await checkbox(page, 'I am not a robot').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible({ timeout: 45_000 });
}

/** Fills in the rest of the form, and sends it. */
export async function checkAvailability(page: Page): Promise<void> {
  await textbox(page, 'Phone number').fill('6175550123');
  await textbox(page, 'Email').fill('owner@example.com');
  await passBotCheck(page);
  await button(page, 'Check availability').click();
}

export async function qualify(page: Page, address: Address, entry = '/'): Promise<void> {
  await open(page, entry);
  await enterAddress(page, address);
  await checkAvailability(page);
}
