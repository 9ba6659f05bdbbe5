import { expect, type Locator, type Page } from '@playwright/test';

export const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export const errorSummary = (page: Page): Locator => page.locator('.journey-problems');

export const errorBar = (page: Page): Locator => page.locator('.journey-bar');

/** Opens an address, and waits for its screen. */
export async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await heading(page).waitFor();
  await page.locator('.journey-waiting').waitFor({ state: 'detached' });
}

/** Presses Continue, and waits for the screen with this title. */
export async function continueTo(page: Page, title: string): Promise<void> {
  await button(page, 'Continue').click();
  await expect(heading(page)).toHaveText(title);
}
