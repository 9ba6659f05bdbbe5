import { errorBar, heading, open } from '../support/page.ts';
import { ADDRESS_TITLE, ADDRESSES, checkAvailability, enterAddress, enterZip } from './support/address.ts';
import { expectCustomize, openFiberCart } from './support/cart.ts';
import { button, checkbox, clickOption, combobox, radio, settled, tabTo, textbox } from './support/controls.ts';
import { holdNextReply } from './support/provider.ts';
import { expectSound, expectSoundDialog } from './support/soundness.ts';
import { expect, test } from './support/test.ts';

test('an address is typed and picked from suggestions with the keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  const highlighted = page.getByRole('option', { selected: true });
  await open(page, '/');
  await tabTo(combobox(page, 'ZIP code'));
  await keyboard.type('0211');
  await expect(page.getByRole('option').first()).toHaveText('02110 Boston, MA');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByText('City and state: Boston, MA')).toBeVisible();

  await tabTo(combobox(page, 'Street address'));
  await keyboard.type('200 lant');
  await expect(combobox(page, 'Unit')).toHaveAttribute('aria-required', 'true');

  await tabTo(combobox(page, 'Unit'));
  await expect(combobox(page, 'Street address')).toHaveValue('200 Lanternfish Wharf');
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('option')).toHaveCount(6);
  await keyboard.press('End');
  await keyboard.press('ArrowUp');
  await keyboard.press('ArrowUp');
  const suite = await highlighted.innerText();
  expect(suite).toMatch(/^Suite/);
  await keyboard.press('Enter');

  await tabTo(textbox(page, 'Phone number'));
  await keyboard.type('1-617-555-0143');
  await expect(textbox(page, 'Phone number')).toHaveValue('617-555-0143');
  await keyboard.press('Tab');
  await keyboard.type('jose+shop@oneil.example');
  await tabTo(checkbox(page, 'I am not a robot'));
  await keyboard.press('Space');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible({ timeout: 45_000 });
  await tabTo(button(page, 'Check availability'));
  await keyboard.press('Enter');

  await expectCustomize(page);
  await expect(page).toHaveURL('/customize-order');
  await expect(page.getByText('Service address:')).toContainText(`200 Lanternfish Wharf, ${suite}`);
});

test('the address page, its errors, its suggestions and its dialogs are sound', async ({ page }) => {
  await open(page, '/');
  await expectSound(page, 'address');
  await button(page, 'Address tips').click();
  await expectSoundDialog(page, 'Tips for entering your address', 'dialog-address-tips');
  await button(page, 'FAQs').click();
  await expectSoundDialog(page, 'Frequently asked questions', 'dialog-faqs');

  await enterAddress(page, ADDRESSES.suites);
  await button(page, 'Check availability').click();
  await expect(combobox(page, 'Unit')).toBeFocused();
  await expect(combobox(page, 'Unit')).toHaveAccessibleDescription(/Please select valid Unit #/);
  await expect(textbox(page, 'Phone number')).toHaveAccessibleDescription(/Please enter your valid phone number/);
  await expect(textbox(page, 'Email')).toHaveAccessibleDescription(/Please enter your valid email address/);
  await expect(page.getByRole('option')).toHaveCount(6);
  await expectSound(page, 'address-errors');
});

test('the prepaid card is advertised while its offer runs, with the price guarantee', async ({ page }) => {
  await page.clock.install({ time: '2027-06-01T12:00:00Z' });
  await open(page, '/');
  await button(page, 'See our price guarantee').click();
  await expectSoundDialog(page, 'Our price guarantee', 'dialog-price-guarantee');
});

test('a slow answer to an earlier search does not replace the newest suggestions', async ({ page }) => {
  await open(page, '/');
  await enterZip(page, '02110');
  const earlier = await holdNextReply(page, /Address\/Streets/);
  // Its one match would select itself.
  await combobox(page, 'Street address').fill('7 copper');
  await earlier.answered;
  await combobox(page, 'Street address').fill('12');
  const newest = ['12 Quillfeather Lane', '120 Quillfeather Lane', '128 Quillfeather Lane'];
  await expect(page.getByRole('option')).toHaveText(newest);

  await earlier.release();
  await page.evaluate(() => fetch('config.json').then((reply) => reply.text()));
  await expect(page.getByRole('option')).toHaveText(newest);
  await expect(combobox(page, 'Street address')).toHaveValue('12');
  await page.getByRole('option').last().click();
  await checkAvailability(page);
  await expect(page.getByText('Service address:')).toContainText('128 Quillfeather Lane');
});

for (const { when, before, after } of [
  { when: 'while it is being typed', before: 'Sui', after: 'te 210' },
  { when: 'after it was typed', before: 'Suite 210', after: '' },
]) {
  test(`a unit keeps its text and the focus when the building's units arrive ${when}`, async ({ page }) => {
    const unit = combobox(page, 'Unit');
    await open(page, '/');
    await enterZip(page, ADDRESSES.suites.zip);
    const units = await holdNextReply(page, /Address\/Units/);
    await page.keyboard.type(ADDRESSES.suites.street);
    await page.keyboard.press('Tab');
    await page.keyboard.type(before);
    await units.answered;
    await units.release();
    await expect(unit).toHaveAttribute('aria-required', 'true');
    await page.keyboard.type(after);
    await expect(unit).toBeFocused();
    await expect(unit).toHaveValue('Suite 210');
    await checkAvailability(page);
    await expect(page.getByText('Service address:')).toContainText('200 Lanternfish Wharf, Suite 210');
  });
}

test('a whole address in the street box is sorted into its fields', async ({ page }) => {
  await open(page, '/');
  await enterAddress(page, { zip: '02110', street: '200 Lanternfish Wharf #210, Boston, MA 02110' });
  await expect(combobox(page, 'Unit')).toHaveValue('Suite 210');
  await checkAvailability(page);
  await expect(page.getByText('Service address:')).toContainText('200 Lanternfish Wharf, Suite 210');
});

test('“Use my location” fills in the address, and offers its units', async ({ page, context }) => {
  await context.grantPermissions(['geolocation']);
  await context.setGeolocation({ latitude: 42.3602, longitude: -71.0489 });
  await open(page, '/');
  await button(page, 'Use my location').click();
  await expect(combobox(page, 'Street address')).toHaveValue('200 Lanternfish Wharf');
  await expect(combobox(page, 'ZIP code')).toHaveValue('02110');
  await combobox(page, 'Unit').click();
  await page.getByRole('option', { name: 'Suite 210' }).click();
  await checkAvailability(page);
  await expect(page.getByText('Service address:')).toContainText('200 Lanternfish Wharf, Suite 210');
});

test('a refused location says so, in a message that can be cleared', async ({ page, context }) => {
  await context.grantPermissions([]);
  await open(page, '/');
  await button(page, 'Use my location').click();
  await expect(errorBar(page)).toContainText("Couldn't fetch address. Try Manually.");
  await expectSound(page, 'location-refused');
  await button(errorBar(page), 'Dismiss').click();
  await expect(page.getByText("Couldn't fetch address")).toBeHidden();
  await expect(combobox(page, 'Street address')).toHaveValue('');
});

test('an ambiguous address lists its candidates, and picking one qualifies it', async ({ page }) => {
  await open(page, '/');
  await enterAddress(page, ADDRESSES.ambiguous);
  await checkAvailability(page);
  await expect(page.getByRole('heading', { name: 'Do you see your street address below?' })).toBeInViewport();
  await expect(page.getByRole('button', { name: /^25 E Buttonloom Street, New York/ })).toBeInViewport();
  await expect(page.getByRole('option')).toHaveCount(0);
  await expectSound(page, 'address-list');
  await page.getByRole('button', { name: /^25 W Buttonloom Street/ }).click();
  await expect(page.getByText('Service address:')).toContainText('25 W Buttonloom Street');
});

test('a sample address fills in the form with one click', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('button', { name: /^Try a sample address/ }).click();
  const sample = page.locator('.style-samples').getByRole('button').first();
  await sample.waitFor();
  await expectSound(page, 'address-samples');
  await sample.click();
  await expect(combobox(page, 'Street address')).toHaveValue(ADDRESSES.fiber.street);
  await expect(textbox(page, 'Email')).toHaveValue('owner@example.com');
});

test('choosing the same zip again keeps the street, and another one empties it', async ({ page }) => {
  await open(page, '/');
  await enterAddress(page, ADDRESSES.fiber);
  const zip = combobox(page, 'ZIP code');
  await zip.press('End');
  await zip.press('Backspace');
  await zip.press('0');
  await zip.press('Tab');
  await expect(page.getByText('City and state: Boston, MA')).toBeVisible();
  await expect(combobox(page, 'Street address')).toHaveValue(ADDRESSES.fiber.street);
  await enterZip(page, '10001');
  await expect(page.getByText('City and state: New York, NY')).toBeVisible();
  await expect(combobox(page, 'Street address')).toHaveValue('');
});

test('the second click of a double click does not choose from the next screen', async ({ page }) => {
  await openFiberCart(page);
  const term = radio(page, 'No annual contract');
  await term.hover({ force: true });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  await expect(term).not.toBeChecked();
  await clickOption(term);
  await expect(term).toBeChecked();
});

for (const path of ['/customize-order', '/checkout', '/internet-services', '/no/such/page']) {
  test(`${path} leads a new visitor to the address page`, async ({ page }) => {
    await open(page, path);
    await expect(heading(page)).toHaveText(ADDRESS_TITLE);
    await expect(page).toHaveURL('/');
  });
}

for (const moment of ['typed and left', 'typed']) {
  test(`a ZIP code that was ${moment} before the script arrived is looked up`, async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/journey-*.js', (route) => released.then(() => route.continue()));
    await page.goto('/', { waitUntil: 'commit' });
    await combobox(page, 'ZIP code').fill('07030');
    if (moment === 'typed and left') await combobox(page, 'Street address').focus();
    release();
    await page.locator('.journey-waiting').waitFor({ state: 'detached' });
    await combobox(page, 'Street address').focus();
    await expect(page.getByText('City and state:')).toBeVisible();
  });
}
