import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectAccessible, expectNoSidewaysScroll } from './support/axe.ts';
import { button, errorBar, heading, open } from './support/page.ts';
import { expect, test } from './support/test.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the command behind `npm start`, with the real provider. */
async function startShop(dataDir, port = '0') {
  const args = ['bin/journey.js', 'serve', join(root, 'journeys/business-ordering'), '--data', dataDir];
  const child = spawn(process.execPath, args, {
    cwd: root,
    env: { ...process.env, PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed) ?? [];
    if (url) return { url, stop: () => child.kill('SIGTERM') && once(child, 'exit') };
  }
  throw new Error(`The shop did not start: ${printed}`);
}

// One shop serves them all, and one of them restarts it.
test.describe.configure({ mode: 'serial' });
let dataDir, shop;

test.beforeAll(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'journey-shop-'));
  shop = await startShop(dataDir);
});

test.afterAll(async () => {
  await shop.stop();
  await rm(dataDir, { recursive: true });
});

const price = (page) => page.getByText(/^\$[\d.]+\/mo$/).last();
const pick = (page, label) => page.getByRole('radio', { name: label }).check({ force: true });

async function suggested(page, label, typed, option) {
  await page.getByRole('combobox', { name: label }).pressSequentially(typed);
  await page.getByRole('option', { name: option }).click();
}

async function enterAddress(page, typed, street) {
  await open(page, shop.url);
  await suggested(page, 'ZIP code', '021', '02110 Boston, MA');
  await suggested(page, 'Street address', typed, street);
}

async function reachCheckout(page) {
  await enterAddress(page, '12', '12 Quillfeather Lane');
  await button(page, 'Check availability').click();
  await pick(page, 'Fiber 100');
  await pick(page, 'Bring your own router');
  await button(page, 'Continue').click();
  await expect(heading(page)).toHaveText('Checkout');
}

async function giveDetails(page, email = 'jose+shop@oneil.example') {
  await page.getByLabel('Business name').fill("O'Neil & <Daughters>");
  await page.getByLabel('First name').fill('José');
  await page.getByLabel('Last name').fill("O'Neil");
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Phone number').pressSequentially('6175550143');
  await button(page, 'Continue').click();
}

async function agree(page) {
  await page.getByLabel('I agree to these charges').check();
  await button(page, 'Continue').click();
}

async function orderAndLoseReply(page) {
  await reachCheckout(page);
  await giveDetails(page);
  await agree(page);
  let stored;
  const loseReply = async (route) => {
    stored = await (await route.fetch()).json();
    await route.abort();
  };
  await page.route(/SubmitOrder/, loseReply, { times: 1 });
  await button(page, 'Complete your order').click();
  await errorBar(page).waitFor();
  return stored;
}

async function expectSound(page, name) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}.png`),
      fullPage: true,
    });
  }
}

for (const width of [1280, 375]) {
  test(`a visitor at ${width} pixels places an order, which is still there after a restart`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await enterAddress(page, '200', '200 Lanternfish Wharf');
    await page.getByRole('combobox', { name: 'Unit' }).click();
    await expect(page.getByRole('option')).toHaveCount(6);
    await expectSound(page, 'address');
    await page.getByRole('option').first().click();
    await button(page, 'Check availability').click();

    await expect(page).toHaveURL(`${shop.url}/customize-order`);
    await pick(page, 'Fiber 500');
    await expect(price(page)).toHaveText('$129.00/mo');
    await pick(page, 'Wireless router rental');
    await expect(price(page)).toHaveText('$144.00/mo');
    await expectSound(page, 'customize');
    await pick(page, 'No annual contract');
    await expect(price(page)).toHaveText('$164.00/mo');
    await button(page, 'Continue').click();

    await expect(heading(page)).toHaveText('Checkout');
    await expectSound(page, 'checkout');
    await giveDetails(page);
    await agree(page);
    await button(page, 'Complete your order').click();

    const stored = page.getByRole('row', { name: /^Order number/ });
    const number = await stored.getByRole('cell').last().innerText();
    expect(number).toMatch(/^TW-\w{5}-\w{5}$/);
    await expect(page.getByText(`Your order number is ${number}`)).toBeVisible();
    await expect(page.getByRole('cell', { name: "O'Neil & <Daughters>" })).toBeVisible();
    await expectSound(page, 'confirmation');

    await shop.stop();
    shop = await startShop(dataDir, new URL(shop.url).port);
    const [reply] = await Promise.all([page.waitForResponse(/GetOrderStatus/), page.reload()]);
    expect(await reply.json()).toMatchObject({ svc_orderNo: number, planDetails: { headerInfo: { Price: 164 } } });
    await expect(stored).toContainText(number);
  });
}

test('an address with no service is told so, and cannot open the shop', async ({ page }) => {
  await enterAddress(page, '9 far', '9 Farthing Hollow Road');
  await button(page, 'Check availability').click();
  await expect(heading(page)).toContainText('not available');
  await expectSound(page, 'unavailable');
  await open(page, `${shop.url}/customize-order`);
  await expect(page).toHaveURL(`${shop.url}/out-of-franchise`);
});

test('a new address has its own plans, and the old cart does not reach checkout', async ({ page }) => {
  await reachCheckout(page);
  await open(page, shop.url);
  await page.getByRole('combobox', { name: 'Street address' }).fill('7 copper');
  await button(page, 'Check availability').click();
  await expect(page.getByRole('radio', { name: 'High Speed Internet 10' })).toBeVisible();
  await open(page, `${shop.url}/checkout`);
  await expect(page).toHaveURL(`${shop.url}/customize-order`);
});

test('the provider’s rejection of an email address shows on that field', async ({ page }) => {
  await reachCheckout(page);
  await giveDetails(page, 'jose@oneil.invalid');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/cannot send mail to this address/);
  await expectSound(page, 'rejected');
});

test('a reply that is lost after the order was stored still ends in that one order', async ({ page, allowError }) => {
  allowError(/ERR_FAILED/);
  const stored = await orderAndLoseReply(page);
  await errorBar(page).getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText(`Your order number is ${stored.svc_orderNo}`)).toBeVisible();
});

test('a cart that changed behind the page’s back is not ordered until it is agreed to again', async ({ page }) => {
  await reachCheckout(page);
  const [saving] = await Promise.all([page.waitForRequest(/NextButtonBusiness/), giveDetails(page)]);
  await agree(page);
  await page.request.post(`${shop.url}/api/PrdSelection/GetSelectedBundleInfo`, {
    headers: { 'X-Session-Id': saving.headers()['x-session-id'] },
    form: { bundleID: 'fiber-gig', contract: 'TwoYears' },
  });
  await button(page, 'Complete your order').click();
  await expect(errorBar(page)).toContainText('Your cart has changed');
  await expect(price(page)).toHaveText('$199.00/mo');
  await expect(page.getByLabel('I agree to these charges')).not.toBeChecked();
});

test('a reload after an order’s reply was lost leads to its confirmation', async ({ page, allowError }) => {
  allowError(/ERR_FAILED/);
  const stored = await orderAndLoseReply(page);
  await page.reload();
  await expect(page.getByText(`Your order number is ${stored.svc_orderNo}`)).toBeVisible();
});

test('a session that the provider has forgotten is opened again, with the details kept', async ({
  page,
  allowError,
}) => {
  allowError(/401/);
  await reachCheckout(page);
  await page.getByLabel('Business name').fill('Acme');
  await page.route(/GetCartDetails/, (route) => route.continue({ headers: { 'x-session-id': 'forgotten' } }), {
    times: 1,
  });
  await page.reload();
  await expect(errorBar(page)).toContainText('Your session has ended');
  await button(page, 'Check availability').click();
  await pick(page, 'Fiber 100');
  await pick(page, 'Bring your own router');
  await button(page, 'Continue').click();
  await expect(page.getByLabel('Business name')).toHaveValue('Acme');
});

test('editing a chosen zip’s label keeps the street, and a dialled 1 is left off the phone number', async ({
  page,
}) => {
  await enterAddress(page, '12', '12 Quillfeather Lane');
  await page.getByLabel('ZIP code').press('End');
  await page.getByLabel('ZIP code').press('Backspace');
  await page.getByLabel('ZIP code').press('Tab');
  await page.getByLabel('Street address').press('Enter');
  await pick(page, 'Fiber 100');
  await pick(page, 'Bring your own router');
  await button(page, 'Continue').click();
  await page.getByLabel('Phone number').pressSequentially('1-617-555-0143');
  await expect(page.getByLabel('Phone number')).toHaveValue('617-555-0143');
});

test('the second click of a double click does not choose from the next screen', async ({ page }) => {
  await enterAddress(page, '12', '12 Quillfeather Lane');
  await button(page, 'Check availability').click();
  const plan = page.getByRole('radio', { name: 'Fiber 100' });
  await plan.hover({ force: true });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Continue').click();
  await expect(plan).not.toBeChecked();
});
