import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from './support/command.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { expect } from './support/test.ts';
import { expectSoundAtBothWidths } from './support/widths.ts';

const DAMAGE = join(import.meta.dirname, 'fixtures/damage');
const JPEG = Buffer.from('ffd8ffe000104a464946', 'hex');

const upload = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
const photo = (name: string, size: number) => upload(name, Buffer.concat([JPEG, randomBytes(size)]));

test('money, ratings, grids and uploads go from the keyboard to an export', async ({ page, serve, allowError }) => {
  test.slow();
  allowError(/uploads/);
  const { url, exported } = await serve(DAMAGE);
  const box = photo('<b>caja ñ.jpg', 1_500_000);
  const item = (name: string) => page.locator('.journey-files li', { hasText: name });
  const photos = page.getByLabel('Photos', { exact: true });
  const network = await page.context().newCDPSession(page);
  const connect = (uploadThroughput: number, offline = false) =>
    network.send('Network.emulateNetworkConditions', { offline, latency: 0, downloadThroughput: -1, uploadThroughput });
  await network.send('Network.enable');
  await open(page, url);

  await test.step('the scales work by keyboard', async () => {
    await page.getByLabel('Value of the contents').pressSequentially('$1,200.5');
    const keys = 'Tab Space ArrowRight ArrowRight ArrowRight Tab Space Tab Enter Tab';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName('4 stars');
    const speed = page.getByRole('group', { name: 'Speed of delivery' }).getByRole('radio').first();
    await expect.soft(speed).toBeFocused();
    await speed.press('ArrowRight');
    await button(page, 'Continue').click();
    await expect(errorSummary(page).getByRole('link')).toHaveText([/^Our service: Select an option for “Care taken/]);
    await expectSoundAtBothWidths(page, 'scales');
    await errorSummary(page).getByRole('link').click();
    await page.keyboard.press('Space');
    await page.getByRole('group', { name: 'Weekends' }).getByRole('checkbox', { name: 'Afternoon' }).press('Space');
    await continueTo(page, 'Show us the damage');
  });

  await test.step('an upload shows its progress, holds the screen, and is asked for again after a reload', async () => {
    await connect(100_000);
    const chooser = page.waitForEvent('filechooser');
    await photos.press('Enter');
    await (await chooser).setFiles(box);
    await expect(item(box.name)).toContainText(/Uploading: [1-9]\d?%/);
    await button(page, 'Continue').click();
    await expect(errorSummary(page)).toContainText('is still uploading');
    page.once('dialog', (dialog) => void dialog.accept());
    await page.reload();
    await expect(item(box.name)).toContainText('Choose it again');
  });

  await test.step('a failed upload is tried again', async () => {
    await connect(-1, true);
    await photos.setInputFiles(box);
    await expect(item(box.name)).toContainText('Check your connection');
    await connect(-1);
    await button(page, `Try again ${box.name}`).press('Enter');
    await expect(item(box.name)).toContainText('Uploaded');
    await expect(photos).toBeFocused();
    await expect(page.getByRole('status').filter({ hasText: 'has been uploaded' })).toBeAttached();
  });

  await test.step('the page and the server each hold to the limits', async () => {
    const refused = [
      [photo('huge.jpg', 2 * 2 ** 20), 'is larger than 2 MB'],
      [photo('notes.txt', 10), 'must be a file of type JPG, JPEG or PNG'],
      [upload('words.png', Buffer.from('Not a picture')), 'does not hold an allowed type'],
    ] as const;
    await photos.setInputFiles(refused.map(([file]) => file));
    for (const [{ name }, why] of refused) await expect(item(name)).toContainText(why);
    await expectSoundAtBothWidths(page, 'uploads');
    for (const [{ name }] of refused) await button(page, `Remove ${name}`).press('Enter');
  });

  await page.reload();
  await continueTo(page, 'Check your answers');
  await expect(page.getByRole('main')).toContainText('$1,200.50');
  await button(page, 'Continue').click();
  await expect(heading(page)).toHaveText('Thank you');

  const { submissions, filesDir } = await exported();
  const photosSent = [{ name: box.name, size: box.buffer.length, type: 'image/jpeg' }];
  const answers = { worth: 1200.5, delivery: 4, service: { speed: 2, care: 1 }, home: { weekends: ['pm'] } };
  expect(submissions).toMatchObject([{ answers: { ...answers, photos: photosSent } }]);
  expect(submissions[0]?.answers).not.toHaveProperty('recommend');
  const folder = join(filesDir, submissions[0]!.reference);
  const stored = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name))));
  expect(stored.map((bytes) => bytes.equals(box.buffer))).toEqual([true]);
});
