import { expect, test } from 'vitest';
import type { Cart, Contract } from '../../../../../journeys/business-ordering/backend/contract/cart.generated.ts';
import { HSI_ONLY, startProvider } from '../harness.ts';
import { CATALOGUE, JOINT_OFFER, shop, to } from './shopping.ts';

const byId = <Entry extends { id: string }>(list: Entry[], id: string) => list.find((entry) => entry.id === id)!;
const product = (id: string) => byId(Object.values(CATALOGUE.products).flat(), id);
const monthly = (id: string) => product(id).monthlyCents!;
const once = (id: string) => product(id).oneTimeCents!;
const internet = (id: string, term: Contract) => byId(CATALOGUE.plans, id).monthlyCents[term];
const tv = (id: string, term: Contract) => byId(CATALOGUE.tv.plans, id).monthlyCents[term];
const voice = (kind: string, term: Contract) => CATALOGUE.voice.kinds.find((k) => k.kind === kind)!.monthlyCents[term];
const line = (id: string) => byId(CATALOGUE.voice.linePlans, id).cents;
const discount = (mix: string, term: Contract) =>
  CATALOGUE.bundles.find(({ services }) => services.join() === mix)!.centsOff[term];
const tax = (name: string) => CATALOGUE.taxes.find((entry) => entry.name === name)!;
const salesTax = (cents: number) => Math.round((cents * tax('State sales tax').basisPoints!) / 10_000);
const franchiseFee = (cents: number) => Math.round((cents * tax('TV franchise fee').basisPoints!) / 10_000);
const FEE_911 = tax('911 fee').centsPerLine!;
const ACTIVATION = CATALOGUE.activation.cents;

function expectTotals(cart: Cart, cents: { month: number; once: number; tax: number }) {
  expect({
    month: cart.headerInfo.Price,
    once: cart.equipmentAndOnetimeChargesTotal,
    tax: cart.taxAndOtherCharges.subTotalTaxCharges,
  }).toEqual({ month: cents.month / 100, once: cents.once / 100, tax: cents.tax / 100 });
}

test('fibre alone, month to month, with a bought router, a static IP and backup', async () => {
  const visitor = await shop({ bundleID: 'fiber-500', contract: 'MonthToMonth' });
  const cart = await visitor.update('FIOSDATA', {
    RouterSelection: to('router-buy'),
    AddlDataPlanSelection: to('ip-single'),
    SelectedVASPlans: [{ PkgID: 'cloud-backup' }, 'security-basic'],
  });
  const extras = monthly('ip-single') + monthly('cloud-backup');
  expectTotals(cart, {
    month: internet('fiber-500', 'MonthToMonth') + extras,
    once: once('router-buy') + once('install-standard') + ACTIVATION,
    tax: salesTax(extras),
  });
  expect(cart.equipmentAndOnetimeCharges[0].installments).toEqual({ count: 3, each: 100, last: 99.99 });
  expect(cart.otherServices).toContainEqual(expect.objectContaining({ Product: 'Basic web protection', price: 0 }));
  expect(cart.taxAndOtherCharges.taxAndotherCharges).toContainEqual({ Name: 'Internet access tax', price: 0 });
});

test('high-speed internet with three standard lines, a fax line, jacks and Power Reserve', async () => {
  const visitor = await shop({ bundleID: 'hsi-15.PHONE', nLines: 3 }, HSI_ONLY);
  await visitor.update('HSIDATA', { RouterSelection: to('router-rent') });
  const cart = await visitor.update('VOICE', {
    PhoneLines: [{ LineNO: 3, NewPlanID: 'line-basic' }],
    FaxLines: to('fax-add'),
    FaxJacks: [{ PrdID: 'fax-jack', CountInCart: 1 }],
    Jacks: [{ PrdID: 'phone-jack', CountInCart: 2 }],
    Maintenance: to('maintenance-wire'),
    BatterySelected: 'Yes',
  });
  const lines = voice('PHONE', 'TwoYears') + line('line-unlimited') + line('line-basic');
  const taxed = lines + monthly('fax-add') + monthly('maintenance-wire') + monthly('router-rent');
  expectTotals(cart, {
    month: internet('hsi-15', 'TwoYears') + taxed - discount('hsi,PHONE', 'TwoYears'),
    once: once('fax-jack') + 2 * once('phone-jack') + once('Yes') + ACTIVATION,
    tax: salesTax(taxed) + 4 * FEE_911,
  });
  expect(cart.phoneInfo?.lines.map(({ total }) => total)).toEqual([65, 59, 20]);
  expect(cart.equipmentAndOnetimeCharges[0]).toMatchObject({ offerName: 'Professional installation', wavied: 'Y' });
});

test('digital voice with web meetings alone, with phones and four licences', async () => {
  const visitor = await shop({ bundleID: 'BDVW', nLines: 2 });
  await visitor.update('BDV', {
    EquipMapping: [
      { EqpID: 'desk-basic', Quantity: 2 },
      { EqpID: 'cordless-base', Quantity: 1, AddlHandset: 3 },
    ],
  });
  const cart = await visitor.update('VAS', { MeetingSelection: to('meetings-pro'), NumberOfLicenses: 4 });
  const month = voice('BDVW', 'TwoYears') + line('line-unlimited') + 4 * monthly('meetings-pro');
  expectTotals(cart, {
    month,
    once: 2 * once('desk-basic') + once('cordless-base') + 3 * once('cordless-handset') + ACTIVATION,
    tax: salesTax(month) + 2 * FEE_911,
  });
  expect(cart.BlueJeanInfo.NumberOfLicenses).toBe(4);
  expect(cart.choices.phones[0].installments).toEqual({ count: 12, each: 7.08, last: 7.12 });
});

test('fibre and TV, month to month, with boxes, packs and recording', async () => {
  const visitor = await shop({ bundleID: 'fiber-100.VIDEO', contract: 'MonthToMonth' });
  const cart = await visitor.update('TV', {
    ViewSelection: to('private'),
    PlanSelection: to('tv-flex'),
    CustomSelection: ['FAMILY', 'LIFESTYLE'],
    SelectedEquipments: [{ PrdID: 'tv-box', CountInCart: 3 }],
    MovieSelection: ['pack-classics'],
    SportsSelection: ['000', 'pack-soccer'],
    RecordShow: 'dvr-basic',
    RouterSelection: to('router-own'),
  });
  const packs = monthly('pack-classics') + monthly('pack-soccer');
  const allTv = tv('tv-flex', 'MonthToMonth') + 3 * monthly('tv-box') + monthly('dvr-basic') + packs;
  expectTotals(cart, {
    month: internet('fiber-100', 'MonthToMonth') + allTv - discount('fibre,tv', 'MonthToMonth'),
    once: once('install-standard') + ACTIVATION,
    tax: salesTax(allTv) + franchiseFee(allTv),
  });
  expect(cart.tvInfo).toMatchObject({ MoviechannelsPackPrice: packs / 100, subTotalTvServices: allTv / 100 });
});

test('a gigabit triple with the joint offer and an included static IP', async () => {
  const visitor = await shop({ bundleID: 'fiber-gig.BDV.VIDEO', tvID: 'tv-preferred', bRc: '1' }, JOINT_OFFER);
  await visitor.update('FIOSDATA', { AddlDataPlanSelection: to('ip-single'), ExtenderSelection: to('extender-buy') });
  const cart = await visitor.update('VAS', { TechTeamSelection: to('tech-team') });
  const plans = internet('fiber-gig', 'TwoYears') + voice('BDV', 'TwoYears') + tv('tv-preferred', 'TwoYears');
  const bundle = plans - discount('fibre,BDV,tv', 'TwoYears') - CATALOGUE.jointOffer.gigabitCentsOff;
  expectTotals(cart, {
    month: bundle + monthly('tech-team'),
    once: once('extender-buy') + ACTIVATION,
    tax:
      salesTax(voice('BDV', 'TwoYears') + tv('tv-preferred', 'TwoYears') + monthly('tech-team')) +
      franchiseFee(tv('tv-preferred', 'TwoYears')) +
      FEE_911,
  });
  expect(cart.headerInfo.BundlePrice).toBe(bundle / 100);
  expect(cart.choices.plans.map(({ Price, WasPrice, APPFBPrice }) => [Price, WasPrice, APPFBPrice])).toEqual([
    [49, 69, 44],
    [109, 129, 104],
    [159, 199, 154],
    [209, 249, 204],
  ]);
});

test('sums are exact where dollars in floating point are not', async () => {
  const { visitReadyToOrder } = await startProvider({
    editCatalogue: ({ plans, products }) => {
      plans[0].monthlyCents.TwoYears = 6910;
      products.routers[0].monthlyCents = 10;
    },
  });
  expect((await (await visitReadyToOrder()).cart()).headerInfo.Price).toBe(69.2);
});
