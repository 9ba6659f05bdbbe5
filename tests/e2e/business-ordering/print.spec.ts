import { join } from 'node:path';
import { extractText } from 'unpdf';
import { addTv, continueToCheckout, openFiberCart, setUpPhone, VOICE } from './support/cart.ts';
import { button, choose, dialog, radio } from './support/controls.ts';
import { expectSound } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

const squeezed = (text) => text.replace(/\s/g, '').toLowerCase();

test('the printed cart holds the whole order, and nothing of the page behind it', async ({ page }) => {
  await openFiberCart(page);
  await choose(radio(page, 'Wireless router purchase'));
  await setUpPhone(page, VOICE.digital);
  await addTv(page);
  await expect(button(page, 'Print cart')).toBeHidden();
  await continueToCheckout(page);

  await page.evaluate(() => {
    window.print = () => {
      document.documentElement.dataset.printed = document.querySelector('dialog[open] h2')?.textContent;
    };
  });
  await button(page, 'Print cart').click();
  await expect(page.locator('html')).toHaveAttribute('data-printed', 'Your Cart');
  await expect(dialog(page, 'Your Cart')).toBeVisible();

  const { SCREENSHOTS } = process.env;
  const pdf = await page.pdf({
    format: 'Letter',
    path: SCREENSHOTS ? join(SCREENSHOTS, 'printed-cart.pdf') : undefined,
  });
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  const printed = text.replace(/\s+/g, ' ');
  for (const expected of [
    'Your Cart',
    'owner@example.com',
    '617.555.0123',
    '12 Quillfeather Lane',
    'Estimate Month 1',
    /\$116(\.00)? ?\/ a month/,
    'Fiber 100',
    'Business Digital Voice, 1 line',
    'Local TV',
    'Promotional savings',
    'Subtotal services',
    'Subtotal other services',
    '911 fee',
    /Wireless router purchase.*\$299\.99/,
    'Fee Waived',
    'within 10 days',
  ]) {
    expect(printed).toMatch(expected);
  }
  expect(printed).not.toMatch(/I agree to these charges|View price breakdown|FAQs|Done/);
  await expectSound(page, 'dialog-printed-cart');

  // Paper of several heights puts a page break through each table in turn.
  const rows = await dialog(page, 'Your Cart').locator('tr').allInnerTexts();
  expect(rows.length).toBeGreaterThan(15);
  for (const inches of [2, 2.3, 2.7, 3.1, 3.6, 4.2]) {
    const short = await page.pdf({ width: '8.5in', height: `${inches}in` });
    const whole = squeezed((await extractText(new Uint8Array(short), { mergePages: true })).text);
    expect(rows.filter((row) => !whole.includes(squeezed(row)))).toEqual([]);
  }
});
