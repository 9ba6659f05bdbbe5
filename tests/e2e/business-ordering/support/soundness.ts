import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/axe.ts';
import { button, dialog, settled } from './controls.ts';

export const PHONE = { width: 375, height: 800 };

/** Runs axe on what is showing, then checks that it fits the window, and a phone's. */
export async function expectSound(page: Page, name: string): Promise<void> {
  await settled(page);
  // Axe would measure the contrast of something that is still fading in.
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
  await expectAccessible(page);
  await expectFit(page, name);
  const size = page.viewportSize();
  if (size === null || size.width === PHONE.width) return;
  await page.setViewportSize(PHONE);
  await expectFit(page, name);
  await page.setViewportSize(size);
}

/** Checks a dialog that is opening, and closes it with its corner button. */
export async function expectSoundDialog(page: Page, title: string, name: string): Promise<void> {
  const shown = dialog(page, title);
  await expect(shown).toBeVisible();
  await expectSound(page, name);
  await button(shown, 'Close').click();
  await expect(shown).toBeHidden();
}

async function expectFit(page: Page, name: string): Promise<void> {
  await expect(() => expectNoSidewaysScroll(page)).toPass({ timeout: 10_000 });
  const overflows = await page
    .getByRole('dialog')
    .evaluateAll((dialogs) => dialogs.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
  expect(overflows.filter((pixels) => pixels > 0)).toEqual([]);
  if (!process.env.SCREENSHOTS) return;
  const path = join(process.env.SCREENSHOTS, `${name}-${page.viewportSize()?.width}.png`);
  await page.screenshot({ path, fullPage: overflows.length === 0 });
}
