import { expect, test } from 'vitest';
import { BUSINESS, client, FIBRE, HSI_ONLY, startProvider } from './harness.ts';
import { operator } from './importing.ts';
import { botCheckToken, qualify } from './qualifying.ts';

const QUOTED = { zipCode: '07030', streetAddress: '305 Brickmoth Avenue' };
const WIRELESS = '2015550163';

test('quote and order numbers leave the provider masked', async () => {
  const provider = await startProvider();
  const reply = await qualify(provider, QUOTED);
  expect(reply.VBMQuotes.quoteResultsField.priceQuotesSetField).toEqual([
    { quoteNumberField: '******35', monField: '******26' },
    { quoteNumberField: '******92', monField: '******81' },
  ]);
  expect(JSON.stringify(reply)).not.toMatch(/Q482017|NJ703155/);
  expect((await (await provider.visit(QUOTED)).call('checkAvailability', QUOTED)).VBMQuotes).toEqual(reply.VBMQuotes);
});

test("only the address's own quote numbers pass, and five wrong ones start a pause", async () => {
  const { visit, advance } = await startProvider();
  const visitor = await visit(QUOTED);
  const check = (PriceQuoteNumber: string) => visitor.send('checkQuoteNumber', { PriceQuoteNumber });
  expect((await check(' q-4820 1735')).reply).toEqual({ IsValid: true, PriceQuoteNumber: 'Q48201735' });
  for (const wrong of ['Q51930264', '******35', 'NJ70315526', '%', '']) {
    expect((await check(wrong)).reply, wrong).toEqual({ IsValid: false, PriceQuoteNumber: null });
  }
  expect(await check('Q48201735')).toMatchObject({ status: 429, reply: { code: 'TOO_MANY_ATTEMPTS' } });
  expect((await (await visit(QUOTED)).call('checkQuoteNumber', { PriceQuoteNumber: 'Q48201792' })).IsValid).toBe(true);
  advance({ minutes: 16 });
  expect((await check('Q48201735')).reply.IsValid).toBe(true);
});

test('new cookies do not buy endless guesses at an address', async () => {
  const { visit } = await startProvider();
  for (let stranger = 0; stranger < 10; stranger++) {
    const { call } = await visit(QUOTED);
    for (let guess = 0; guess < 5; guess++) await call('checkQuoteNumber', { PriceQuoteNumber: `Q${guess}` });
  }
  expect((await (await visit(QUOTED)).send('checkQuoteNumber', { PriceQuoteNumber: 'Q5' })).status).toBe(429);
});

test('a pending order that is slow to find is left to its own call', async () => {
  const provider = await startProvider();
  const late = { zipCode: '07030', streetAddress: '26 Ferrywhistle Street' };
  expect(await qualify(provider, { ...late, SkipPendingOrderFlag: 'Y' })).not.toHaveProperty('HasPendingOrder');
  expect((await qualify(provider, late)).HasPendingOrder).toBe('Y');
  expect(await (await provider.visit(late)).call('checkPendingOrder')).toEqual({ HasPendingOrder: 'Y' });
  expect(await (await provider.visit(FIBRE)).call('checkPendingOrder', late)).toEqual({ HasPendingOrder: 'N' });
});

test('an order, and not a mere cart, keeps a real address pending for ten days', async () => {
  const provider = await startProvider();
  const pending = async (address: object) => (await qualify(provider, address)).HasPendingOrder;
  await (await provider.visitReadyToOrder()).call('submitOrder');
  expect(await pending(FIBRE), 'a sample').toBe('N');

  provider.advance({ days: 11 });
  await (await operator(provider.dataDir)).load(`zip,street,fiber\n02110,${FIBRE.streetAddress},yes`);
  const visitor = await provider.visitReadyToOrder();
  expect(await pending(FIBRE)).toBe('N');
  await visitor.call('submitOrder');
  provider.advance({ days: 9 });
  expect([await pending(FIBRE), await pending(HSI_ONLY)]).toEqual(['Y', 'N']);
});

test('the joint offer goes with the address, or with a wireless number where there is fibre', async () => {
  const { visit } = await startProvider({
    editCatalogue: ({ jointOffer }) => Object.assign(jointOffer, { centsOff: 1250, gigabitCentsOff: 3100 }),
  });
  const offer = async (address: object) => (await (await visit(address)).call('checkAvailability')).jointoffer;
  const yes = { JointofferStatus: 'Y', JointOfferPrice: 12.5, OneGigSpeedPrice: 31 };
  const no = { JointofferStatus: 'N', JointOfferPrice: null, OneGigSpeedPrice: null };
  expect(await offer({ zipCode: '10001', streetAddress: '100 Thimblewick Avenue' })).toEqual(yes);
  expect(await offer({ ...FIBRE, TelephNoLQ: WIRELESS })).toEqual(yes);
  expect(await offer({ ...HSI_ONLY, TelephNoLQ: WIRELESS })).toEqual(no);

  const { call } = await visit();
  expect(await call('checkJointOffer', { BTNumber: '2015550164' })).toEqual(no);
  expect(await call('checkJointOffer', { BTNumber: WIRELESS })).toEqual(yes);
  expect((await call('checkAvailability')).jointoffer).toEqual(yes);
});

test('wireless eligibility follows the accounts, and cannot be used to comb through numbers', async () => {
  const { call, send } = await (await startProvider()).visit();
  const status = async (BTN: string) => (await call('checkWirelessOffer', { BTN })).status;
  expect([await status(WIRELESS), await status('2015550164')]).toEqual(['SUCCESS', 'PENDING']);
  for (let last = 10; last < 40; last++) expect(await status(`20155501${last}`)).toBe('FAILURE');
  expect((await send('checkWirelessOffer', { BTN: WIRELESS })).status).toBe(429);
});

async function startWithLinks() {
  const provider = await startProvider({ config: { demo: true } });
  const owner = await provider.visit({ ...QUOTED, streetAddress: '30 Ferrywhistle Street', EmailLQ: BUSINESS.email });
  const { links } = await owner.call('issueSampleLinks', {});
  const cid = (kind: string) => new URL(links.find((link) => link.kind === kind)!.url).searchParams.get('cid');
  return { ...provider, owner, cid, stranger: client(provider.url) };
}

const FLAGS = { HasExistingService: 'Y', HasPendingOrder: 'Y', FiOSDataStatus: 'Y', HSIStatus: 'N', IDEQualified: 'N' };

test("a link to an address gives its flags and a cart of the visitor's own, until it expires", async () => {
  const { owner, stranger, cid, advance } = await startWithLinks();
  await owner.choosePlan('fiber-100');
  const link = { cid: cid('qualification') };
  const details = await stranger.call('getQualificationDetails', link);
  expect(details).toMatchObject({ ...FLAGS, Qualification: { ServiceAddress: { street: '30 Ferrywhistle Street' } } });
  expect(await stranger.inSession(details.Qualification?.sessionId).cart()).not.toEqual(await owner.cart());
  expect(await stranger.call('getQualificationDetails', link), 'a reload').toEqual(details);

  advance({ days: 11 });
  for (const query of [link, { cid: details.Qualification?.GUISessionId }, {}]) {
    expect((await stranger.send('getQualificationDetails', query)).reply.code).toBe('UNKNOWN_LINK');
  }
});

test('a link to an order gives only flags until its e-mail is verified', async () => {
  const { owner, stranger, cid } = await startWithLinks();
  await owner.choosePlan('fiber-100');
  const link = { cid: cid('order') };
  expect(await stranger.call('getQualificationDetails', link)).toEqual({ ...FLAGS, Qualification: null });

  await stranger.call('verifySavedCart', { ...link, email: BUSINESS.email, botCheck: await botCheckToken(stranger) });
  const { Qualification } = await stranger.call('getQualificationDetails', link);
  expect(await stranger.inSession(Qualification?.sessionId).cart()).toEqual(await owner.cart());
});
