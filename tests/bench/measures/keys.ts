import assert from 'node:assert/strict';
import type { Browser } from '@playwright/test';
import { type Figure, median } from '../support/figures.ts';
import { launchBrowser, PEERS, serveOurs, servePeers } from '../support/sites.ts';
import { HIDING } from '../support/work.ts';

const SIZES = [20, 200, 1000];
const TEXT = 'acme widgets limited';
const ROUNDS = 3;
const KEY_GAP_MS = 40;
/** Long enough for whatever a contender puts off until the typing pauses, which counts too. */
const PAUSE_MS = 500;
const BOXES = 'input[type=text], input:not([type])';

/** The processor time that scripts take for each key, typed in a field that another's condition reads. */
async function scriptTimePerKey(browser: Browser, url: string, fields: number) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const drawing = (count: number) =>
    page.waitForFunction(
      ([boxes, wanted]) =>
        [...document.querySelectorAll(boxes)].filter((box) => box.checkVisibility()).length === wanted,
      [BOXES, count],
      { polling: 200 },
    );
  await page.goto(url, { waitUntil: 'networkidle' });
  await drawing(fields);
  const box = await page.locator(BOXES).nth(1).elementHandle();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value;

  const samples = [];
  await box.focus();
  // The first round warms the code up.
  for (let round = 0; round <= ROUNDS; round += 1) {
    const before = await scriptMs();
    await page.keyboard.type(TEXT, { delay: KEY_GAP_MS });
    await page.waitForTimeout(PAUSE_MS);
    if (round > 0) samples.push(((await scriptMs()) - before) / TEXT.length);
  }
  assert.equal(await box.inputValue(), TEXT.repeat(ROUNDS + 1));
  await box.fill(HIDING);
  await drawing(fields - 1);
  await page.close();
  return median(samples);
}

export async function keys() {
  const [browser, peers] = await Promise.all([launchBrowser(), servePeers()]);
  const figures: Figure[] = [];
  for (const fields of SIZES) {
    const site = await serveOurs(fields);
    const ours = await scriptTimePerKey(browser, site.url, fields);
    await site.close();
    for (const [peer, beside] of Object.entries(PEERS)) {
      const theirs = await scriptTimePerKey(browser, peers.urlOf(peer, fields), fields);
      const target = peer === 'react' ? 1.5 : peer === 'surveyjs' && fields === 1000 ? 1 / 20 : undefined;
      figures.push({ work: `A key, ${fields} fields`, unit: 'ms', ours, beside, theirs, target });
    }
  }
  peers.close();
  await browser.close();
  return figures;
}
