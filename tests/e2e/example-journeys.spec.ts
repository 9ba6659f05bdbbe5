import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test } from './support/command.ts';
import { button, continueTo, errorSummary, heading, open } from './support/page.ts';
import { expect } from './support/test.ts';
import { expectSoundAtBothWidths } from './support/widths.ts';

const JOURNEYS = join(import.meta.dirname, '../../journeys');

const PDF = { name: 'rug.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
const JPEG = { name: 'floor.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('ffd8ffe000104a464946', 'hex') };

const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function enterDate(page: Page, label: string, date: string): Promise<void> {
  const parts = date.split('-');
  for (const part of ['Year', 'Month', 'Day']) await group(page, label).getByLabel(part).fill(parts.shift()!);
}

test('a claim is begun in English, saved, and finished in Spanish from its link', async ({ page, context, serve }) => {
  test.slow();
  const { url, dataDir, exported } = await serve(join(JOURNEYS, 'insurance-claim'));
  await open(page, url);
  await page.getByLabel('Policy number').fill('1234567890');
  await page.getByLabel('Full name').fill('Ana Ruiz');
  await page.getByLabel('Email address').fill('ana@example.com');
  await continueTo(page, 'What happened');
  await enterDate(page, 'Date of the incident', new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10));
  await page.getByText('Water leak or flood').click();
  await page.getByLabel('Description of the incident').fill('A pipe burst.');
  await continueTo(page, 'Damage to your home');
  for (const room of ['Kitchen', 'Living room', 'Bedrooms'])
    await group(page, room).getByRole('radio', { name: 'Still usable' }).press('Space');
  await page.getByLabel('Photos of the damage').setInputFiles(JPEG);
  await page.getByText('Uploaded', { exact: true }).waitFor();
  await expectSoundAtBothWidths(page, 'claim-damage');
  await continueTo(page, 'What you are claiming for');
  await page.getByLabel('Name of the item').fill('Rug');
  await page.getByLabel('Cost to replace').fill('1,200.50');
  await button(page, 'Save and finish later').click();
  await button(page, 'Send the link').click();
  await expect(page.getByText('We have sent a link to ana@example.com.')).toBeVisible();

  const [mail = ''] = await readdir(join(dataDir, 'mail'));
  const [link = ''] = /http\S+/.exec(await readFile(join(dataDir, 'mail', mail), 'utf8')) ?? [];
  await page.close();
  const later = await context.newPage();
  await open(later, link);
  await button(later, 'Español').click();
  await expect(heading(later)).toHaveText('Qué reclama');
  await expect(later.locator('html')).toHaveAttribute('lang', 'es');
  await button(later, 'Añadir otro artículo').click();
  await group(later, 'Artículo 2').getByLabel('Nombre del artículo').fill('Lámpara');
  await group(later, 'Artículo 2').getByLabel('Costo de reposición').fill('49,50');
  await button(later, 'Continuar').click();
  await expect(errorSummary(later).getByRole('link')).toHaveText(['Artículo 1: Elija un archivo para «Recibo»']);
  await expectSoundAtBothWidths(later, 'claim-items');
  await group(later, 'Artículo 1').getByLabel('Recibo').setInputFiles(PDF);
  await later.getByText('Subido', { exact: true }).waitFor();
  await button(later, 'Continuar').click();
  await expect(later.getByRole('row', { name: 'Importe reclamado' })).toContainText(/1\.?000,00/);
  await expectSoundAtBothWidths(later, 'claim-check');
  await later.getByText('Mis respuestas son ciertas y completas').click();
  await button(later, 'Enviar la reclamación').click();
  await expect(heading(later)).toHaveText('Hemos recibido su reclamación');

  const { submissions, filesDir } = await exported();
  const items = [
    { what: 'Rug', cost: 1200.5, receipt: [{ name: 'rug.pdf' }] },
    { what: 'Lámpara', cost: 49.5 },
  ];
  const answers = { policyNumber: '1234-567-890', rooms: { kitchen: 'some' }, photos: [{ name: 'floor.jpg' }], items };
  expect(submissions).toMatchObject([{ locale: 'es', answers }]);
  const { reference } = submissions[0]!;
  await expect(later.getByText(`Su referencia es ${reference}.`)).toBeVisible();
  expect(await readdir(join(filesDir, reference))).toHaveLength(2);
});

test("the calculator uses the day's rates, and works a changed answer through", async ({ page, site }) => {
  await page.clock.setFixedTime('2027-04-02T12:00:00Z');
  await open(page, (await site(join(JOURNEYS, 'eligibility-calculator'))).url);
  await enterDate(page, 'Date you moved to the district', '2020-01-01');
  await page.getByLabel('Number of people in your home').fill('2');
  await enterDate(page, 'Date of birth of the oldest person', '1955-03-09');
  await continueTo(page, 'Your income');
  await page.getByLabel('Household income before tax').fill('£1,500');
  await page.getByText('Every month').click();
  await button(page, 'See the result').click();
  // 18,000 is 71% of 25,500, which gives 340, and age adds 100.
  await expect(page.getByText('You could get £440.00 a year')).toBeVisible();
  await expectSoundAtBothWidths(page, 'calculator-result');

  await page.getByRole('link', { name: 'Change How often is that paid?' }).click();
  await page.getByText('Every week').click();
  await button(page, 'See the result').click();
  await expect(page.getByText('Your income of £78,000.00 a year is over the limit of £25,500.00')).toBeVisible();
});
