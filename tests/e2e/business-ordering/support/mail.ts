import { expect, type Page } from '@playwright/test';
import { heading, open } from '../../support/page.ts';
import { passBotCheck } from './address.ts';
import { button, link, textbox } from './controls.ts';

export const MAILBOX = 'pat+carts@gannet.example';

/** Fills in the save page. */
export async function saveCart(page: Page): Promise<void> {
  await textbox(page, 'Email').fill(MAILBOX);
  await textbox(page, 'Confirm email').fill(MAILBOX);
  await button(page, 'Submit').click();
  await expect(heading(page)).toHaveText('Email sent');
}

/** Opens the demo outbox, and gives the link in the one message sent to `MAILBOX`. */
export async function readMailedLink(page: Page): Promise<string> {
  await open(page, '/outbox');
  const message = page.locator('.journey-card').filter({ hasText: `To ${MAILBOX}` });
  await expect(link(message, 'Open the link')).toBeVisible();
  const [url] = /http:\/\/\S+/.exec(await message.innerText()) ?? [];
  if (url === undefined) throw new Error(`The mail to ${MAILBOX} has no link in its text.`);
  return url;
}

export async function verifyAs(page: Page, email: string): Promise<void> {
  await textbox(page, 'Email').fill(email);
  await passBotCheck(page);
  await button(page, 'Verify').click();
}
