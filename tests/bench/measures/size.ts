import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { FEW_FIELDS, launchBrowser, PEERS, serveOurs, servePeers } from '../support/sites.ts';

const ALL_PEERS = { ...PEERS, 'rjsf-precompiled': 'RJSF, precompiled' };
const TARGETS = { surveyjs: 0.4, 'json-forms': 1 };

/** Every script that a working page has fetched by the time that it is quiet. */
async function scriptKilobytes(browser: Browser, url: string) {
  const page = await browser.newPage();
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (reply) => new URL(reply.url()).pathname.endsWith('.js') && bodies.push(reply.body()));
  await page.goto(url, { waitUntil: 'networkidle' });
  assert.equal(await page.getByRole('textbox').count(), FEW_FIELDS);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  await page.close();
  return bytes / 1000;
}

export async function size() {
  const [browser, peers, site] = await Promise.all([launchBrowser(), servePeers(ALL_PEERS), serveOurs(FEW_FIELDS)]);
  const ours = await scriptKilobytes(browser, site.url);
  const figures = [];
  for (const [peer, beside] of Object.entries(ALL_PEERS)) {
    const theirs = await scriptKilobytes(browser, peers.urlOf(peer, FEW_FIELDS));
    figures.push({ work: 'Gzipped script, 3 fields', unit: 'kB', ours, beside, theirs, target: TARGETS[peer] });
  }
  peers.close();
  await Promise.all([browser.close(), site.close()]);
  return figures;
}
