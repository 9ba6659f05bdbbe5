import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import backend from '../../../journeys/business-ordering/backend/index.ts';
import { serveJourney } from '../../e2e/support/sites.ts';
import { inTurns, median } from '../support/figures.ts';
import { SHOP } from '../support/scratch.ts';
import { launchBrowser } from '../support/sites.ts';

const ROUNDS = 7;
const TITLE = JSON.parse(readFileSync(join(SHOP, 'screens/address.json'), 'utf8')).title;

/** Lighthouse's figures for a phone on slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PHONE = { viewport: { width: 412, height: 823 } };

/** Runs in the page, before anything else. */
const WATCH = `
  window.seen = { shift: 0 };
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (seen.shift += value))).observe({ type: 'layout-shift' });
  requestAnimationFrame(function look() {
    const isThere = document.querySelector('h1')?.textContent === ${JSON.stringify(TITLE)} && document.querySelector('input')?.checkVisibility();
    if (isThere) setTimeout(() => (seen.ms = performance.now()));
    else requestAnimationFrame(look);
  });
  requestAnimationFrame(function look() {
    const isLive = document.querySelector('main button:enabled') && !document.querySelector('.journey-waiting');
    if (isLive) setTimeout(() => (seen.liveMs = performance.now()));
    else requestAnimationFrame(look);
  });`;

const SCRIPTS = `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'))
  .map(({ encodedBodySize, decodedBodySize }) => ({ sent: encodedBodySize, whole: decodedBodySize }))`;

/** The shop's first screen as it ends up, with the same styles and images, and no script. */
async function staticCopy(browser: Browser, url: string) {
  const page = await browser.newPage(PHONE);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.evaluate("document.querySelectorAll('script, link[as=fetch]').forEach((each) => each.remove())");
  return page.content().finally(() => page.close());
}

async function load(browser: Browser, url: string) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction('seen.ms && seen.liveMs');
  await page.waitForTimeout(1000);
  return page.evaluate(`({ ...seen, scripts: ${SCRIPTS} })`).finally(() => page.close());
}

export async function firstScreen() {
  const [browser, site] = await Promise.all([launchBrowser(), serveJourney(SHOP, backend)]);
  writeFileSync(join(site.siteDir, 'static.html'), await staticCopy(browser, site.url));
  const loads = { ours: [], theirs: [] };
  const loading = (name: string, path: string) => async () => {
    const seen = await load(browser, site.url + path);
    loads[name].push(seen);
    return seen.ms;
  };
  const ms = await inTurns(ROUNDS, { ours: loading('ours', '/'), theirs: loading('theirs', '/static.html') });
  assert.ok(ms.theirs > NETWORK.latency, 'The network was not slowed.');
  await Promise.all([browser.close(), site.close()]);
  const kilobytes = (size: 'sent' | 'whole') => loads.ours[0].scripts.reduce((sum, each) => sum + each[size], 0) / 1000;
  return [
    { work: "The shop's first screen", unit: 'ms', ...ms, beside: 'static HTML', target: 1.25 },
    {
      work: 'Its controls at work',
      unit: 'ms',
      ours: median(loads.ours.map(({ liveMs }) => liveMs)),
      beside: 'ours, first seen',
      theirs: ms.ours,
    },
    {
      work: 'Its script, as sent',
      unit: 'kB',
      ours: kilobytes('sent'),
      beside: 'ours, uncompressed',
      theirs: kilobytes('whole'),
    },
    {
      work: 'Its layout shift, at worst',
      unit: '',
      ours: Math.max(...loads.ours.map(({ shift }) => shift)),
      beside: 'the limit of "good"',
      theirs: 0.1,
      target: 0,
    },
  ];
}
