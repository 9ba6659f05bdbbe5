import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { heading, open } from '../../support/page.ts';
import { passBotCheck } from './address.ts';
import { button, link, textbox } from './controls.ts';

/** Tests share the outbox, and the provider limits the mail that one address gets. */
export const newMailbox = (): string => `pat+${randomUUID().slice(0, 8)}@shop.example`;

/** Fills in the save page. */
export async function saveCartTo(page: Page, email: string): Promise<void> {
  await textbox(page, 'Email').fill(email);
  await textbox(page, 'Confirm email').fill(email);
  await button(page, 'Submit').click();
  await expect(heading(page)).toHaveText('Email sent');
}

/** Opens the demo outbox, and gives the link in the one message that this address was sent. */
export async function readMailedLink(page: Page, email: string): Promise<string> {
  await open(page, '/outbox');
  const message = page.locator('.journey-card').filter({ hasText: `To ${email}` });
  await expect(link(message, 'Open the link')).toBeVisible();
  const [url] = /http:\/\/\S+/.exec(await message.innerText()) ?? [];
  if (url === undefined) throw new Error(`The mail to ${email} has no link in its text.`);
  return url;
}

export async function verifyAs(page: Page, email: string): Promise<void> {
  await textbox(page, 'Email').fill(email);
  await passBotCheck(page);
  await button(page, 'Verify').click();
}
