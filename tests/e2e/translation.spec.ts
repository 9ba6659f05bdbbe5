import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible, expectNoSidewaysScroll } from './support/axe.ts';
import { button, errorSummary, heading, open } from './support/page.ts';
import { expect, test } from './support/test.ts';

const STORY = join(import.meta.dirname, '../../stories/features/translation');
const HEBREW = { texts: { 'Send a parcel': 'שליחת חבילה', Express: 'מהיר' } };

test.use({ locale: 'es-MX', viewport: { width: 375, height: 800 } });

test('the browser, the switcher and a link choose the language, and the answers stay', async ({ page, site }) => {
  const folder = test.info().outputPath('journey');
  await cp(STORY, folder, { recursive: true });
  await writeFile(join(folder, 'translations/he.json'), JSON.stringify(HEBREW));
  const { url } = await site(folder);
  const html = page.locator('html');

  await open(page, url);
  await expect(html).toHaveAttribute('lang', 'es');
  await expect(page).toHaveTitle(/Envíe un paquete.*Paquetería/);
  await page.getByLabel('Peso en kilos').fill('1,125');
  await page.getByLabel('Valor del contenido').fill('1.250,50');
  await button(page, 'Continuar').click();
  await expect(errorSummary(page)).toContainText('Hay un problema');

  await button(page, 'English').click();
  await expect(button(page, 'English')).toBeFocused();
  await expect(errorSummary(page)).toContainText('There is a problem');
  await expect(page.getByLabel('Weight in kilograms')).toHaveValue('1.125');
  await page.reload();
  await expect(html).toHaveAttribute('lang', 'en-US');
  await expect(page.getByLabel('Value of the contents')).toHaveValue('1,250.50');

  await open(page, `${url}/?lang=he`);
  await expect(heading(page)).toHaveText('שליחת חבילה');
  await expect(html).toHaveAttribute('dir', 'rtl');
  const express = page.getByLabel('מהיר');
  expect((await express.boundingBox())?.x).toBeGreaterThan(300);
  // The currency follows the amount, so it is on the left, and square only where it meets the box.
  await expect(page.locator('.journey-currency')).toHaveCSS('border-top-right-radius', '0px');
  await expect(page.locator('.journey-currency')).not.toHaveCSS('border-top-left-radius', '0px');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await express.check();

  await button(page, 'Español').click();
  await expect(html).toHaveAttribute('dir', 'ltr');
  await button(page, 'Continuar').click();
  await expect(heading(page)).toHaveText('El precio es de 14,76 €');
  await expect(page.getByText('Llegará en 1 día.')).toBeVisible();
});
