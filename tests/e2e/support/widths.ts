import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './axe.ts';

/** Checks the page at a phone's width and a desktop's. With `SCREENSHOTS` set to a folder, it saves both there. */
export async function expectSoundAtBothWidths(page: Page, name: string): Promise<void> {
  const { SCREENSHOTS } = process.env;
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}-${width}.png`), fullPage: true });
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
}
