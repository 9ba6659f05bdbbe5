import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { run } from '../../cli/run.ts';
import type { Backend } from '../../server/index.ts';
import { expectAccessible, expectNoSidewaysScroll } from './support/axe.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { JOURNEYS, serveJourney } from './support/sites.ts';
import { expect, test } from './support/test.ts';

const backend: Backend = (api) => Promise.resolve(void api.post('/leads', () => ({ reference: 'R-1' })));

async function describeBusiness(page: Page, staff: string, nextTitle: string): Promise<void> {
  await page.getByLabel('Business name').fill('Quillon');
  await page.getByLabel('How many people work there?').fill(staff);
  await continueTo(page, nextTitle);
}

test('visits reach the report, without anything that was typed', async ({ context }, testInfo) => {
  const dataDir = testInfo.outputPath('data');
  const options = { dataDir, bases: ['/ask'] as const, isDeployed: true, env: { LOG_LEVEL: 'warn' } };
  const site = await serveJourney(JOURNEYS.callback, backend, options);
  // Playwright is not told of a request that a page sends as it closes.
  await context.addInitScript(() => {
    const send = fetch;
    window.fetch = (address, request) => {
      if (address instanceof URL && address.pathname === '/ask/api/_journey/funnel') {
        localStorage.setItem(crypto.randomUUID(), request?.body as string);
      }
      return send(address, request);
    };
  });

  const finisher = await context.newPage();
  await open(finisher, `${site.url}/ask/`);
  await button(finisher, 'Continue').click();
  await expect(errorSummary(finisher)).toBeVisible();
  await describeBusiness(finisher, '7', 'How can we reach Quillon?');
  await finisher.reload();
  await finisher.getByRole('radio', { name: 'Email' }).check();
  await finisher.getByLabel('Email address').fill('quillon@example.com');
  await button(finisher, 'Send request').click();
  await expect(heading(finisher)).toHaveText('Request sent');

  // The last batch of this visit goes as its page is left.
  const page = await context.newPage();
  await open(page, `${site.url}/ask/`);
  await describeBusiness(page, '987654', 'Your sites');
  await page.goto('about:blank');

  const ignore = (): void => undefined;
  const terminal = { cwd: dataDir, command: 'journey', env: {}, out: ignore, err: ignore };
  await expect(async () => {
    await run(['report', JOURNEYS.callback, '--data', '.'], { ...terminal, stopSignal: () => AbortSignal.abort() });
    await page.goto(pathToFileURL(join(dataDir, 'callback-report.html')).href);
    const rows = await page.getByRole('region', { name: 'Drop-off by screen' }).locator('tbody tr').allInnerTexts();
    // Views, reached, completed, finished, dropped off.
    expect(rows.map((row) => row.replace(/\s+/g, ' '))).toEqual([
      'About your business about 2 2 100% 2 100% 0 0',
      'Your sites sites 1 1 50% 0 0 1 100%',
      'How can we reach …? contact 1 1 50% 1 100% 0 0',
      'Request sent done 1 1 50% 0 1 100% 0',
    ]);
  }).toPass({ timeout: 20_000 });
  await expect(page.getByRole('region', { name: 'Errors by field' }).locator('tbody th')).toHaveText([
    /^Business name/,
    /^How many people/,
  ]);
  await expect(page.getByRole('region', { name: 'Flow diagram' })).toContainText('1 visit, 1 dropped off');
  const sent = await finisher.evaluate(() => Object.values(localStorage).join());
  expect(sent).toContain('"field":"business"');
  expect(sent).not.toMatch(/quillon|987654/i);

  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await finisher.close();
  await site.close();
});
