import { expect, test } from 'vitest';
import type { CartChange } from '../../../../../journeys/business-ordering/backend/contract/cart.generated.ts';
import { finishCheckout } from '../checking-out.ts';
import { HSI_ONLY } from '../harness.ts';
import { shop, to } from './shopping.ts';

const USER = { FirstName: 'Zoë', LastName: "O'Neil", Phone: '617-555-0142', Email: 'zoe@shop.example' };
const LISTING = { businessName: 'Smith & Söhne', businessCategory: 'retail', isBillingPhoneRequired: false };

test('a triple raises each gap in turn, and can be ordered once the last is closed', async () => {
  const visitor = await shop({ bundleID: 'fiber-100.BDVW.VIDEO', nLines: 2 });
  await visitor.update('VAS', { TechTeamSelection: to('tech-team') });
  const send = (change: CartChange) => () => visitor.update('VOICE', change);
  const email = (LineNO: number) =>
    send({ BdvPhoneLines: [{ LineNO, SubscriberInfo: { Email: `line${LineNO}@acme.example` } }] });
  const steps: [string, string, string, () => Promise<unknown>][] = [
    ['FEATURES', 'features', 'features', send({ SectionVisited: 'features' })],
    ['ROUTER', 'router', 'router', send({ RouterSelection: to('router-own') })],
    ['PHONE', 'subscribers', 'email', email(1)],
    ['PHONE', 'subscribers', 'email', email(2)],
    ['PHONE', 'listing', 'directory listing', send({ BdvDirListing: to('listing-standard') })],
    ['PHONE', 'listing', 'company', send({ BdvListingInfo: { CompanyName: 'Acme' } })],
    ['PHONE', 'listing', 'street', send({ BdvListingInfo: { Street: '1 Main St', City: 'Boston' } })],
    ['PHONE', 'powerReserve', 'Power Reserve', send({ BatterySelected: 'No' })],
    ['PHONE', 'notice911', '911', () => visitor.call('accept911', { IsAccepted: 'Y', IsChecked: 'Y' })],
    ['EQUIPMENT', 'phones', 'quantity', send({ EquipmentChoice: 'Buy' })],
    ['EQUIPMENT', 'phones', 'quantity', send({ EquipMapping: [{ EqpID: 'desk-basic', Quantity: 1 }] })],
    ['TV', 'viewing', 'viewing option', send({ ViewSelection: to('private') })],
    ['TV', 'viewing', 'people', send({ PeopleCount: 12 })],
    ['TV', 'viewing', 'terms', send({ TOSAccepted: 'Y' })],
    ['TV', 'tvEquipment', 'box', send({ SelectedEquipments: [{ PrdID: 'tv-box', CountInCart: 1 }] })],
    ['ADD_ONS', 'techTeam', 'tech team', () => visitor.call('addTechTeamUser', USER)],
  ];
  for (const [code, about, words, close] of steps) {
    expect((await visitor.cart()).readiness.gaps[0]).toEqual({ code, about, message: expect.stringContaining(words) });
    expect((await visitor.call('submitOrder')).ErrorCode).toBe('CART_NOT_READY');
    await close();
  }
  const { readiness, selections } = await visitor.cart();
  expect(readiness).toMatchObject({ ready: true, internet: true, phone: true, tv: true, addOns: true });
  expect(selections.lines.map(({ IsBDVWAdmin, selected }) => IsBDVWAdmin + selected)).toEqual(['Ydesktop', 'Ndesktop']);
  await finishCheckout(visitor);
  expect((await visitor.call('submitOrder')).Status).toBe('success');
});

test('standard phone needs a yellow-pages heading for its listing, and no 911 notice', async () => {
  const visitor = await shop({ bundleID: 'BDV' });
  expect(await visitor.call('accept911', { IsAccepted: 'Y' })).toMatchObject({ APIStatus: 'Success', IsAccepted: 'Y' });
  await visitor.bundle({ bundleID: 'PHONE' });
  expect(await visitor.call('accept911', { IsAccepted: 'Y' })).toMatchObject({ APIStatus: 'Failure', IsAccepted: 'N' });
  const ListingInfo = { CompanyName: 'Acme', Street: '1 Main St', City: 'Boston' };
  const cart = await visitor.update('VOICE', { DirListing: to('listing-bold'), ListingInfo, BatterySelected: 'No' });
  expect(cart.readiness.gaps).toEqual([
    { code: 'PHONE', about: 'listing', message: expect.stringContaining('heading') },
  ]);
  const [heading] = (await visitor.call('getYellowPageHeadings')).data;
  expect((await visitor.update('VOICE', { ListingInfo: { YellowPageHeading: heading.id } })).readiness.ready).toBe(
    true,
  );
});

test('a tech team user needs the product and valid details, and leaves with the product', async () => {
  const visitor = await shop();
  expect((await visitor.call('addTechTeamUser', USER)).ErrorCode).toBe('NOT_AVAILABLE');
  await visitor.update('VAS', { TechTeamSelection: to('tech-team') });
  for (const fault of [{ FirstName: ' ' }, { Phone: '555' }, { Email: 'zoe@shop.invalid' }]) {
    expect((await visitor.call('addTechTeamUser', { ...USER, ...fault })).ErrorCode).toBe('INVALID_DETAILS');
  }
  const { planDetails } = await visitor.call('addTechTeamUser', { ...USER, VasId: 'tech-team' });
  expect(planDetails.selections.techTeamUser).toEqual({ ...USER, Phone: '6175550142' });
  expect((await visitor.update('VAS', { TechTeamSelection: to('tech-team-none') })).selections.techTeamUser).toBeNull();
});

test.each([
  [{ businessPhone: '617-555-0142' }, true, false, 'Listing Approved'],
  [{ businessPhone: '617-555-0199' }, true, true, 'Paid listing already exists for this business location'],
  [{ businessPhone: '617-555-0199', isBillingPhoneRequired: true }, true, false, 'Listing Approved'],
  [{ businessPhone: '' }, false, false, 'Enter a valid phone number.'],
  [{ businessPhone: '617-555-0142', businessCategory: 'x' }, false, false, 'Enter a listed category.'],
])('the web listing %j is checked', async (form, success, potentialDuplicate, message) => {
  const visitor = await shop();
  await visitor.update('VAS', { WebPresenceSelection: to('web-presence') });
  expect((await visitor.call('getWebPresenceCategories')).data).toContainEqual({ id: 'retail', name: 'Retail' });
  expect(await visitor.call('checkWebListing', { ...LISTING, ...form })).toMatchObject({
    success,
    potentialDuplicate,
    message,
    planDetails: { readiness: { addOns: message === 'Listing Approved' } },
  });
});

test("a label comes from its plan's template, and the stored one lasts until the plan or term changes", async () => {
  const visitor = await shop(undefined, HSI_ONLY);
  const { fccTemplate, body } = await visitor.call('getBroadbandLabel', { planId: 'hsi-15' });
  expect(body).toContain('Monthly price: $79.00 (2-year agreement). One-time activation fee: $49.00.');
  expect(JSON.parse(fccTemplate)).toEqual({ body });
  const plain = await visitor.call('getBroadbandLabel', { planId: 'hsi-10' });
  expect([plain.fccTemplate, plain.fccLabel.monthlyPrice]).toEqual(['', 69]);
  expect((await visitor.send('getBroadbandLabel', { planId: 'fiber-100' })).status).toBe(404);

  await visitor.call('storeBroadbandLabel', { planId: 'hsi-10' });
  expect((await visitor.cart()).selections.storedLabel).toEqual(plain.fccLabel);
  expect((await visitor.bundle({ contract: 'MonthToMonth' })).selections.storedLabel).toBeNull();
});

test('every way of reading the cart gives the same, with the figures of the small print filled in', async () => {
  const visitor = await shop({ bundleID: 'fiber-100.BDV' });
  const details = await visitor.call('getCart');
  expect(await visitor.call('getFloatingCart')).toEqual(details);
  expect(await visitor.call('getCartInfo', { type: 'OC', skipVo: 'false' })).toEqual(details);
  expect(details.planDetails.notes.legal.join(' ')).toMatch(/35%.*\$299\.99 .*\$15 .*\$85\..*\$49 .*5 business days/);
});
