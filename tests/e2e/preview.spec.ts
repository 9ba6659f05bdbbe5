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
  test.setTimeout(240_000);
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

test('every screen, dialog and type of block has a story', async () => {
  const storiesIn = async (parent: string, group: string, story: string): Promise<string[]> =>
    (await readdir(join(parent, group))).map((name) => `${group}-${name.replace('.json', '').toLowerCase()}--${story}`);
  const wanted = [
    ...(await storiesIn(SHOP, 'screens', 'empty')),
    ...(await storiesIn(SHOP, 'dialogs', 'empty')),
    ...(await storiesIn(join(ROOT, 'stories'), 'blocks', 'example')),
  ];
  expect(ids).toEqual(expect.arrayContaining(wanted));
});

test('every story opens, is accessible, and shows errors only if its name says so', async ({ page }) => {
  test.setTimeout(600_000);
  await open(page, ids.at(-1)!);
  for (const id of ids) {
    await test.step(id, async () => {
      await switchTo(page, id);
      await expect(page.locator('.journey-title')).toBeVisible();
      // The screen under a dialog may have errors of its own.
      const front = page.locator(id.startsWith('dialogs-') ? 'dialog[data-topmost]' : 'main');
      await expect(front).toBeVisible();
      await expect(front.locator('.journey-problems')).toHaveCount(Number(/(errors|broken)$/.test(id)));
      await expectAccessible(page);
    });
  }
});

test('a story holds what its scenario entered and was told', async ({ page }) => {
  await open(page, 'features-shell--around');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who is it for?');
  await expect(page.getByText('Size: large')).toBeVisible();

  await switchTo(page, 'features-step-rules--broken');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/Give an email address or a phone number/);

  await switchTo(page, 'features-token-renewal--renewed');
  await expect(page.getByText('It is at the north depot.')).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Requests' }).getByRole('listitem').last()).toHaveText(
    'GET api/parcels/latest (Bearer fresh)',
  );
});

test("a visitor goes on from a story, on the scenario's replies, and can restart it", async ({ page }) => {
  await open(page, 'features-step-rules--met');
  await page.getByLabel('Phone').fill('202 555 0199');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Thank you' })).toBeFocused();

  await page.getByRole('button', { name: 'Restart story' }).click();
  await expect(page.getByLabel('Phone')).toHaveValue(/0143$/);
});

test("a dialog's story can be submitted", async ({ page }) => {
  await open(page, 'features-dialog--asking');
  await page.getByRole('dialog').getByLabel('Voucher code').fill('AUTUMN');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Voucher AUTUMN is applied.')).toBeVisible();
});

test('time runs again, so a search waits for its pause and its slow reply', async ({ page }) => {
  await open(page, 'blocks-lookup--example');
  await page.getByRole('combobox').fill('a');
  await expect(page.getByRole('option', { name: 'Market Square' })).toBeVisible();
});

test('a call with no reply, and a link, say so instead of using the network', async ({ page }) => {
  const note = page.getByRole('complementary', { name: 'Preview' }).getByRole('status');
  await open(page, 'features-step-rules--broken');
  await page.getByLabel('Email').fill('ann@parcels.example');
  await page.keyboard.press('Enter');
  await expect(note).toContainText('"save", which has no reply');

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
