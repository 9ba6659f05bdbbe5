import assert from 'node:assert/strict';
import type { Browser } from '@playwright/test';
import { type Figure, inTurns } from '../support/figures.ts';
import { launchBrowser, PEERS, serveOurs, servePeers } from '../support/sites.ts';
import { HIDING } from '../support/work.ts';

const SIZES = [20, 200, 1000];
const TEXT = 'acme widgets limited';
const ROUNDS = 5;
const KEY_GAP_MS = 40;
/** Long enough for whatever a contender puts off until the typing pauses, which counts too. */
const PAUSE_MS = 500;
const BOXES = 'input[type=text], input:not([type])';

/** Runs in the page. React passes over a value that is set in the plain way. */
function answerAll(boxes: Element[]) {
  for (const box of boxes) {
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(box, 'answered');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** Opens a form, to type in a field that another's condition reads. */
async function typistAt(browser: Browser, url: string, fields: number, isAnswered: boolean) {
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
  if (isAnswered) await page.locator(BOXES).evaluateAll(answerAll);
  const box = await page.locator(BOXES).nth(1).elementHandle();
  await box.fill('');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value;
  let typed = '';

  /** The processor time that scripts take for each key. */
  async function round() {
    const before = await scriptMs();
    await page.keyboard.type(TEXT, { delay: KEY_GAP_MS });
    await page.waitForTimeout(PAUSE_MS);
    typed += TEXT;
    return ((await scriptMs()) - before) / TEXT.length;
  }

  async function checkAndClose() {
    assert.equal(await box.inputValue(), typed);
    await box.fill(HIDING);
    await drawing(fields - 1);
    assert.equal(await page.locator(BOXES).first().inputValue(), isAnswered ? 'answered' : '');
    await page.close();
  }

  // It warms the code up.
  await round();
  return { round, checkAndClose };
}

async function timesPerKey(browser: Browser, urls: Record<string, string>, fields: number, isAnswered = false) {
  const typists = new Map<string, Awaited<ReturnType<typeof typistAt>>>();
  for (const [name, url] of Object.entries(urls)) typists.set(name, await typistAt(browser, url, fields, isAnswered));
  const times = await inTurns(ROUNDS, Object.fromEntries([...typists].map(([name, { round }]) => [name, round])));
  for (const typist of typists.values()) await typist.checkAndClose();
  return times;
}

export async function keys() {
  const [browser, peers] = await Promise.all([launchBrowser(), servePeers()]);
  const figures: Figure[] = [];
  for (const fields of SIZES) {
    const site = await serveOurs(fields);
    const urls = Object.fromEntries(Object.keys(PEERS).map((peer) => [peer, peers.urlOf(peer, fields)]));
    const ms = await timesPerKey(browser, { ours: site.url, ...urls }, fields);
    const isLargest = fields === SIZES.at(-1);
    for (const [peer, beside] of Object.entries(PEERS)) {
      const target = peer === 'react' ? 1.5 : peer === 'surveyjs' && isLargest ? 1 / 20 : undefined;
      figures.push({ work: `A key, ${fields} fields`, unit: 'ms', ours: ms.ours, beside, theirs: ms[peer], target });
    }
    if (isLargest) {
      const { ours, react } = await timesPerKey(browser, { ours: site.url, react: urls.react }, fields, true);
      const work = `A key, ${fields} answered fields`;
      figures.push({ work, unit: 'ms', ours, beside: PEERS.react, theirs: react, target: 1.5 });
    }
    await site.close();
  }
  peers.close();
  await browser.close();
  return figures;
}
