import { createHash } from 'node:crypto';
import { heading } from '../support/page.ts';
import { qualify } from './support/address.ts';
import { continueToCheckout, expectCustomize, reachCheckout, setUpPhone, VOICE } from './support/cart.ts';
import {
  acceptTerms,
  bookInstallation,
  checkCredit,
  chooseBusinessType,
  expectOpen,
  fillBankAccount,
  fillCard,
  fillCompany,
  fillLetter,
  fillOwner,
  finishBusiness,
  finishPayment,
  group,
  IDS,
  orderDetail,
} from './support/checkout.ts';
import { button, choose, press, radio, textbox } from './support/controls.ts';
import { saveCart } from './support/mail.ts';
import { spellingsOfDate, spellingsOfNumber } from './support/spellings.ts';
import { expect, test as base } from './support/test.ts';
import { recordTraces, type Place, type Traces } from './support/traces.ts';

const NUMBERS = {
  ssn: '983-92-7461',
  partnerSsn: '971-48-2653',
  taxId: '84-7291635',
  card: '4929 1738 4650 2735',
  routing: '261739482',
  account: '7351928460357',
};
const BIRTH_DATE = '1973-11-27';

const SECRETS = [
  ...Object.entries(NUMBERS).map(([name, number]) => ({ name, pattern: spellingsOfNumber(number) })),
  { name: 'birth date', pattern: spellingsOfDate(BIRTH_DATE) },
];

/** Nothing that a visitor types belongs in a cookie or an event, so the test plants this in one of each. */
const PLANTED = '640-28-1957';
const PHONE = spellingsOfNumber('617-555-0143');

/** For each place, something that is no secret and has to be found there. Otherwise the search proves nothing. */
const CONTROLS: Record<Place, RegExp> = {
  'browser storage': PHONE,
  cookies: spellingsOfNumber(PLANTED),
  URLs: spellingsOfNumber('02110'),
  'request headers': spellingsOfNumber(PLANTED),
  'request bodies': PHONE,
  replies: PHONE,
  'event logs': spellingsOfNumber(PLANTED),
  'server logs': /(Credit bureau|Payment vault) did not answer/,
  mail: spellingsOfNumber('02110'),
  'write-ahead log': PHONE,
  database: PHONE,
};

const test = base.extend<{ traces: Traces }>({
  traces: async ({ page, shop }, use) => {
    await page.context().addCookies([{ name: 'mark', value: PLANTED, url: shop.url }]);
    const traces = await recordTraces(page, shop);
    const firstEvent = page.waitForRequest(/Log\/UIEvent/, { timeout: 0 });
    async function collect(): ReturnType<Traces['collect']> {
      const event = await firstEvent;
      const data = { ...(event.postDataJSON() as object), comments: PLANTED };
      await expect(await page.request.post(event.url(), { headers: event.headers(), data })).toBeOK();
      return traces.collect();
    }
    await use({ ...traces, collect });
    traces.stop();
  },
});

/** `encrypted` names the fields that have to have been sent as a JWE, some too short to search for. */
async function expectNoSecrets(traces: Traces, encrypted: string[]): Promise<void> {
  const found = await traces.collect();
  const places = Object.keys(CONTROLS) as Place[];
  expect(places.filter((place) => !CONTROLS[place].test(found[place]))).toEqual([]);
  const leaks = places.flatMap((place) =>
    SECRETS.filter(({ pattern }) => pattern.test(found[place])).map(({ name }) => `${name} in ${place}`),
  );
  expect(leaks).toEqual([]);

  const jwe = String.raw`eyJ[\w-]+\.\.[\w-]+\.[\w-]+\.[\w-]+`;
  const isEncrypted = (field: string): boolean => new RegExp(`${field}(=|":")${jwe}`).test(found['request bodies']);
  expect(encrypted.filter((field) => !isEncrypted(field))).toEqual([]);
  expect(places.filter((place) => new RegExp(jwe).test(found[place]))).toEqual(['request bodies']);
}

test('the search knows a secret however it is spelled', () => {
  const ssn = spellingsOfNumber(NUMBERS.ssn);
  const base64 = (text: string): string => Buffer.from(text).toString('base64url');
  for (const text of [
    'ssn=983927461&',
    '983%2092%207461',
    '983.92.7461',
    Buffer.from('983927461', 'utf16le').toString('latin1'),
    '393833393237343631',
    ...['{"a":"', '{"ab":"', '{"abc":"'].map((start) => base64(`${start}983-92-7461"}`)),
    createHash('sha256').update('983927461').digest('hex'),
  ]) {
    expect(text).toMatch(ssn);
  }
  expect('ending in 7461, or 983927460').not.toMatch(ssn);

  const date = spellingsOfDate(BIRTH_DATE);
  for (const text of ['1973-11-27', '11%2F27%2F1973', '27.11.1973', 'November 27, 1973', '{"year":"1973"}']) {
    expect(text).toMatch(date);
  }
  expect(String(Date.UTC(1973, 10, 27))).toMatch(date);
});

test('SSNs, birth dates and a card are found nowhere after an order', async ({ page, traces }) => {
  await qualify(page, { zip: '02110', street: "45 St. Odo's Passage" });
  await expectCustomize(page);
  await choose(radio(page, 'Bring your own router'));
  await setUpPhone(page, VOICE.standard);
  await continueToCheckout(page);
  await finishBusiness(page);

  await chooseBusinessType(page, 'Partnership');
  const [first, second] = [group(page, 'First partner'), group(page, 'Second partner')];
  await textbox(second, 'First name').fill('Ida');
  await textbox(second, 'Last name').fill('Marsh');
  // A failure is when a careless server would log what it was sent.
  await fillOwner(first, NUMBERS.ssn, BIRTH_DATE);
  await fillOwner(second, IDS.bureauDown, BIRTH_DATE);
  await Promise.all([page.waitForResponse(/CreditCheck/), press(button(page, 'Verify my business'))]);
  await fillOwner(second, NUMBERS.partnerSsn, BIRTH_DATE);
  await checkCredit(page, 'letter');
  await fillLetter(page, NUMBERS.ssn, BIRTH_DATE);
  await button(page, 'Continue').click();

  await acceptTerms(page);
  await bookInstallation(page);
  await fillCard(page, NUMBERS.card);
  await finishPayment(page);
  await expect(page.getByText(`your card ending in ${NUMBERS.card.slice(-4)}`)).toBeVisible();
  await button(page, 'Complete your order').click();
  await expect(orderDetail(page, 'Auto pay')).toHaveText('On');
  const owners = ['partner1.ssn', 'partner1.dob', 'partner2.ssn', 'partner2.dob', 'ownerId', 'ownerDob'];
  await expectNoSecrets(traces, [...owners, 'cardNumber', 'expMonth', 'expYear', 'cvv']);
});

test('a tax id and a bank account are found nowhere after a saved cart and an order', async ({ page, traces }) => {
  await reachCheckout(page);
  await finishBusiness(page);
  await fillOwner(page, NUMBERS.ssn, BIRTH_DATE);
  await button(page, 'Save cart').click();
  await saveCart(page);
  await button(page, 'Back to Order').click();
  await expect(heading(page)).toHaveText('Checkout');
  await expectOpen(page, 'credit');
  await fillCompany(page, 'LLC', NUMBERS.taxId);
  await checkCredit(page);
  await acceptTerms(page);
  await bookInstallation(page);

  // The sandbox vault is down for this account.
  await fillBankAccount(page, '000444444440', NUMBERS.routing);
  await Promise.all([page.waitForResponse(/AutopayPaymentMethod/), press(button(page, 'Continue'))]);
  await fillBankAccount(page, NUMBERS.account, NUMBERS.routing);
  await finishPayment(page);
  await button(page, 'Complete your order').click();
  await expect(orderDetail(page, 'Auto pay')).toHaveText('On');
  await expectNoSecrets(traces, ['llc.taxIdNumber', 'routingNumber', 'accountNumber']);
});

test('the encryption library is downloaded only when the first secret is sent', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (reply) => {
    if (new URL(reply.url()).pathname.endsWith('.js')) scripts.push(reply.text());
  });
  // The name of one of jose's errors, which minifying leaves as it is.
  const copies = async (): Promise<number> =>
    (await Promise.all(scripts)).filter((script) => script.includes('ERR_JOSE_')).length;

  await reachCheckout(page);
  await finishBusiness(page);
  await fillOwner(page);
  expect(await copies()).toBe(0);
  await checkCredit(page);
  expect(await copies()).toBe(1);
});
