import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { run } from '../../cli/run.ts';
import { serveJourney, type ServedJourney } from './support/sites.ts';
import { expect, test as base } from './support/test.ts';

const SOURCE = readFileSync(new URL('fixtures/booking/journey.json', import.meta.url), 'utf8');
const SUBMISSIONS = '**/api/_journey/submissions';

class Deployment {
  folder = mkdtempSync(join(tmpdir(), 'journey-storing-'));
  dataDir = join(this.folder, '.data');
  env = { ENCRYPTION_KEY: randomBytes(32).toString('base64'), LOG_LEVEL: 'error' };
  daysOn = 0;
  site?: ServedJourney;

  async release(source: string) {
    const port = this.site ? Number(new URL(this.site.url).port) : 0;
    await this.site?.close();
    writeFileSync(join(this.folder, 'journey.json'), source);
    const now = () => new Date(Date.now() + this.daysOn * 86_400_000);
    this.site = await serveJourney(this.folder, undefined, { port, dataDir: this.dataDir, env: this.env, now });
  }

  async exported() {
    let text = '';
    const write = (more: string) => void (text += more);
    const terminal = {
      cwd: this.folder,
      command: 'journey',
      env: this.env,
      out: write,
      err: () => undefined,
      stopSignal: () => new AbortController().signal,
    };
    expect(await run(['export', '.', '--data', this.dataDir, '--format', 'jsonl'], terminal)).toBe(0);
    return text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }
}

const test = base.extend<{ deployment: Deployment }>({
  deployment: async ({ page }, use) => {
    const deployment = new Deployment();
    await deployment.release(SOURCE);
    await page.goto(deployment.site!.url);
    await page.getByLabel('Name').fill('Ada');
    await page.getByLabel('Guests').fill('2');
    await press(page, 'Continue');
    await page.getByLabel('Note').fill('Ground floor');
    await page.getByLabel('Account').fill('GB29NWBK');
    await use(deployment);
    await deployment.site!.close();
    rmSync(deployment.folder, { recursive: true });
  },
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test('a refusal shows on its field, and a lost reply stores nothing twice', async ({
  page,
  deployment,
  allowError,
}) => {
  allowError(/422|503/);
  const tampered = (text: string | null) => text!.replace('"guests":2', '"guests":9');
  await page.route(SUBMISSIONS, (route) => route.continue({ postData: tampered(route.request().postData()) }), {
    times: 1,
  });
  await press(page, 'Book');
  await expect(heading(page)).toHaveText('About you');
  await expect(page.getByLabel('Guests')).toHaveAccessibleDescription(/4/);
  expect(await deployment.exported()).toEqual([]);

  await press(page, 'Continue');
  await page.route(SUBMISSIONS, (route) => route.fetch().then(() => route.fulfill({ status: 503 })), { times: 1 });
  await press(page, 'Book');
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect(page.getByLabel('Note')).toHaveValue('Ground floor');
  await expect(page.getByLabel('Account')).toHaveValue('GB29NWBK');
  await press(page, 'Try again');
  await expect(heading(page)).toHaveText('Booked');

  const stored = await deployment.exported();
  expect(stored.map(({ answers }) => answers)).toEqual([{ name: 'Ada', guests: 2, note: 'Ground floor' }]);
  await expect(page.getByRole('main')).toContainText(`Reference: ${stored[0].reference}`);
});

test('a mailed link carries on in another browser, without the sensitive answer, until it expires', async ({
  page,
  browser,
  deployment,
}) => {
  await press(page, 'Finish later');
  await page.getByLabel('Email address').fill('ada@example.com');
  await press(page, 'Send link');
  await expect(page.getByText('Your link is on its way.').first()).toBeVisible();
  const mailFolder = join(deployment.dataDir, 'mail');
  const [link] = /http\S+/.exec(readFileSync(join(mailFolder, readdirSync(mailFolder)[0]), 'utf8'))!;

  const other = await browser.newPage();
  await other.goto(link);
  await expect(heading(other)).toHaveText('Pay');
  await expect(other).toHaveURL(/\/pay$/);
  await expect(other.getByLabel('Note')).toHaveValue('Ground floor');
  await expect(other.getByLabel('Account')).toHaveValue('');
  await other.getByLabel('Account').fill('GB30');
  await press(other, 'Book');
  await expect(heading(other)).toHaveText('Booked');
  expect(await deployment.exported()).toMatchObject([{ answers: { name: 'Ada', guests: 2 } }]);

  deployment.daysOn = 32;
  const late = await browser.newPage();
  await late.goto(link);
  await expect(heading(late)).toHaveText('About you');
  await expect(late.getByText(/link .*expired/).first()).toBeVisible();
  await Promise.all([other.close(), late.close()]);
});

test('a tab left open over a release is asked the new question, and stores in the new shape', async ({
  page,
  deployment,
  allowError,
}) => {
  allowError(/422/);
  const second = JSON.parse(SOURCE);
  Object.assign(second, { version: 2, migrations: [{ version: 2, rename: { name: 'guest.name' } }] });
  second.screens.about.blocks[0].name = 'guest.name';
  second.screens.about.blocks.push({ type: 'text', name: 'guest.town', label: 'Town' });
  await deployment.release(JSON.stringify(second));

  await press(page, 'Book');
  await page.getByLabel('Town').fill('Leeds');
  await expect(page.getByLabel('Name')).toHaveValue('Ada');
  await press(page, 'Continue');
  await page.getByLabel('Account').fill('GB29NWBK');
  await press(page, 'Book');
  await expect(heading(page)).toHaveText('Booked');
  expect((await deployment.exported()).map(({ answers }) => answers)).toEqual([
    { guest: { name: 'Ada', town: 'Leeds' }, guests: 2, note: 'Ground floor' },
  ]);
});
