import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import type { Page } from '@playwright/test';
import Fastify from 'fastify';
import { expectAccessible } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const ROOT = join(import.meta.dirname, '../..');
const SHOP = join(ROOT, 'journeys/business-ordering');

interface Channel {
  emit: (event: string, data: object) => void;
  on: (event: string, listener: (data: { storyId: string }) => void) => void;
}

const server = Fastify({ forceCloseConnections: true });
let folder: string;
let url: string;
let ids: string[];
let strayRequests: string[];

// One worker, and so one build.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(120_000);
  folder = await mkdtemp(join(tmpdir(), 'journey-e2e-'));
  const args = [join(ROOT, 'bin/journey.js'), 'preview', SHOP, '--blocks', '--out', 'preview'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd: folder });
  expect({ stdout, stderr }).toEqual({ stdout: 'Built the preview in preview\n', stderr: '' });
  ids = Object.keys(JSON.parse(await readFile(join(folder, 'preview/index.json'), 'utf8')).entries);
  await server.register(fastifyStatic, { root: join(folder, 'preview'), prefix: '/under/a/path/' });
  server.get('/favicon.ico', (_, reply) => reply.code(204).send());
  url = `${await server.listen({ host: '127.0.0.1', port: 0 })}/under/a/path/`;
});

test.afterAll(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

test.beforeEach(({ context }) => {
  strayRequests = [];
  context.on('request', (request) => {
    if (!request.url().startsWith(url)) strayRequests.push(request.url());
  });
});

test.afterEach(() => expect(strayRequests).toEqual([]));

/** Without the panel's own check, as only one axe can run at a time. */
async function open(page: Page, id: string): Promise<void> {
  await page.goto(`${url}iframe.html?id=${id}&globals=a11y.manual:!true`);
  await expect(page.locator('.journey-title')).toBeVisible();
}

/** As the sidebar does, with no page load. */
function switchTo(page: Page, id: string): Promise<void> {
  return page.evaluate(async (storyId) => {
    const channel: Channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
    await new Promise<void>((done) => {
      channel.on('storyFinished', (finished) => finished.storyId === storyId && done());
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  }, id);
}

test('every screen and every type of block has a story', async () => {
  const screens = (await readdir(join(SHOP, 'screens'))).map((file) => file.replace('.json', '').toLowerCase());
  const blocks = await readdir(join(ROOT, 'stories/blocks'));
  const wanted = [...screens.map((id) => `screens-${id}--empty`), ...blocks.map((id) => `blocks-${id}--example`)];
  expect(ids).toEqual(expect.arrayContaining(wanted));
});

test('every story opens, is accessible, and shows errors only if its name says so', async ({ page }) => {
  test.setTimeout(240_000);
  await open(page, ids.at(-1)!);
  for (const id of ids) {
    await test.step(id, async () => {
      await switchTo(page, id);
      await expect(page.locator('.journey-title')).toBeVisible();
      await expect(page.getByRole('heading', { name: 'There is a problem' })).toHaveCount(
        Number(id.endsWith('errors')),
      );
      await expectAccessible(page);
    });
  }
});

test('late screens hold what their scenarios entered and were told', async ({ page }) => {
  await open(page, 'screens-checkout--empty');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Checkout');
  await expect(page.getByLabel('Business name')).toHaveValue('');
  await expect(page.getByText('$84.00/mo')).toBeVisible();

  await switchTo(page, 'screens-checkout--section-business-filled');
  await expect(page.getByLabel('Business name')).toHaveValue("O'Neil & Daughters");
  await expect(page.getByLabel('Email')).toHaveValue('jose+shop@oneil.example');

  await switchTo(page, 'screens-checkout--errors');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/We cannot send mail to this address/);

  await switchTo(page, 'screens-confirmation--empty');
  await expect(page.getByText('Your order number is TW-1')).toBeVisible();
});

test("a visitor goes on from a story, on the scenario's replies, and can restart it", async ({ page }) => {
  await open(page, 'screens-checkout--section-business-filled');
  await page.getByLabel('Business name').fill('Harbor Books');
  await page.keyboard.press('Enter');
  await page.getByLabel('can order for Harbor Books').check();
  await page.locator('[data-step=terms] .journey-section-body').getByRole('button').click();
  await page.getByRole('button', { name: 'Complete your order' }).click();
  await expect(page.getByText('Your order number is TW-1')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();

  await page.getByRole('button', { name: 'Restart story' }).click();
  await expect(page.getByLabel('Business name')).toHaveValue("O'Neil & Daughters");
});

test('time runs again, so a search waits for its pause and its slow reply', async ({ page }) => {
  await open(page, 'blocks-lookup--example');
  await page.getByRole('combobox').fill('a');
  await expect(page.getByRole('option', { name: 'Market Square' })).toBeVisible();
});

test('a call with no reply, and a link, say so instead of using the network', async ({ page }) => {
  const note = page.getByRole('complementary', { name: 'Preview' }).getByRole('status');
  await open(page, 'screens-customize--filled');
  await page.getByLabel('No annual contract').click();
  await expect(note).toContainText('"selectTerm", which has no reply');

  await switchTo(page, 'blocks-link--example');
  await page.getByRole('link', { name: 'Find a depot' }).click();
  await expect(note).toHaveText('This link leads to /depots');
});

test('Storybook has the accessibility panel and a phone viewport', async ({ page }) => {
  await page.goto(`${url}?path=/story/screens-address--empty`);
  await expect(page.getByText('No accessibility violations found.')).toBeVisible({ timeout: 30_000 });
  await page.getByRole('button', { name: 'Viewport size' }).click();
  await page.getByRole('option', { name: /^Phone/ }).click();
  const story = page.frameLocator('#storybook-preview-iframe').locator('html');
  await expect.poll(() => story.evaluate(() => innerWidth)).toBe(390);
});
